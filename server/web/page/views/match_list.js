// Matches as a list, with a line that says how each went.

/** @import {Match, MatchPlayer} from "../common/api.js" */
/** @import {Child} from "../common/dom.js" */
import { element, tag, userText } from "../common/dom.js";
import { matchPath, withQuery } from "../common/paths.js";
import { tr, trIn, trN, trNParts, trParts } from "../common/translate.js";
import * as say from "../common/wording.js";
import { emblem, link, nothing, pager, playerName, ratingChange } from "./parts.js";
import { replayLink } from "./replay.js";

const MATCHES_ON_A_PAGE = 20;

/**
 * The words around the names are fainter than the names.
 * @param {Child[]} parts
 */
const withSoftWords = (parts) =>
  parts.map((part) =>
    part && typeof part === "string" ? element("span", { class: "soft" }, part) : part,
  );

/**
 * @param {string} objective
 * @param {MatchPlayer} player
 */
function soloStory(objective, player) {
  const [name, gaveUp] = [playerName(player), player.ending === "ENDING_FORFEIT"];
  if (objective !== "fastest") {
    const score = say.grouped(player.score);
    return gaveUp
      ? trParts("{} scored {}, and gave up", name, score)
      : trParts("{} scored {}", name, score);
  }
  if (player.ending === "ENDING_GOAL") {
    const time = say.clockText(player.time, 3);
    return trNParts(
      "{1} cleared {0} line in {2}",
      "{1} cleared {0} lines in {2}",
      player.lines,
      name,
      time,
    );
  }
  return gaveUp
    ? trNParts("{1} gave up: {0} line", "{1} gave up: {0} lines", player.lines, name)
    : trNParts("{1} did not finish: {0} line", "{1} did not finish: {0} lines", player.lines, name);
}

/** @param {MatchPlayer[]} players */
function duelStory([first, second]) {
  const names = [first, second].map(playerName);
  if (!first.won) return trParts("{} drew with {}", ...names);
  return second.ending === "ENDING_FORFEIT"
    ? trParts("{} beat {} by forfeit", ...names)
    : trParts("{} beat {}", ...names);
}

/** @type {(first: MatchPlayer, count: number) => Child[]} */
function crowdStory(first, count) {
  if (!first.won) return [trN("A draw among {} player", "A draw among {} players", count)];
  const winner =
    first.team > 0
      ? element("span", { class: `player team-${first.team}` }, say.teamName(first.team))
      : playerName(first);
  return trNParts("{1} won among {0} player", "{1} won among {0} players", count, winner);
}

/**
 * Who won, and over whom.
 * @param {Match} match
 * @returns {Child[]}
 */
export function story({ objective, players, playerCount }) {
  if (playerCount === 1) return withSoftWords(soloStory(objective, players[0]));
  return withSoftWords(
    playerCount === 2 ? duelStory(players) : crowdStory(players[0], playerCount),
  );
}

/**
 * How a match went for the player whose history it is in.
 * @param {Match} match
 * @param {string} subject
 */
function fortune({ players, playerCount }, subject) {
  const own = players.find(({ name, claimed }) => claimed && name === subject);
  if (!own || playerCount === 1) return null;
  const loss =
    playerCount > 2 ? tag(`#${own.place}`) : tag(trIn("the result of a match", "Lost"), "danger");
  const result = own.won
    ? tag(trIn("the result of a match", "Won"), "good")
    : own.place === 1
      ? tag(tr("Draw"))
      : loss;
  return element("span", { class: "fortune" }, ratingChange(own.ratingChange), result);
}

/**
 * @param {Match} match
 * @param {{signal: AbortSignal, subject?: string}} options
 */
function row(match, { signal, subject }) {
  const { id, mode, objective, playerCount, room, rated, time, date, replay, unrankedBecause } =
    match;
  const kind = rated
    ? tr("Rated")
    : say.modeTitle(mode, playerCount > 1 && objective !== "outlast");
  return element(
    "li",
    {},
    emblem(mode),
    element("p", { class: "story" }, ...story(match)),
    link(
      matchPath(id),
      "details",
      ...(playerCount > 1 && !rated ? trParts("{} in {}", kind, userText(room)) : [kind]),
      unrankedBecause !== null && " · " + tr("unranked"),
      match.struck && " · " + tr("struck"),
      ` · ${say.clockText(time)} · `,
      element("time", { title: say.momentText(date) }, say.agoText(date)),
    ),
    subject && fortune(match, subject),
    replay && replayLink(id, { label: tr("Replay"), style: "small download", signal }),
  );
}

/**
 * @param {Match[]} matches
 * @param {{signal: AbortSignal, subject?: string}} options
 */
export const matchList = (matches, options) =>
  matches.length > 0
    ? element("ul", { class: "card matches" }, ...matches.map((match) => row(match, options)))
    : nothing(tr("No matches here yet"), tr("A match is listed as soon as it ends."));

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
      query.has("before") && [tr("Newest"), 0],
      all.length > MATCHES_ON_A_PAGE && [tr("Older"), all[MATCHES_ON_A_PAGE - 1].id],
    ]),
  );
