// The small things that several views are made of.

/** @import {Child} from "../common/dom.js" */
import { element, setTitle, tag, userText } from "../common/dom.js";
import { playerPath, withQuery } from "../common/paths.js";
import { tr, trIn } from "../common/translate.js";
import { familyOf, signed } from "../common/wording.js";

/** The piece that stands for each mode, as in the game's menu. */
const EMBLEMS = new Map([
  ["versus", ["ZZ.", ".ZZ"]],
  ["league", ["J..", "JJJ"]],
  ["sprint", ["IIII"]],
  ["ultra", ["..L", "LLL"]],
  ["marathon", [".T.", "TTT"]],
  ["dig", [".SS", "SS."]],
  ["simple", ["OO", "OO"]],
]);

/** @param {string} piece its letter, or a dot for a gap */
export const tile = (piece) => element("i", { class: piece !== "." && `tile-${piece}` });

/** @param {string} mode */
export function emblem(mode) {
  const rows = (EMBLEMS.get(familyOf(mode)) ?? []).map((row) =>
    element("span", {}, ...[...row].map(tile)),
  );
  return element("span", { class: "emblem", "aria-hidden": "true" }, ...rows);
}

/**
 * A link that keeps the focus when its feed is refreshed.
 * @param {string} href
 * @param {string} style
 * @param {Child[]} children
 */
export const link = (href, style, ...children) =>
  element("a", { href, class: style, "data-key": href }, ...children);

/**
 * A name with its marks. A claimed one leads to its profile.
 * @param {{name: string | null, bot: boolean, claimed?: boolean, autoMode?: boolean, team?: number}} player
 */
export function playerName({ name, bot, claimed = true, autoMode, team = 0 }) {
  const text =
    name === null ? element("i", { class: "faint" }, tr("Deleted player")) : userText(name);
  return element(
    "span",
    { class: `player team-${team}` },
    claimed && name !== null ? link(playerPath(name), "", text) : text,
    bot && tag(tr("Bot")),
    autoMode && tag(tr("Auto"), "violet"),
  );
}

/** @param {number} place */
export const medal = (place) => element("span", { class: `medal place-${place}` }, String(place));

/** @param {number | null} change */
export const ratingChange = (change) =>
  change !== null && element("span", { class: change < 0 ? "danger" : "good" }, signed(change));

/**
 * @param {Child} title
 * @param {Child[]} beside
 */
export const heading = (title, ...beside) =>
  element("header", { class: "heading" }, element("h1", {}, title), ...beside);

/**
 * @param {string} title
 * @param {Child} content
 * @param {Child} [more] a link to the whole of it
 */
export const section = (title, content, more) =>
  element(
    "section",
    { "aria-label": title },
    element("header", {}, element("h2", {}, title), more),
    content,
  );

/**
 * @param {string} caption
 * @param {Child} value
 * @param {Child} [note]
 */
export const figure = (caption, value, note) =>
  element(
    "div",
    { class: "card figure" },
    element("span", { class: "caption" }, caption),
    element("b", {}, value),
    note && element("span", { class: "faint" }, note),
  );

/**
 * @param {string} label
 * @param {{href: string, text: string, current: boolean, mode?: string}[]} choices
 */
export const tabs = (label, choices) =>
  element(
    "nav",
    { class: "tabs", "aria-label": label },
    ...choices.map(({ href, text, current, mode }) =>
      element("a", { href, "aria-current": current && "true" }, mode && emblem(mode), text),
    ),
  );

/**
 * What stands in the place of a list with nothing in it.
 * @param {string} title
 * @param {string} text
 * @param {Child} [more]
 */
export const nothing = (title, text, more) =>
  element("div", { class: "card nothing" }, element("h3", {}, title), element("p", {}, text), more);

/**
 * A whole view, for an address that leads nowhere.
 * @param {string} title
 * @param {string} text
 */
export function deadEnd(title, text) {
  setTitle(title);
  return nothing(title, text, link("/", "button", tr("See the rooms")));
}

/**
 * Links to other pages of the present list, each made by changing one parameter of the address.
 * @param {string} parameter
 * @param {([string, number] | false)[]} pages a label and a value, where 0 is the first page
 */
export function pager(parameter, pages) {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const links = pages.flatMap((page) =>
    page
      ? link(withQuery(location.pathname, { ...query, [parameter]: page[1] }), "button", page[0])
      : [],
  );
  return (
    links.length > 0 && element("nav", { class: "pager", "aria-label": tr("Pages") }, ...links)
  );
}

/**
 * One page of a list that takes an offset. It asks for one row too many, to learn if more follow.
 * @param {URLSearchParams} query
 * @param {number} size
 */
export function offsetPage(query, size) {
  const offset = Math.max(parseInt(query.get("offset") ?? "") || 0, 0);
  return {
    parameters: { limit: size + 1, offset },
    /** @param {unknown[]} rows */
    pager: (rows) =>
      pager("offset", [
        offset > 0 && [trIn("page of a list", "Previous"), Math.max(offset - size, 0)],
        rows.length > size && [trIn("page of a list", "Next"), offset + size],
      ]),
  };
}

/** @param {string} text what it holds at first */
export const playerSearch = (text = "") =>
  element(
    "form",
    { class: "search", role: "search", action: "/players" },
    element("input", {
      type: "search",
      name: "search",
      value: text,
      required: true,
      maxlength: "24",
      placeholder: tr("Find a player"),
      "aria-label": tr("Find a player"),
    }),
    element("button", { class: "button" }, tr("Search")),
  );
