// Matches as a list, with a line that says how each went.

/** @import {Match, MatchPlayer} from "../common/api.js" */
/** @import {Child} from "../common/dom.js" */
import { element, tag, userText } from "../common/dom.js";
import { matchPath, withQuery } from "../common/paths.js";
import * as say from "../common/wording.js";
import { emblem, link, nothing, pager, playerName, ratingChange } from "./parts.js";
import { replayLink } from "./replay.js";

const MATCHES_ON_A_PAGE = 20;

/** @param {string} text */
const aside = (text) => element("span", { class: "soft" }, text);

/**
 * @param {string} objective
 * @param {MatchPlayer} player
 */
function soloResult(objective, player) {
  const result =
    objective === "fastest" ? say.clockText(player.time, 3) : say.grouped(player.score);
  const gaveUp = player.ending === "ENDING_FORFEIT";
  if (objective !== "fastest") return `scored ${result}${gaveUp ? ", and gave up" : ""}`;
  const lines = say.counted(player.lines, "line");
  return player.ending === "ENDING_GOAL"
    ? `cleared ${lines} in ${result}`
    : `${gaveUp ? "gave up" : "did not finish"}: ${lines}`;
}

/**
 * Who won, and over whom.
 * @param {Match} match
 * @returns {Child[]}
 */
export function story({ objective, players, playerCount }) {
  const [first, second] = players;
  if (playerCount === 1) return [playerName(first), " ", aside(soloResult(objective, first))];
  if (playerCount === 2) {
    return [
      playerName(first),
      " ",
      aside(first.won ? "beat" : "drew with"),
      " ",
      playerName(second),
      first.won && second.ending === "ENDING_FORFEIT" && aside(" by forfeit"),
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
function fortune({ players, playerCount }, subject) {
  const own = players.find(({ name, claimed }) => claimed && name === subject);
  if (!own || playerCount === 1) return null;
  const loss = playerCount > 2 ? tag(`#${own.place}`) : tag("Lost", "danger");
  const result = own.won ? tag("Won", "good") : own.place === 1 ? tag("Draw") : loss;
  return element("span", { class: "fortune" }, ratingChange(own.ratingChange), result);
}

/**
 * @param {Match} match
 * @param {{signal: AbortSignal, subject?: string}} options
 */
function row(match, { signal, subject }) {
  const { id, mode, objective, playerCount, room, rated, time, date, replay, unrankedBecause } =
    match;
  const where = playerCount > 1 && !rated ? [" in ", userText(room)] : [];
  return element(
    "li",
    {},
    emblem(mode),
    element("p", { class: "story" }, ...story(match)),
    link(
      matchPath(id),
      "details",
      rated ? "Rated" : say.modeTitle(mode, playerCount > 1 && objective !== "outlast"),
      ...where,
      unrankedBecause !== null && " · unranked",
      match.struck && " · struck",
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
 * The route for one page of history. It asks for one match too many, to learn if more follow.
 * @param {URLSearchParams} query the page's own
 * @param {{player?: string, before?: number}} more
 */
export function historyPath(query, more) {
  const [mode, room, before] = ["mode", "room", "before"].map((name) => query.get(name));
  return withQuery("/api/matches", { limit: MATCHES_ON_A_PAGE + 1, mode, room, before, ...more });
}

/**
 * @param {Match[]} all
 * @param {{query: URLSearchParams, signal: AbortSignal, subject?: string}} options
 */
export const historyPage = (all, { query, signal, subject }) =>
  element(
    "div",
    {},
    matchList(all.slice(0, MATCHES_ON_A_PAGE), { signal, subject }),
    pager("before", [
      query.has("before") && ["Newest", 0],
      all.length > MATCHES_ON_A_PAGE && ["Older", all[MATCHES_ON_A_PAGE - 1].id],
    ]),
  );
