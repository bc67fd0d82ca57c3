// A round's result, in a headline and as a table.

/** @import {Child} from "../common/dom.js" */
/** @import {Result, Standing} from "./state.js" */
import { element, userText } from "../common/dom.js";
import { table } from "../common/table.js";
import { tr, trIn, trN } from "../common/translate.js";
import { clockText, grouped, teamName } from "../common/wording.js";

/**
 * @param {Result} result
 * @param {string} objective
 * @returns {{above: string, headline: Child}}
 */
export function headlineFor({ round, aborted, standings, seriesOver }, objective) {
  const [first] = standings;
  if (aborted || !first) return { above: trIn("one game", "Round {}", round), headline: tr("Aborted") };
  if (standings.length === 1) {
    const reached = first.ending === "ENDING_GOAL";
    return {
      above: reached ? tr("Finished") : tr("Game over"),
      headline:
        reached && objective === "fastest"
          ? clockText(first.time, 3)
          : trN("{} point", "{} points", Number(first.score)),
    };
  }
  if (!first.won) return { above: trIn("one game", "Round {}", round), headline: tr("Draw") };
  const winner = first.team > 0 ? teamName(first.team) : first.name;
  return {
    above:
      seriesOver && first.wins > 1 ? tr("Winner of the series") : tr("Winner of round {}", round),
    headline: element("span", { class: `winner team-${first.team}` }, userText(winner)),
  };
}

/**
 * @param {Standing[]} standings
 * @param {string} objective
 */
export function standingsTable(standings, objective) {
  const versus = objective === "outlast";
  return table(tr("Standings"), standings, [
    standings.length > 1 && {
      title: "#",
      style: "rank",
      cell: ({ place }) => (place ? String(place) : "–"),
    },
    {
      title: tr("Player"),
      style: "name",
      cell: ({ name, team }) => element("span", { class: `team-${team}` }, userText(name)),
    },
    { title: tr("Lines"), cell: ({ lines }) => grouped(lines) },
    versus && { title: tr("Sent"), cell: ({ sent }) => grouped(sent) },
    (objective === "score" || standings.length === 1) && {
      title: tr("Score"),
      cell: ({ score }) => grouped(score),
    },
    {
      title: tr("Time"),
      cell: ({ time, ending }) =>
        objective !== "fastest" || standings.length === 1
          ? clockText(time)
          : ending === "ENDING_GOAL"
            ? clockText(time, 3)
            : "–",
    },
  ]);
}
