// The page's entry point: shows the view that the address names, and follows links without a load.

import { moderationView } from "./club/moderation.js";
import { tournamentOverlay } from "./club/overlay.js";
import { tournamentView } from "./club/tournament.js";
import { tournamentsView } from "./club/tournaments.js";
import { element, fill } from "./common/dom.js";
import { loadLanguage } from "./common/language.js";
import { tr } from "./common/translate.js";
import { roomView } from "./room/room.js";
import { footer, masthead } from "./views/frame.js";
import { homeView } from "./views/home.js";
import { joinView } from "./views/join.js";
import { leaderboardView } from "./views/leaderboard.js";
import { matchView } from "./views/match.js";
import { matchesView } from "./views/matches.js";
import { deadEnd } from "./views/parts.js";
import { playerView } from "./views/player.js";
import { playersView } from "./views/players.js";
import { seriesView } from "./views/series.js";

/**
 * @typedef {object} Visit
 * @property {string} name what follows the route in the path
 * @property {URLSearchParams} query
 * @property {boolean} bare
 * @property {boolean} reloaded
 * @property {AbortSignal} signal aborted when the visitor goes elsewhere
 */

/**
 * By a path's first part, with the link of the masthead that each belongs under. These agree with
 * the routes of page_files.cpp.
 * @type {Map<string, {view: (visit: Visit) => HTMLElement, section?: string, named?: "always" | "maybe"}>}
 */
const ROUTES = new Map([
  ["", { view: homeView, section: "/" }],
  ["room", { view: roomView, section: "/", named: "always" }],
  ["leaderboard", { view: leaderboardView, section: "/leaderboard", named: "maybe" }],
  ["player", { view: playerView, named: "always" }],
  ["players", { view: playersView }],
  ["matches", { view: matchesView, section: "/matches" }],
  ["match", { view: matchView, section: "/matches", named: "always" }],
  ["series", { view: seriesView, section: "/matches", named: "always" }],
  ["join", { view: joinView, section: "/join" }],
  ["tournaments", { view: tournamentsView, section: "/tournaments" }],
  [
    "tournament",
    {
      view: (visit) => (visit.bare ? tournamentOverlay : tournamentView)(visit),
      section: "/tournaments",
      named: "always",
    },
  ],
  ["moderation", { view: moderationView }],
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

function show(reloaded = false) {
  visiting.abort();
  visiting = new AbortController();
  const [, first, ...rest] = location.pathname.split("/");
  const name = decoded(rest.join("/"));
  const named = ROUTES.get(first)?.named ?? "never";
  const route =
    named === "maybe" || (named === "always") === Boolean(name) ? ROUTES.get(first) : undefined;
  const query = new URLSearchParams(location.search);
  const bare = ["room", "tournament"].includes(first) && query.has("bare");
  const view =
    route && name !== null
      ? route.view({ name, query, bare, reloaded, signal: visiting.signal })
      : deadEnd(tr("No such page"), tr("This address is misspelt, or was cut short."));
  const main = element("main", { tabindex: "-1" }, view);
  document.documentElement.className = bare ? "bare" : "framed";
  fill(
    document.body,
    !bare && masthead(route?.section),
    main,
    first !== "room" && !bare && footer(showInNewLanguage),
  );
  return main;
}

function showInNewLanguage() {
  noteScroll();
  show();
  restoreScroll();
  document.querySelector("footer")?.querySelector("select")?.focus({ preventScroll: true });
}

const noteScroll = () => history.replaceState({ ...history.state, scrolled: scrollY }, "");

/** A view is filled only after its answers have come, which is too late for the browser to do this. */
function restoreScroll() {
  const { signal } = visiting;
  const scrolled = history.state?.scrolled ?? 0;
  const tryNow = () => {
    if (signal.aborted) return;
    if (document.querySelector("[aria-busy]")) requestAnimationFrame(tryNow);
    else scrollTo(0, scrolled);
  };
  if (scrolled > 0) tryNow();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || link.origin !== location.origin) return;
  if (!ROUTES.has(link.pathname.split("/")[1])) return;
  event.preventDefault();
  noteScroll();
  if (link.href === location.href) history.replaceState(null, "");
  else history.pushState(null, "", link.href);
  show().focus({ preventScroll: true });
  scrollTo(0, 0);
}

await loadLanguage();
addEventListener("click", followLink);
addEventListener("pagehide", noteScroll);
addEventListener("popstate", () => {
  show();
  restoreScroll();
});
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
show(navigation?.type === "reload");
restoreScroll();
