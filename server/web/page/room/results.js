// A round's result, in a headline and as a table.

/** @import {Child} from "../common/dom.js" */
/** @import {Result, Standing} from "./state.js" */
import { element, userText } from "../common/dom.js";
import { table } from "../common/table.js";
import { clockText, grouped, isRace } from "../common/wording.js";

/**
 * @param {Result} result
 * @param {string} mode
 * @returns {{above: string, headline: Child}}
 */
export function headlineFor({ round, aborted, standings, seriesOver }, mode) {
  const [first] = standings;
  if (aborted || !first) return { above: `Round ${round}`, headline: "Aborted" };
  if (mode !== "versus") {
    const reached = first.ending === "ENDING_GOAL";
    return {
      above: reached ? "Finished" : "Game over",
      headline:
        reached && isRace(mode) ? clockText(first.time, 3) : `${grouped(first.score)} points`,
    };
  }
  if (!first.won) return { above: `Round ${round}`, headline: "Draw" };
  const winner = first.team > 0 ? `Team ${first.team}` : first.name;
  return {
    above: seriesOver && first.wins > 1 ? "Winner of the series" : `Winner of round ${round}`,
    headline: element("span", { class: `winner team-${first.team}` }, userText(winner)),
  };
}

/**
 * @param {Standing[]} standings
 * @param {string} mode
 */
export function standingsTable(standings, mode) {
  const versus = mode === "versus";
  return table("Standings", standings, [
    versus && { title: "#", style: "rank", cell: ({ place }) => (place ? String(place) : "–") },
    {
      title: "Player",
      style: "name",
      cell: ({ name, team }) => element("span", { class: `team-${team}` }, userText(name)),
    },
    { title: "Lines", cell: ({ lines }) => grouped(lines) },
    versus && { title: "Sent", cell: ({ sent }) => grouped(sent) },
    !versus && { title: "Score", cell: ({ score }) => grouped(score) },
    { title: "Time", cell: ({ time }) => clockText(time) },
  ]);
}
