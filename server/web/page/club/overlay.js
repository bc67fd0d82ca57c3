// A tournament for a stream: the featured series on a transparent background, all night long.

/** @import {Tournament} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { Failure } from "../common/api.js";
import { element, fill, refill, setTitle, userText } from "../common/dom.js";
import { remember } from "../common/memory.js";
import { tr, trParts, trWithNumbers } from "../common/translate.js";
import { sentence } from "../common/wording.js";
import { roomView } from "../room/room.js";
import { TOURNAMENT_EVERY_MS, tournamentLoader } from "./tournament.js";

const RESULT_SHOWN_MS = 6000;

/** @type {(tournament: Tournament, room: string | null) => (Node | string)[]} */
function caption({ id, name, series, winner, state, paused }, room) {
  const shown = series.find(({ number }) => `cup-${id}-${number}` === room);
  const title = element(
    "span",
    { class: "caption" },
    userText(name),
    shown && ` · ${trWithNumbers(shown.title)}`,
    paused && " · " + tr("Paused"),
  );
  if (!shown) {
    return [
      title,
      winner === null
        ? state === "open"
          ? tr("Starting soon")
          : ""
        : element("span", {}, ...trParts("{} wins", userText(winner))),
    ];
  }
  const [first, second] = shown.players.map(userText);
  return [title, element("span", {}, first, element("b", {}, shown.wins.join(" – ")), second)];
}

/** @param {Visit} visit */
export function tournamentOverlay(visit) {
  const serverPassword = new URLSearchParams(location.hash.slice(1)).get("serverPassword");
  if (serverPassword) remember("serverPassword", serverPassword);
  const load = tournamentLoader(visit);
  const banner = element("p", { class: "card banner" });
  const boards = element("div");
  let watching = new AbortController();
  /** @type {string | null} */
  let room = null;
  let liveAt = 0;
  visit.signal.addEventListener("abort", () => watching.abort());

  /** @param {Tournament} tournament */
  function follow(tournament) {
    const live = tournament.series.some((series) => series.room !== null && series.room === room);
    liveAt = live ? performance.now() : liveAt;
    if (
      tournament.featured !== room &&
      (room === null || live || performance.now() - liveAt > RESULT_SHOWN_MS)
    ) {
      watching.abort();
      watching = new AbortController();
      room = tournament.featured;
      liveAt = performance.now();
      fill(boards, room && roomView({ ...visit, name: room, signal: watching.signal }));
    }
    setTitle(tournament.name);
    refill(banner, ...caption(tournament, room));
  }

  // An overlay may count as hidden while it is on air, so this does not wait for frames.
  async function poll() {
    try {
      const tournament = await load();
      if (!visit.signal.aborted) follow(tournament);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!error.passing) refill(banner, sentence(error.message));
    }
    if (!visit.signal.aborted) setTimeout(poll, TOURNAMENT_EVERY_MS);
  }

  void poll();
  return element("div", { class: "featured" }, boards, banner);
}
