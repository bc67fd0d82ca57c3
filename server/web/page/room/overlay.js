// What stands in front of the boards: the connection's troubles, the countdown and the result.

/** @import {Child} from "../common/dom.js" */
/** @import {Room, Watch} from "./state.js" */
import { button, element, userText } from "../common/dom.js";
import { playPath } from "../common/paths.js";
import { scoreCard } from "../common/score_card.js";
import { tr, trIn, trN } from "../common/translate.js";
import { listed, modeTitle, sentence } from "../common/wording.js";
import { standingsTable, headlineFor } from "./results.js";

const STANDINGS_SHOWN = 4;

/** @typedef {{name: string, retry: () => void}} Page */

/** @type {(room: string, label: string) => HTMLElement} */
const playButton = (room, label) =>
  element("a", { class: "button primary", href: playPath(room) }, label);

/**
 * @param {string} title
 * @param {string} text
 * @param {Child[]} more
 */
const notice = (title, text, ...more) =>
  element(
    "div",
    { class: "card notice" },
    element("h2", {}, title),
    text && element("p", {}, text),
    ...more,
  );

/** @type {(watch: Watch, page: Page) => Child} */
function trouble({ state, why: reason, round }, { name, retry }) {
  const why = reason ? sentence(reason) : "";
  switch (state) {
    case "connecting":
      return notice(tr("Connecting…"), "");
    case "reconnecting":
      return notice(
        tr("Reconnecting…"),
        why || (round ? tr("The server was lost.") : sentence(tr("the server does not answer"))),
      );
    case "missing":
      return notice(
        tr("No such room yet"),
        tr("This page keeps looking, and shows the room as soon as somebody opens it."),
        playButton(name, tr("Open it and play")),
      );
    default:
      return notice(tr("Not watching"), why, button(tr("Try again"), retry));
  }
}

/** @param {Room} room */
function waiting({ name, phase, spectatorDelay, members, quickMatch, tournament }) {
  if (phase !== "ROOM_PHASE_WAITING" && spectatorDelay > 0) {
    const delay = Math.ceil(spectatorDelay / 1000);
    return notice(
      tr("The round is on its way"),
      trN(
        "Spectators see this room {} second late.",
        "Spectators see this room {} seconds late.",
        delay,
      ),
    );
  }
  if (tournament)
    return notice(tournament.title, tr("Waiting for {}.", listed(tournament.players)));
  const seated = members.filter(({ role }) => role === "ROLE_SEATED");
  const ready = seated.filter((member) => member.ready).length;
  const text =
    seated.length === 0
      ? tr("Nobody has a seat.")
      : trN("{} player, {} ready.", "{} players, {} ready.", seated.length, ready);
  return notice(
    tr("Waiting for players"),
    text,
    !quickMatch && playButton(name, tr("Take a seat")),
  );
}

/**
 * @param {Watch} watch
 * @param {Page} page
 * @returns {Child}
 */
export function overlayFor(watch, page) {
  const { state, room, round } = watch;
  if (state !== "watching") return trouble(watch, page);
  if (!round) return room && waiting(room);
  const { mode, objective, countdown, series } = round;
  const solo = round.boards.length === 1;
  const score =
    series &&
    scoreCard(
      series,
      series.sides.map((side) => ({ ...side, name: userText(side.name) })),
    );
  if (round.result) {
    const { above, headline } = headlineFor(round.result, objective);
    const { standings } = round.result;
    return element(
      "div",
      { class: "card verdict" },
      element("p", { class: "caption" }, above),
      element("h2", {}, headline),
      score ||
        (standings.length > 0 && standingsTable(standings.slice(0, STANDINGS_SHOWN), objective)),
    );
  }
  return (
    countdown > 0 &&
    element(
      "div",
      { class: "card countdown" },
      element("p", { class: "caption" }, solo ? modeTitle(mode) : trIn("one game", "Round {}", round.number)),
      element("h2", {}, solo ? trIn("before a solo game starts", "Ready") : String(countdown)),
      score || element("p", {}, round.goal),
    )
  );
}
