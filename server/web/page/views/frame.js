// The masthead and the footer, which stand around the views.

import { element } from "../common/dom.js";
import { tile } from "./parts.js";

const SECTIONS = [
  ["/", "Rooms"],
  ["/tournaments", "Tournaments"],
  ["/leaderboard", "Leaderboards"],
  ["/matches", "Matches"],
  ["/join", "Join"],
];

function logo() {
  const bars = [..."ZLOSIJT"].map(tile);
  return element("a", { class: "logo", href: "/" }, "Linefall", element("span", {}, ...bars));
}

/** @param {string | undefined} current one of the sections' paths */
export function masthead(current) {
  const links = SECTIONS.map(([href, label]) =>
    element("a", { href, "aria-current": href === current && "page" }, label),
  );
  const play = element("a", { href: "/play", class: "play" }, "Play");
  return element("header", { class: "masthead" }, logo(), element("nav", {}, ...links, play));
}

export const footer = () =>
  element(
    "footer",
    {},
    `A Linefall server at ${location.host} · `,
    element("a", { href: "/moderation" }, "Moderation"),
  );
