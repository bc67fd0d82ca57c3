// The page's entry point: shows the view that the address names, and follows links without a load.

import { element, fill } from "./common/dom.js";
import { roomView } from "./room/room.js";
import { footer, masthead } from "./views/frame.js";
import { homeView } from "./views/home.js";
import { joinView } from "./views/join.js";
import { leaderboardView } from "./views/leaderboard.js";
import { matchView } from "./views/match.js";
import { matchesView } from "./views/matches.js";
import { deadEnd } from "./views/parts.js";
import { playerView } from "./views/player.js";

/**
 * @typedef {object} Visit
 * @property {string} name what follows the route in the path
 * @property {URLSearchParams} query
 * @property {boolean} bare
 * @property {AbortSignal} signal aborted when the visitor goes elsewhere
 */

/**
 * By a path's first part, with the link of the masthead that each belongs under. These agree with
 * the routes of page_files.cpp.
 * @type {Map<string, {view: (visit: Visit) => HTMLElement, section?: string}>}
 */
const ROUTES = new Map([
  ["", { view: homeView, section: "/" }],
  ["room", { view: roomView, section: "/" }],
  ["leaderboard", { view: leaderboardView, section: "/leaderboard" }],
  ["player", { view: playerView }],
  ["matches", { view: matchesView, section: "/matches" }],
  ["match", { view: matchView, section: "/matches" }],
  ["join", { view: joinView, section: "/join" }],
]);

let visiting = new AbortController();

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}

function show() {
  visiting.abort();
  visiting = new AbortController();
  const [, first, ...rest] = location.pathname.split("/");
  const [route, name] = [ROUTES.get(first), decoded(rest.join("/"))];
  const query = new URLSearchParams(location.search);
  const bare = first === "room" && query.has("bare");
  const view =
    route && name !== null
      ? route.view({ name, query, bare, signal: visiting.signal })
      : deadEnd("No such page", "This address is misspelt, or was cut short.");
  const main = element("main", { tabindex: "-1" }, view);
  document.documentElement.className = bare ? "bare" : "framed";
  fill(document.body, !bare && masthead(route?.section), main, first !== "room" && footer());
  return main;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || link.origin !== location.origin) return;
  if (!ROUTES.has(link.pathname.split("/")[1])) return;
  event.preventDefault();
  if (link.href !== location.href) history.pushState(null, "", link.href);
  show().focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("click", followLink);
addEventListener("popstate", show);
show();
