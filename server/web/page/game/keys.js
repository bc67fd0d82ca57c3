// Passes keys to the game, by their place on the keyboard.

/** @import {Report} from "./state.js" */

/** @type {(prefix: string, endings: Iterable<string | number>) => string[]} */
const named = (prefix, endings) => [...endings].map((ending) => prefix + ending);

/** In the order of Key in client/game/input/keys.hpp. */
const CODES = [
  ...named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...named("Digit", "0123456789"),
  ...`Escape ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight
    ContextMenu BracketLeft BracketRight Semicolon Comma Period Quote Slash Backslash Backquote Equal
    Minus Space Enter Backspace Tab PageUp PageDown End Home Insert Delete NumpadAdd NumpadSubtract
    NumpadMultiply NumpadDivide ArrowLeft ArrowRight ArrowUp ArrowDown`.split(/\s+/),
  ...named("Numpad", "0123456789"),
  ...named(
    "F",
    Array.from({ length: 15 }, (_, index) => index + 1),
  ),
  "Pause",
];

/** A text field leaves only these to the game. */
const AROUND_A_FIELD = [
  "Enter",
  "Escape",
  "Tab",
  "ArrowUp",
  "ArrowDown",
  "ShiftLeft",
  "ShiftRight",
  "F1",
];
const FOR_THE_BROWSER = ["F5", "F6", "F11", "F12"];
/** Ctrl turns a piece, so in play the game has most keys with it, but for reloading and zooming. */
const FOR_THE_BROWSER_WITH_CTRL = ["KeyR", "KeyL", "Equal", "Minus", "Digit0"];

/** @param {KeyboardEvent} event a phone's keyboard gives its Enter no code */
const codeOf = ({ code, key }) => (key === "Enter" ? key : code);

/**
 * @param {EventTarget} target
 * @param {{report: Report, isLive: () => boolean, ignored?: string[], signal: AbortSignal}} options
 */
export function listenToKeys(target, { report, isLive, ignored = [], signal }) {
  /** @type {Set<number>} */
  const held = new Set();

  /** @param {KeyboardEvent} event */
  function isOurs(event) {
    const code = codeOf(event);
    // Safari reports the Enter that ends a composition by this number alone.
    if (event.isComposing || event.keyCode === 229 || event.metaKey) return false;
    if (FOR_THE_BROWSER.includes(code) || ignored.includes(code)) return false;
    if (event.target instanceof HTMLInputElement) return AROUND_A_FIELD.includes(code);
    if (event.altKey && !code.startsWith("Alt")) return false;
    const shortcut = event.ctrlKey && !code.startsWith("Control");
    return !shortcut || (isLive() && !FOR_THE_BROWSER_WITH_CTRL.includes(code));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const key = CODES.indexOf(codeOf(event));
    if (key < 0 || !isOurs(event)) return;
    event.preventDefault();
    held.add(key);
    report("keyChanged", event.timeStamp, key, true);
  }

  /** @param {KeyboardEvent} event */
  function release(event) {
    // A Mac reports no release of any other key while Cmd is down.
    const keys = event.key === "Meta" ? [...held] : [CODES.indexOf(codeOf(event))];
    for (const key of keys.filter((each) => held.delete(each))) {
      event.preventDefault();
      report("keyChanged", event.timeStamp, key, false);
    }
  }

  target.addEventListener("keydown", /** @type {EventListener} */ (press), { signal });
  addEventListener("keyup", release, { signal });
}
