// The masthead and the footer, which stand around the views.

import { element } from "../common/dom.js";
import { colourOf } from "../draw/theme.js";

const SECTIONS = [
  ["/", "Rooms"],
  ["/leaderboard", "Leaderboards"],
  ["/matches", "Matches"],
  ["/join", "Join"],
];

function logo() {
  const bars = [..."ZLOSIJT"].map((piece) => {
    const bar = element("i");
    bar.style.background = colourOf(piece);
    return bar;
  });
  return element("a", { class: "logo", href: "/" }, "Linefall", element("span", {}, ...bars));
}

/** @param {string | undefined} current one of the sections' paths */
export function masthead(current) {
  const links = SECTIONS.map(([href, label]) =>
    element("a", { href, "aria-current": href === current && "page" }, label),
  );
  return element("header", { class: "masthead" }, logo(), element("nav", {}, ...links));
}

export const footer = () => element("footer", {}, `A Linefall server at ${location.host}`);
