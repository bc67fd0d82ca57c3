// The words and the jolt with which a board answers its events.

/** @import {BoardEvent, Cleared} from "../live/protocol.js" */
import { element, fill } from "../common/dom.js";
import { reducedMotion } from "../draw/theme.js";

const CLEAR_NAMES = ["", "Single!", "Double!", "Triple!", "Quad!"];
const SPIN_NAMES = new Map([
  ["SPIN_MINI", "Mini spin"],
  ["SPIN_FULL", "T-spin"],
]);

/**
 * @param {string} style
 * @param {string} text
 */
const line = (style, text) => element("span", { class: style }, text);

/** @param {Cleared} cleared */
function linesFor({ rows, spin, combo, backToBack }) {
  const spinName = SPIN_NAMES.get(spin);
  return [
    backToBack && line("gold", "Back-to-back"),
    spinName && line("violet", spinName),
    line(rows.length >= 4 ? "large accent" : "large", CLEAR_NAMES[Math.min(rows.length, 4)]),
    combo > 1 && line("warning", `Combo ×${combo}`),
  ];
}

/** Each holds its latest words, which the style sheet fades out. */
export class Callouts {
  callout = element("span", { class: "callout" });
  banner = element("span", { class: "banner" });

  /** @param {BoardEvent} event */
  notice({ locked, cleared, levelUp }) {
    const bareSpin = locked?.lines === 0 && SPIN_NAMES.get(locked.spin);
    if (bareSpin) fill(this.callout, line("large violet", bareSpin));
    if (cleared) fill(this.callout, ...linesFor(cleared));
    if (cleared?.allClear) this.announce("All clear!", "gold");
    if (levelUp) this.announce(`Level ${levelUp}`, "accent");
  }

  /**
   * @param {string} text
   * @param {"gold" | "accent" | "danger"} tone
   */
  announce(text, tone) {
    fill(this.banner, line(tone, text));
  }
}

/**
 * @param {Element} board
 * @param {BoardEvent} event
 * @param {number} cell
 */
export function jolt(board, { cleared, garbageEntered, ended }, cell) {
  const [across, down] = [
    ended && ended !== "ENDING_GOAL" ? 0.4 : 0,
    0.07 * (cleared?.rows.length ?? 0) - Math.min(0.1 * (garbageEntered ?? 0), 0.5),
  ];
  if (reducedMotion.matches || (across === 0 && down === 0)) return;
  const transform = [0, 1, -0.4, 0.15, 0].map(
    (swing) => `translate(${across * swing * cell}px, ${down * swing * cell}px)`,
  );
  board.animate({ transform }, 280);
}
