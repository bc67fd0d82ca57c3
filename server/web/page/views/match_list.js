// Matches as a list, with a line that says how each went.

/** @import {Match, MatchPlayer} from "../common/api.js" */
/** @import {Child} from "../common/dom.js" */
import { element, tag, userText } from "../common/dom.js";
import { matchPath, withQuery } from "../common/paths.js";
import * as say from "../common/wording.js";
import { feed } from "./feed.js";
import { emblem, link, nothing, pager, playerName, ratingChange } from "./parts.js";
import { replayLink } from "./replay.js";

const MATCHES_ON_A_PAGE = 20;

/** @param {string} text */
const aside = (text) => element("span", { class: "soft" }, text);

/**
 * @param {string} mode
 * @param {MatchPlayer} player
 */
function soloResult(mode, player) {
  const result = say.resultText(mode, player);
  if (!say.isRace(mode)) return `scored ${result}`;
  const lines = say.counted(player.lines, "line");
  return player.ending === "ENDING_GOAL" ? `cleared ${lines} in ${result}` : `did not finish: ${lines}`;
}

/**
 * Who won, and over whom.
 * @param {Match} match
 * @returns {Child[]}
 */
export function story({ mode, players, playerCount }) {
  const [first, second] = players;
  if (mode !== "versus") return [playerName(first), " ", aside(soloResult(mode, first))];
  if (playerCount === 2) {
    return [
      playerName(first),
      " ",
      aside(first.won ? "beat" : "drew with"),
      " ",
      playerName(second),
    ];
  }
  if (!first.won) return [aside(`A draw among ${playerCount} players`)];
  const winner =
    first.team > 0
      ? element("span", { class: `player team-${first.team}` }, `Team ${first.team}`)
      : playerName(first);
  return [winner, " ", aside(`won among ${playerCount} players`)];
}

/**
 * How a match went for the player whose history it is in.
 * @param {Match} match
 * @param {string} subject
 */
function fortune({ mode, players, playerCount }, subject) {
  const own = players.find(({ name, claimed }) => claimed && name === subject);
  if (!own || mode !== "versus") return null;
  const loss = playerCount > 2 ? tag(`#${own.place}`) : tag("Lost", "danger");
  const result = own.won ? tag("Won", "good") : own.place === 1 ? tag("Draw") : loss;
  return element("span", { class: "fortune" }, ratingChange(own.ratingChange), result);
}

/**
 * @param {Match} match
 * @param {{signal: AbortSignal, subject?: string}} options
 */
function row(match, { signal, subject }) {
  const { id, mode, room, rated, time, date, replay } = match;
  const where = mode === "versus" && !rated ? [" in ", userText(room)] : [];
  return element(
    "li",
    {},
    emblem(mode),
    element("p", { class: "story" }, ...story(match)),
    link(
      matchPath(id),
      "details",
      rated ? "Rated" : say.capitalised(mode),
      ...where,
      ` · ${say.clockText(time)} · `,
      element("time", { title: say.momentText(date) }, say.agoText(date)),
    ),
    subject && fortune(match, subject),
    replay && replayLink(id, { label: "Replay", style: "small download", signal }),
  );
}

/**
 * @param {Match[]} matches
 * @param {{signal: AbortSignal, subject?: string}} options
 */
export const matchList = (matches, options) =>
  matches.length > 0
    ? element("ul", { class: "card matches" }, ...matches.map((match) => row(match, options)))
    : nothing("No matches here yet", "A match is listed as soon as it ends.");

/**
 * One page of history, as the address has it.
 * @param {{query: URLSearchParams, signal: AbortSignal}} visit
 * @param {string} [player] keeps the matches of this claimed name
 */
export function history({ query, signal }, player) {
  const [mode, before] = [query.get("mode"), query.get("before")];
  const path = withQuery("/api/matches", { limit: MATCHES_ON_A_PAGE + 1, player, mode, before });
  return feed({ path, signal }, (/** @type {Match[]} */ all) =>
    element(
      "div",
      {},
      matchList(all.slice(0, MATCHES_ON_A_PAGE), { signal, subject: player }),
      pager("before", [
        before !== null && ["Newest", 0],
        all.length > MATCHES_ON_A_PAGE && ["Older", all[MATCHES_ON_A_PAGE - 1].id],
      ]),
    ),
  );
}
