// The ladder of ratings, and the best results in each solo mode.

/** @import {Best, Rated} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { getJson } from "../common/api.js";
import { element, setTitle } from "../common/dom.js";
import { leaderboardPath, matchPath, withQuery } from "../common/paths.js";
import { table } from "../common/table.js";
import * as say from "../common/wording.js";
import { feed } from "./feed.js";
import {
  deadEnd,
  heading,
  link,
  medal,
  nothing,
  offsetPage,
  playerName,
  playerSearch,
  tabs,
} from "./parts.js";

const LINES_ON_A_PAGE = 50;
const PERIODS = [
  ["week", "This week"],
  ["season", "This season"],
  ["", "All time"],
];

/**
 * @param {Rated[]} lines
 * @param {{brief: boolean}} options
 */
export function ladderTable(lines, { brief }) {
  if (lines.length === 0) {
    return nothing(
      "Nobody is rated here yet",
      "Claim a name and play a quick match to get a rating.",
    );
  }
  const ladder = table("Ratings", lines, [
    { title: "#", style: "rank", cell: ({ rank }) => medal(rank) },
    { title: "Player", style: "name", cell: playerName },
    { title: "Rating", style: "key", cell: say.ratingText },
    !brief && {
      title: "Deviation",
      style: "wide",
      cell: (line) => `± ${line.deviation.toFixed(0)}`,
    },
    !brief && { title: "Matches", style: "wide", cell: ({ matches }) => say.grouped(matches) },
    !brief && { title: "Won", cell: ({ wins, matches }) => say.percentage(wins, matches) },
  ]);
  const note =
    !brief &&
    lines.some(({ provisional }) => provisional) &&
    element(
      "p",
      { class: "soft" },
      "A rating with a question mark is provisional, and is listed after the others until more matches have settled it.",
    );
  return element("div", {}, element("div", { class: "card" }, ladder), note);
}

/**
 * @param {Best[]} lines
 * @param {string} mode
 */
function bestsTable(lines, mode) {
  if (lines.length === 0) {
    return nothing(
      "No record here yet",
      `Claim a name and play ${say.modeTitle(mode)} on this server to set one.`,
    );
  }
  const race = say.goesByTime(mode);
  /** @param {Best} line */
  const result = (line) => {
    const text = say.resultText(mode, line);
    return line.matchId ? link(matchPath(line.matchId), "", text) : text;
  };
  const bests = table(`Best results in ${mode}`, lines, [
    { title: "#", style: "rank", cell: ({ rank }) => medal(rank) },
    { title: "Player", style: "name", cell: playerName },
    { title: race ? "Time" : "Score", style: "key", cell: result },
    race
      ? { title: "Pieces", style: "wide", cell: ({ pieces }) => say.grouped(pieces) }
      : { title: "Lines", style: "wide", cell: ({ lines }) => say.grouped(lines) },
    { title: "PPS", style: "wide", cell: ({ pieces, time }) => say.rate(pieces, time).toFixed(2) },
    { title: "Set", style: "wide", cell: ({ date }) => say.agoText(date) },
  ]);
  return element("div", { class: "card" }, bests);
}

/** @param {Visit} visit */
export function leaderboardView({ name, query, signal }) {
  // Versus and league share the one ladder.
  const mode = !name || name === "league" ? "versus" : name;
  const goal = say.GOALS.get(mode);
  if (!goal) {
    return deadEnd("No such mode", `The modes are ${[...say.GOALS.keys()].join(", ")}.`);
  }
  setTitle(`${say.modeTitle(mode)} leaderboard`);
  const bots = query.get("bots") === "1";
  const period = PERIODS.find(([name]) => name === query.get("period"))?.[0] ?? "";
  const page = offsetPage(query, LINES_ON_A_PAGE);
  const path = withQuery(`/api/leaderboard/${mode}`, {
    ...page.parameters,
    bots: Number(bots),
    period,
  });
  const listed = [...say.GOALS.keys()].filter((each) => each !== "league");
  const modes = listed
    .filter((each) => each === say.familyOf(each))
    .map((each) => ({
      href: leaderboardPath(each, { bots, period }),
      text: each === "versus" ? "Ladder" : say.modeTitle(each),
      current: each === say.familyOf(mode),
      mode: each,
    }));
  const lengths = listed
    .filter((each) => say.familyOf(each) === say.familyOf(mode))
    .map((each) => ({
      href: leaderboardPath(each, { bots, period }),
      text: say.GOALS.get(each)?.match(/\d+ \w+/)?.[0] ?? "",
      current: each === mode,
    }))
    .sort((a, b) => parseInt(a.text) - parseInt(b.text));
  const kinds = [
    { href: leaderboardPath(mode, { bots: false, period }), text: "People", current: !bots },
    { href: leaderboardPath(mode, { bots: true, period }), text: "Bots", current: bots },
  ];
  async function load() {
    /** @type {(Rated & Best)[]} */
    const all = await getJson(path, signal);
    const others =
      all.length > 0
        ? []
        : await getJson(
            `/api/leaderboard/${mode}?limit=1&bots=${Number(!bots)}&period=${period}`,
            signal,
          );
    return { all, onlyOthers: others.length > 0 && page.parameters.offset === 0 };
  }
  const lines = feed({ path: load, signal }, ({ all, onlyOthers }) => {
    if (onlyOthers) {
      const kind = bots ? "people" : "bots";
      const more = link(
        leaderboardPath(mode, { bots: !bots, period }),
        "button",
        `See the ${kind}`,
      );
      return nothing(
        `Only ${kind} are on this leaderboard so far`,
        "People and bots are ranked apart.",
        more,
      );
    }
    const shown = all.slice(0, LINES_ON_A_PAGE);
    const list = mode === "versus" ? ladderTable(shown, { brief: false }) : bestsTable(shown, mode);
    return element("div", {}, list, page.pager(all));
  });
  const basis =
    mode === "versus"
      ? "Ratings come from quick matches and ranked sets"
      : "Each player's best counts";
  return element(
    "div",
    { class: "view" },
    heading("Leaderboards", playerSearch(), tabs("Kind of player", kinds)),
    tabs("Mode", modes),
    lengths.length > 1 && tabs("Length", lengths),
    tabs(
      "Period",
      PERIODS.map(([name, text]) => ({
        href: leaderboardPath(mode, { bots, period: name }),
        text,
        current: name === period,
      })),
    ),
    element("p", { class: "soft" }, `${goal}. ${basis}.`),
    lines,
  );
}
