// Passes the mouse and every finger to the game.

/** @import {Report} from "./state.js" */

/** In the order of Touch in client/game/input/events.hpp. */
const TOUCHES = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
/** By a wheel event's unit: pixels, lines, pages. */
const STEPS = [1 / 50, 1 / 2, 10];

/**
 * @param {HTMLElement} area
 * @param {HTMLCanvasElement} canvas
 * @param {{report: Report, fillsPage: boolean, signal: AbortSignal}} options
 */
export function listenToPointers(area, canvas, { report, fillsPage, signal }) {
  /** @param {PointerEvent} event */
  function pass(event) {
    const { left, top, width } = canvas.getBoundingClientRect();
    const zoom = canvas.width / width;
    const [x, y] = [(event.clientX - left) * zoom, (event.clientY - top) * zoom];
    const { type, timeStamp } = event;
    // The elements over the canvas come and go, and a drag must outlast the one that it began on.
    if (type === "pointerdown" && event.isTrusted && !(event.target instanceof HTMLInputElement)) {
      area.setPointerCapture(event.pointerId);
    }
    if (event.pointerType !== "mouse") {
      report("fingerChanged", timeStamp, event.pointerId, TOUCHES.indexOf(type), x, y);
    } else if (type === "pointermove") {
      report("mouseMoved", timeStamp, x, y);
    } else if (event.button <= 0) {
      report("mouseButtonChanged", timeStamp, x, y, type === "pointerdown");
    }
  }

  /** @param {Event} event */
  const keepFromBrowser = (event) =>
    event.target instanceof HTMLInputElement || event.preventDefault();

  for (const type of TOUCHES)
    area.addEventListener(type, /** @type {EventListener} */ (pass), { signal });
  if (!fillsPage) return;
  // The game decides where the focus goes. A long press, a double tap or a pinch is for it too.
  for (const type of ["mousedown", "contextmenu", "touchend", "gesturestart"]) {
    area.addEventListener(type, keepFromBrowser, { signal });
  }
  area.addEventListener(
    "wheel",
    ({ timeStamp, deltaY, deltaMode, ctrlKey }) =>
      ctrlKey || report("wheelTurned", timeStamp, -deltaY * STEPS[deltaMode]),
    { passive: true, signal },
  );
}
