// One series: its score, and every round, with a link to the page that plays its replay.

/** @import {Series, Side} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { element, setTitle, tag, userText } from "../common/dom.js";
import { matchPath } from "../common/paths.js";
import { scoreCard } from "../common/score_card.js";
import { table } from "../common/table.js";
import { tr, trIn } from "../common/translate.js";
import { momentText, teamName } from "../common/wording.js";
import { feed } from "./feed.js";
import { deadEnd, link, playerName, section } from "./parts.js";

/** @param {Side} side */
const sideName = ({ team, players }) =>
  team > 0
    ? element("span", { class: `player team-${team}` }, teamName(team))
    : playerName({ ...players[0], bot: false });

/** @param {Series} series */
function score({ sides, winner }) {
  if (sides.length === 2) {
    const heading = {
      caption: winner === null ? tr("Not decided") : tr("Final score"),
      decisive: winner !== null,
    };
    return scoreCard(
      heading,
      sides.map((side) => ({ name: sideName(side), wins: side.wins })),
    );
  }
  const ranked = [...sides].sort((a, b) => b.wins - a.wins);
  return element(
    "div",
    { class: "card" },
    table(trIn("a series", "Score"), ranked, [
      { title: tr("Player"), style: "name", cell: sideName },
      { title: tr("Wins"), style: "key", cell: ({ wins }) => String(wins) },
    ]),
  );
}

/** @param {Series} series */
function roundsTable({ sides, rounds, scoreSet }) {
  const wins = sides.map(() => 0);
  const rows = rounds.map(({ matchId, winner }, index) => {
    if (winner !== null) wins[winner]++;
    return { number: index + 1, matchId, winner, after: wins.join(" – ") };
  });
  return element(
    "div",
    { class: "card" },
    table(trIn("a series", "Rounds"), rows, [
      { title: "#", style: "rank", cell: ({ number }) => String(number) },
      {
        title: tr("Winner"),
        style: "name",
        cell: ({ winner }) => (winner === null ? tr("Draw") : sideName(sides[winner])),
      },
      sides.length === 2 &&
        !scoreSet && { title: trIn("a series", "Score"), style: "key", cell: ({ after }) => after },
      {
        title: tr("Replay"),
        cell: ({ matchId }) => link(matchPath(matchId), "button small", trIn("a replay", "Watch")),
      },
    ]),
  );
}

/** @param {Visit} visit */
export function seriesView({ name, signal }) {
  setTitle(tr("Series {}", name));
  const path = `/api/series/${encodeURIComponent(name)}`;
  const missing = (/** @type {string} */ why) => deadEnd(tr("No such series"), why);
  return feed({ path, signal, missing }, (/** @type {Series} */ series) =>
    element(
      "div",
      { class: "view" },
      element(
        "header",
        { class: "title" },
        element("p", { class: "caption" }, tr("Series {}", name)),
        element("h1", {}, series.rankedSet ? tr("Ranked set") : userText(series.room)),
        element(
          "p",
          { class: "facts" },
          tag(tr("First to {}", series.firstTo), "gold"),
          series.winBy > 1 && tag(tr("Win by 2")),
          series.scoreSet && tag(tr("Score set by the host"), "violet"),
          element("span", {}, momentText(series.date)),
        ),
      ),
      score(series),
      section(trIn("a series", "Rounds"), roundsTable(series)),
    ),
  );
}
