// The front page: the rooms, with the top of the ladder and the latest matches below them.

/** @import {About, Invitation, Match, Rated, RoomSummary, Tournament} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { tournamentCard } from "../club/tournaments.js";
import { getJson } from "../common/api.js";
import { element, setTitle, tag, userText } from "../common/dom.js";
import { playPath, roomPath, withQuery } from "../common/paths.js";
import { tr, trIn, trWithNumbers } from "../common/translate.js";
import { modeTitle, playersText, watchersText } from "../common/wording.js";
import { feed } from "./feed.js";
import { invitationCard, invitationPath } from "./invitation.js";
import { ladderTable } from "./leaderboard.js";
import { matchList } from "./match_list.js";
import { emblem, link, nothing, offsetPage, section } from "./parts.js";

const ROOMS_ON_A_PAGE = 12;
const ROOMS_EVERY_MS = 2500;

/** @param {string} phase */
function phaseTag(phase) {
  if (phase === "ROOM_PHASE_PLAYING") return tag(tr("Live"), "danger");
  return phase === "ROOM_PHASE_COUNTDOWN" ? tag(tr("Starting"), "gold") : tag(tr("Waiting"));
}

/** @param {RoomSummary} room */
function roomCard({ name, mode, race, phase, players, seats, spectators, standing, title }) {
  const full = seats > 1 && players >= seats;
  const facts = [
    modeTitle(mode, race),
    full ? tr("{} (full)", playersText(players)) : playersText(players),
    spectators > 0 && watchersText(spectators),
  ];
  const card = link(
    roomPath(name),
    "card room-card",
    emblem(mode),
    element("h3", {}, userText(title ? title.replace(/[^: ][^:]*$/, trWithNumbers) : name)),
    standing && players === 0
      ? tag(trIn("a room that stays open while it is empty", "Standing"), "accent")
      : phaseTag(phase),
    element("p", {}, facts.filter(Boolean).join(" · ")),
  );
  return element(
    "div",
    { class: "open-room" },
    card,
    seats > 1 && !title && link(playPath(name), "button small", tr("Play")),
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
            page.parameters.offset > 0 ? tr("No more rooms") : tr("No rooms are open"),
            tr("Open one, and it appears here for anyone to watch."),
            link(playPath("club"), "button primary", tr("Open a room")),
          ),
      page.pager(list),
    ),
  );
}

/** @param {HTMLElement} invitation */
const hero = (invitation) =>
  element(
    "header",
    { class: "hero" },
    element(
      "div",
      { class: "pitch" },
      element("h1", {}, tr("Falling blocks, alone or a hundred at once")),
      element(
        "p",
        {},
        tr("Play in this browser, on any device, with nothing to install. Or watch any room live."),
      ),
      element(
        "div",
        { class: "actions" },
        link("/play", "button primary large", tr("Play")),
        link("/join", "button large", tr("Other ways to join")),
      ),
    ),
    invitation,
  );

/**
 * The people's ladder, or the bots' while only they are rated.
 * @param {AbortSignal} signal
 * @returns {Promise<Rated[]>}
 */
async function topOfTheLadder(signal) {
  const people = await getJson("/api/leaderboard/versus?limit=6", signal);
  return people.length > 0 ? people : getJson("/api/leaderboard/versus?limit=6&bots=1", signal);
}

/** @param {AbortSignal} signal */
function history(signal) {
  const latest = feed({ path: "/api/matches?limit=5", signal }, (/** @type {Match[]} */ list) =>
    matchList(list, { signal }),
  );
  const top = feed({ path: () => topOfTheLadder(signal), signal }, (list) =>
    ladderTable(list, { brief: true }),
  );
  return [
    section(tr("Latest matches"), latest, link("/matches", "more", tr("All matches"))),
    section(tr("Top players"), top, link("/leaderboard", "more", tr("Leaderboards"))),
  ];
}

/** @param {AbortSignal} signal */
const comingTournaments = (signal) =>
  feed({ path: "/api/tournaments?limit=4", signal }, (/** @type {Tournament[]} */ all) => {
    const cards = all.filter(({ state }) => state !== "finished").map(tournamentCard);
    return (
      cards.length > 0 &&
      section(
        tr("Tournaments"),
        element("div", { class: "cards" }, ...cards),
        link("/tournaments", "more", tr("All tournaments")),
      )
    );
  });

/**
 * Puts the server's own words in the hero, and returns its message of the day.
 * @type {(header: HTMLElement, about: About) => HTMLElement | false}
 */
function introduce(header, { name, description, messageOfTheDay }) {
  if (name) setTitle(name);
  if (name) header.querySelector("h1")?.replaceChildren(userText(name));
  if (description) header.querySelector(".pitch p")?.replaceChildren(userText(description));
  return (
    messageOfTheDay !== "" &&
    element("p", { class: "card message-of-the-day" }, userText(messageOfTheDay))
  );
}

/** @param {Visit} visit */
export function homeView(visit) {
  const { signal } = visit;
  setTitle(tr("Rooms"));
  const columns = element("div", { class: "columns" });
  const news = element("div", { class: "view" });
  const invitation = feed(
    { path: invitationPath(), signal, every: Infinity },
    (/** @type {Invitation} */ answer) => {
      if (answer.history) {
        columns.replaceChildren(...history(signal));
        const about = feed({ path: "/api/server", signal }, (/** @type {About} */ found) =>
          introduce(header, found),
        );
        news.replaceChildren(about, comingTournaments(signal));
      }
      return invitationCard(answer);
    },
  );
  const header = hero(invitation);
  return element(
    "div",
    { class: "view" },
    header,
    news,
    section(tr("Rooms"), rooms(visit)),
    columns,
  );
}
