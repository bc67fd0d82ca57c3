// The two sides of a series, with the score between them.

/** @import {Child} from "./dom.js" */
import { element } from "./dom.js";

/**
 * @param {{caption: string, decisive: boolean}} heading
 * @param {{name: Child, rating?: string, wins: number}[]} sides two of them
 */
export function scoreCard({ caption, decisive }, sides) {
  const [left, right] = sides.map(({ name, rating }) =>
    element(
      "div",
      { class: "side" },
      element("b", {}, name),
      rating && element("span", { class: "soft" }, rating),
    ),
  );
  return element(
    "div",
    { class: `card score-card${decisive ? " decisive" : ""}` },
    element("p", { class: "caption" }, caption),
    left,
    element("p", { class: "score" }, `${sides[0].wins} – ${sides[1].wins}`),
    right,
  );
}
