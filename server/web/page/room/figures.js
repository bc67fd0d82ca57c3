// The running numbers beside a board.

/** @import {Stats} from "../live/protocol.js" */
import { element, setText } from "../common/dom.js";
import { MINUTE, clockText, grouped, rate } from "../common/wording.js";

/** @typedef {[string, (stats: Stats, time: number) => string]} Figure */

/** @type {Record<string, Figure>} */
const FIGURES = {
  time: ["Time", (_, time) => clockText(time, 1)],
  score: ["Score", ({ score }) => grouped(score)],
  lines: ["Lines", ({ lines }) => grouped(lines)],
  level: ["Level", ({ level }) => String(level)],
  attack: ["APM", ({ attack }, time) => rate(attack, time, MINUTE).toFixed(1)],
  pace: ["PPS", ({ pieces }, time) => rate(pieces, time).toFixed(2)],
};

/** A compact station has room for the first three. */
const VERSUS = [FIGURES.lines, FIGURES.attack, FIGURES.pace, FIGURES.score, FIGURES.level];
const SOLO = [FIGURES.time, FIGURES.score, FIGURES.lines, FIGURES.level, FIGURES.pace];

/** @param {string} mode */
export function figuresPanel(mode) {
  const figures = (mode === "versus" ? VERSUS : SOLO).map(([caption, read]) => ({
    caption,
    read,
    value: element("b"),
  }));
  return {
    element: element(
      "span",
      { class: "figures" },
      ...figures.map(({ caption, value }) =>
        element("span", { "data-figure": caption }, element("small", {}, caption), value),
      ),
    ),
    /** @type {(stats: Stats, time: number) => void} */
    update(stats, time) {
      for (const { read, value } of figures) setText(value, read(stats, time));
    },
  };
}
