// One match: who won, everybody's numbers, and its replay.

/** @import {Match, MatchPlayer} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { mayAct } from "../club/connection.js";
import { reportButton } from "../club/controls.js";
import { forModerators, strikeButton } from "../club/sanctions.js";
import { element, setTitle, tag, userText } from "../common/dom.js";
import { seriesPath, tournamentPath } from "../common/paths.js";
import { table } from "../common/table.js";
import { tr, trParts, trWithNumbers } from "../common/translate.js";
import * as say from "../common/wording.js";
import { feed } from "./feed.js";
import { story } from "./match_list.js";
import { deadEnd, figure, link, medal, playerName, ratingChange } from "./parts.js";
import { replayLink, replayPlayer } from "./replay.js";

/** @param {MatchPlayer} player */
const nameWithForfeit = (player) =>
  element(
    "span",
    { class: "player" },
    playerName(player),
    player.ending === "ENDING_FORFEIT" && tag(tr("Forfeit"), "danger"),
  );

/** @param {Match} match */
function explanations({ unrankedBecause, players, struck }) {
  const forfeit = players.some(({ ending }) => ending === "ENDING_FORFEIT");
  return [
    struck && tr("A moderator has struck this match, so it counts for no leaderboard or rating."),
    unrankedBecause !== null && tr("This game did not rank: {}.", trWithNumbers(unrankedBecause)),
    forfeit && tr("A forfeit means that the player left, or lost their connection for too long."),
  ].map((text) => text && element("p", { class: "soft" }, text));
}

/** @param {Match} match */
function standings({ players, rated, playerCount }) {
  const all = table(tr("Standings"), players, [
    { title: "#", style: "rank", cell: ({ place }) => medal(place) },
    { title: tr("Player"), style: "name", cell: nameWithForfeit },
    rated && {
      title: tr("Rating"),
      style: "key",
      cell: (player) => ratingChange(player.ratingChange),
    },
    { title: tr("Time"), style: "wide", cell: ({ time }) => say.clockText(time, 1) },
    {
      title: tr("Lines"),
      style: rated ? "wide" : undefined,
      cell: ({ lines }) => say.grouped(lines),
    },
    { title: tr("Sent"), cell: ({ sent }) => say.grouped(sent) },
    { title: tr("Received"), style: "wide", cell: ({ received }) => say.grouped(received) },
    playerCount > 2 && {
      title: tr("K.O."),
      style: "wide",
      cell: ({ knockouts }) => String(knockouts),
    },
    {
      title: tr("APM"),
      style: "wide",
      cell: ({ attack, time }) => say.decimal(say.rate(attack, time, say.MINUTE), 1),
    },
    {
      title: tr("PPS"),
      style: "wide",
      cell: ({ pieces, time }) => say.decimal(say.rate(pieces, time), 2),
    },
  ]);
  return element("div", { class: "card standings" }, all);
}

/** @param {Match} match */
function raceStandings({ players, objective }) {
  /** @param {MatchPlayer} player */
  const finish = ({ ending, time }) => (ending === "ENDING_GOAL" ? say.clockText(time, 3) : "–");
  const all = table(tr("Standings"), players, [
    { title: "#", style: "rank", cell: ({ place }) => medal(place) },
    { title: tr("Player"), style: "name", cell: nameWithForfeit },
    objective === "fastest"
      ? { title: tr("Time"), style: "key", cell: finish }
      : { title: tr("Score"), style: "key", cell: ({ score }) => say.grouped(score) },
    { title: tr("Lines"), cell: ({ lines }) => say.grouped(lines) },
    {
      title: tr("PPS"),
      style: "wide",
      cell: ({ pieces, time }) => say.decimal(say.rate(pieces, time), 2),
    },
  ]);
  return element("div", { class: "card standings" }, all);
}

/** @param {Match} match */
const soloFigures = ({ players: [{ score, time, lines, pieces }] }) =>
  element(
    "div",
    { class: "figures-row" },
    figure(tr("Time"), say.clockText(time, 3)),
    figure(tr("Score"), say.grouped(score)),
    figure(tr("Lines"), say.grouped(lines)),
    figure(
      tr("Pieces"),
      say.grouped(pieces),
      tr("{} a second", say.decimal(say.rate(pieces, time), 2)),
    ),
  );

/**
 * @param {Match} match
 * @param {AbortSignal} signal
 */
const replayCard = ({ id, replay }, signal) =>
  replay
    ? element(
        "div",
        { class: "card replay" },
        element(
          "p",
          {},
          ...trParts(
            "The file opens with {}, and is checked by {}.",
            element("code", {}, "linefall --replay FILE"),
            element("code", {}, "linefall-cli verify FILE"),
          ),
        ),
        replayLink(id, { label: tr("Download the replay"), style: "primary download", signal }),
      )
    : element("p", { class: "card replay" }, tr("The server no longer keeps this replay."));

/** @param {Visit} visit */
export function matchView({ name, signal }) {
  setTitle(tr("Match {}", name));
  const path = `/api/matches/${encodeURIComponent(name)}`;
  const missing = (/** @type {string} */ why) => deadEnd(tr("No such match"), why);
  return feed({ path, signal, every: Infinity, missing }, (/** @type {Match} */ match) => {
    const { id, mode, room, rated, date, time } = match;
    const versus = match.playerCount > 1;
    const race = versus && match.objective !== "outlast";
    const facts = element(
      "p",
      { class: "facts" },
      tag(say.modeTitle(mode, race), "accent"),
      rated && tag(tr("Rated"), "gold"),
      match.unrankedBecause !== null && tag(tr("Unranked")),
      match.struck && tag(tr("Struck"), "danger"),
      match.tournamentId !== null &&
        link(tournamentPath(match.tournamentId), "button small", tr("The tournament")),
      match.seriesId !== null &&
        link(seriesPath(match.seriesId), "button small", tr("The whole series")),
      element(
        "span",
        {},
        say.momentText(date),

        // Translators: how long a match took, or its mode, and then the name of its room.
        ...(versus ? [" · ", ...trParts("{} in {}", say.clockText(time), userText(room))] : []),
      ),
    );
    return element(
      "div",
      { class: "view" },
      element(
        "header",
        { class: "title" },
        element("p", { class: "caption" }, tr("Match {}", id)),
        element("h1", {}, ...story(match)),
        facts,
        ...explanations(match),
      ),
      race ? raceStandings(match) : versus ? standings(match) : soloFigures(match),
      match.replay && replayPlayer(id, signal),
      replayCard(match, signal),
      mayAct() &&
        element(
          "div",
          { class: "buttons" },
          reportButton({ matchId: id }),
          forModerators(() => strikeButton(match)),
        ),
    );
  });
}
