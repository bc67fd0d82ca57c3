// The front page: the rooms, with the top of the ladder and the latest matches below them.

/** @import {Match, Rated, RoomSummary} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { copyable, gameCommand } from "../common/command.js";
import { element, setTitle, tag, userText } from "../common/dom.js";
import { roomPath, withQuery } from "../common/paths.js";
import { capitalised, counted, grouped } from "../common/wording.js";
import { drawSkyline } from "../draw/skyline.js";
import { feed } from "./feed.js";
import { ladderTable } from "./leaderboard.js";
import { matchList } from "./match_list.js";
import { emblem, link, nothing, offsetPage, section } from "./parts.js";

const ROOMS_ON_A_PAGE = 12;
const ROOMS_EVERY_MS = 2500;

/** @param {string} phase */
function phaseTag(phase) {
  if (phase === "ROOM_PHASE_PLAYING") return tag("Live", "danger");
  return phase === "ROOM_PHASE_COUNTDOWN" ? tag("Starting", "gold") : tag("Waiting");
}

/** @param {RoomSummary} room */
function roomCard({ name, mode, phase, players, seats, spectators }) {
  const full = seats > 1 && players >= seats;
  const facts = [
    capitalised(mode),
    counted(players, "player") + (full ? " (full)" : ""),
    spectators > 0 && `${grouped(spectators)} watching`,
  ];
  return link(
    roomPath(name),
    "card room-card",
    emblem(mode),
    element("h3", {}, userText(name)),
    phaseTag(phase),
    element("p", {}, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {Visit} visit */
function rooms({ query, signal }) {
  const page = offsetPage(query, ROOMS_ON_A_PAGE);
  const path = withQuery("/api/rooms", page.parameters);
  return feed({ path, signal, every: ROOMS_EVERY_MS }, (/** @type {RoomSummary[]} */ list) =>
    element(
      "div",
      {},
      list.length > 0
        ? element("div", { class: "cards" }, ...list.slice(0, ROOMS_ON_A_PAGE).map(roomCard))
        : nothing(
            page.parameters.offset > 0 ? "No more rooms" : "No rooms are open",
            "Open one, and it appears here for anyone to watch.",
            copyable(gameCommand("club")),
          ),
      page.pager(list),
    ),
  );
}

const hero = () =>
  element(
    "header",
    { class: "hero" },
    element(
      "div",
      {},
      element("h1", {}, "Falling blocks, alone or a hundred at once"),
      element("p", {}, "Watch any room live from here, or open the game and take a seat."),
      link("/join", "button primary", "How to join"),
    ),
    drawSkyline(element("canvas")),
  );

/** @param {Visit} visit */
export function homeView(visit) {
  const { signal } = visit;
  setTitle("Rooms");
  const latest = feed({ path: "/api/matches?limit=5", signal }, (/** @type {Match[]} */ list) =>
    matchList(list, { signal }),
  );
  const top = feed(
    { path: "/api/leaderboard/versus?limit=6", signal },
    (/** @type {Rated[]} */ list) => ladderTable(list, { brief: true }),
  );
  return element(
    "div",
    { class: "view" },
    hero(),
    section("Rooms", rooms(visit)),
    element(
      "div",
      { class: "columns" },
      section("Latest matches", latest, link("/matches", "more", "All matches")),
      section("Top players", top, link("/leaderboard", "more", "Leaderboards")),
    ),
  );
}
