// Passes gamepads to the game, which numbers their parts as Linux does an Xbox controller's.

/** @import {Report} from "./state.js" */

/** The browser's standard numbers of the game's buttons, from 0 on. */
const BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11];
/** On a pad that the browser does not know, 8 may be a shoulder, so nothing is Select, which restarts. */
const UNKNOWN_BUTTONS = [0, 1, 2, 3, 4, 5, -1, 9, 16, 10, 11, 6, 7, 8];

/**
 * In the order of Axis in client/game/input/keys.hpp.
 * @param {Gamepad} pad
 */
function axesOf({ axes: [x = 0, y = 0, u = 0, v = 0], buttons }) {
  const value = (/** @type {number} */ button) => buttons[button]?.value ?? 0;
  return [x, y, value(6), value(7), u, v, value(15) - value(14), value(13) - value(12)];
}

/**
 * @param {{report: Report, signal: AbortSignal}} options
 * @returns {() => void} reads them, which is due before each frame
 */
export function listenToGamepads({ report, signal }) {
  /** @type {Map<number, {buttons: boolean[], axes: number[]}>} */
  const known = new Map();
  addEventListener(
    "gamepadconnected",
    ({ gamepad }) => known.set(gamepad.index, { buttons: [], axes: [] }),
    { signal },
  );
  addEventListener(
    "gamepaddisconnected",
    ({ gamepad, timeStamp }) => {
      known.delete(gamepad.index);
      report("gamepadLost", timeStamp);
    },
    { signal },
  );
  return () => {
    for (const [index, before] of known) {
      const pad = navigator.getGamepads()[index];
      if (!pad) continue;
      const at = Math.min(pad.timestamp, performance.now());
      const layout = pad.mapping === "standard" ? BUTTONS : UNKNOWN_BUTTONS;
      const buttons = layout.map((button) => pad.buttons[button]?.pressed ?? false);
      const axes = axesOf(pad).map((value) => 5 * Math.round(20 * value));
      known.set(index, { buttons, axes });
      buttons.forEach((down, button) => {
        if (down !== (before.buttons[button] ?? false)) report("buttonChanged", at, button, down);
      });
      axes.forEach((position, axis) => {
        if (position !== (before.axes[axis] ?? 0)) report("axisMoved", at, axis, position);
      });
    }
  };
}
