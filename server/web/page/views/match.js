// One match: who won, everybody's numbers, and its replay.

/** @import {Match, MatchPlayer} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { mayAct } from "../club/connection.js";
import { reportButton } from "../club/controls.js";
import { forModerators, strikeButton } from "../club/sanctions.js";
import { element, setTitle, tag, userText } from "../common/dom.js";
import { seriesPath, tournamentPath } from "../common/paths.js";
import { table } from "../common/table.js";
import * as say from "../common/wording.js";
import { feed } from "./feed.js";
import { story } from "./match_list.js";
import { deadEnd, figure, link, medal, playerName, ratingChange } from "./parts.js";
import { replayLink, replayPlayer } from "./replay.js";

/** @param {MatchPlayer} player */
const nameAndFate = (player) =>
  element(
    "span",
    { class: "player" },
    playerName(player),
    player.ending === "ENDING_FORFEIT" && tag("Forfeit", "danger"),
  );

/** @param {Match} match */
function explanations({ unrankedBecause, players, struck }) {
  const forfeit = players.some(({ ending }) => ending === "ENDING_FORFEIT");
  return [
    struck && "A moderator has struck this match, so it counts for no leaderboard or rating.",
    unrankedBecause !== null && `This game did not rank: ${unrankedBecause}.`,
    forfeit && "A forfeit means that the player left, or lost their connection for too long.",
  ].map((text) => text && element("p", { class: "soft" }, text));
}

/** @param {Match} match */
function standings({ players, rated, playerCount }) {
  const all = table("Standings", players, [
    { title: "#", style: "rank", cell: ({ place }) => medal(place) },
    { title: "Player", style: "name", cell: nameAndFate },
    rated && { title: "Rating", style: "key", cell: (player) => ratingChange(player.ratingChange) },
    { title: "Time", style: "wide", cell: ({ time }) => say.clockText(time, 1) },
    { title: "Lines", style: rated ? "wide" : undefined, cell: ({ lines }) => say.grouped(lines) },
    { title: "Sent", cell: ({ sent }) => say.grouped(sent) },
    { title: "Received", style: "wide", cell: ({ received }) => say.grouped(received) },
    playerCount > 2 && { title: "K.O.", style: "wide", cell: ({ knockouts }) => String(knockouts) },
    {
      title: "APM",
      style: "wide",
      cell: ({ attack, time }) => say.rate(attack, time, say.MINUTE).toFixed(1),
    },
    { title: "PPS", style: "wide", cell: ({ pieces, time }) => say.rate(pieces, time).toFixed(2) },
  ]);
  return element("div", { class: "card standings" }, all);
}

/** @param {Match} match */
function raceStandings({ players, objective }) {
  /** @param {MatchPlayer} player */
  const finish = ({ ending, time }) => (ending === "ENDING_GOAL" ? say.clockText(time, 3) : "–");
  const all = table("Standings", players, [
    { title: "#", style: "rank", cell: ({ place }) => medal(place) },
    { title: "Player", style: "name", cell: nameAndFate },
    objective === "fastest"
      ? { title: "Time", style: "key", cell: finish }
      : { title: "Score", style: "key", cell: ({ score }) => say.grouped(score) },
    { title: "Lines", cell: ({ lines }) => say.grouped(lines) },
    { title: "PPS", style: "wide", cell: ({ pieces, time }) => say.rate(pieces, time).toFixed(2) },
  ]);
  return element("div", { class: "card standings" }, all);
}

/** @param {Match} match */
const soloFigures = ({ players: [{ score, time, lines, pieces }] }) =>
  element(
    "div",
    { class: "figures-row" },
    figure("Time", say.clockText(time, 3)),
    figure("Score", say.grouped(score)),
    figure("Lines", say.grouped(lines)),
    figure("Pieces", say.grouped(pieces), `${say.rate(pieces, time).toFixed(2)} a second`),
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
          "The file opens with ",
          element("code", {}, "linefall --replay FILE"),
          ", and is checked by ",
          element("code", {}, "linefall-cli verify FILE"),
          ".",
        ),
        replayLink(id, { label: "Download the replay", style: "primary download", signal }),
      )
    : element("p", { class: "card replay" }, "The server no longer keeps this replay.");

/** @param {Visit} visit */
export function matchView({ name, signal }) {
  setTitle(`Match ${name}`);
  const path = `/api/matches/${encodeURIComponent(name)}`;
  const missing = (/** @type {string} */ why) => deadEnd("No such match", why);
  return feed({ path, signal, every: Infinity, missing }, (/** @type {Match} */ match) => {
    const { id, mode, room, rated, date, time } = match;
    const versus = match.playerCount > 1;
    const race = versus && match.objective !== "outlast";
    const facts = element(
      "p",
      { class: "facts" },
      tag(say.modeTitle(mode, race), "accent"),
      rated && tag("Rated", "gold"),
      match.unrankedBecause !== null && tag("Unranked"),
      match.struck && tag("Struck", "danger"),
      match.tournamentId !== null &&
        link(tournamentPath(match.tournamentId), "button small", "The tournament"),
      match.seriesId !== null &&
        link(seriesPath(match.seriesId), "button small", "The whole series"),
      element(
        "span",
        {},
        say.momentText(date),
        ...(versus ? [` · ${say.clockText(time)} in `, userText(room)] : []),
      ),
    );
    return element(
      "div",
      { class: "view" },
      element(
        "header",
        { class: "title" },
        element("p", { class: "caption" }, `Match ${id}`),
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
