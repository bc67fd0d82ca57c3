// The ladder of ratings, and the best results in each solo mode.

/** @import {Best, Rated} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { getJson } from "../common/api.js";
import { element, setTitle } from "../common/dom.js";
import { leaderboardPath, matchPath, withQuery } from "../common/paths.js";
import { table } from "../common/table.js";
import { tr, trIn, trN, translatable } from "../common/translate.js";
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
  ["week", translatable("This week")],
  ["season", translatable("This season")],
  ["", translatable("All time")],
];

/**
 * @param {Rated[]} lines
 * @param {{brief: boolean}} options
 */
export function ladderTable(lines, { brief }) {
  if (lines.length === 0) {
    return nothing(
      tr("Nobody is rated here yet"),
      tr("Claim a name and play a quick match to get a rating."),
    );
  }
  const ladder = table(tr("Ratings"), lines, [
    { title: "#", style: "rank", cell: ({ rank }) => medal(rank) },
    { title: tr("Player"), style: "name", cell: playerName },
    { title: tr("Rating"), style: "key", cell: say.ratingText },
    !brief && {
      title: tr("Deviation"),
      style: "wide",
      cell: (line) => `± ${line.deviation.toFixed(0)}`,
    },
    !brief && { title: tr("Matches"), style: "wide", cell: ({ matches }) => say.grouped(matches) },
    !brief && {
      title: trIn("share of the matches", "Won"),
      cell: ({ wins, matches }) => say.percentage(wins, matches),
    },
  ]);
  const note =
    !brief &&
    lines.some(({ provisional }) => provisional) &&
    element(
      "p",
      { class: "soft" },
      tr(
        "A rating with a question mark is provisional, and is listed after the others until more matches have settled it.",
      ),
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
      tr("No record here yet"),
      tr("Claim a name and play {} on this server to set one.", say.modeTitle(mode)),
    );
  }
  const race = say.goesByTime(mode);
  /** @param {Best} line */
  const result = (line) => {
    const text = say.resultText(mode, line);
    return line.matchId ? link(matchPath(line.matchId), "", text) : text;
  };
  const bests = table(tr("Best results in {}", say.modeTitle(mode)), lines, [
    { title: "#", style: "rank", cell: ({ rank }) => medal(rank) },
    { title: tr("Player"), style: "name", cell: playerName },
    { title: race ? tr("Time") : tr("Score"), style: "key", cell: result },
    race
      ? { title: tr("Pieces"), style: "wide", cell: ({ pieces }) => say.grouped(pieces) }
      : { title: tr("Lines"), style: "wide", cell: ({ lines }) => say.grouped(lines) },
    {
      title: tr("PPS"),
      style: "wide",
      cell: ({ pieces, time }) => say.decimal(say.rate(pieces, time), 2),
    },
    {
      title: trIn("when a record was set", "Set"),
      style: "wide",
      cell: ({ date }) => say.agoText(date),
    },
  ]);
  return element("div", { class: "card" }, bests);
}

/** @param {Visit} visit */
export function leaderboardView({ name, query, signal }) {
  // Versus and league share the one ladder.
  const mode = !name || name === "league" ? "versus" : name;
  if (!say.MODES.includes(mode)) {
    return deadEnd(tr("No such mode"), tr("The modes are {}.", say.MODES.join(", ")));
  }
  setTitle(tr("{} leaderboard", say.modeTitle(mode)));
  const bots = query.get("bots") === "1";
  const period = PERIODS.find(([name]) => name === query.get("period"))?.[0] ?? "";
  const page = offsetPage(query, LINES_ON_A_PAGE);
  const path = withQuery(`/api/leaderboard/${mode}`, {
    ...page.parameters,
    bots: Number(bots),
    period,
  });
  const listed = say.MODES.filter((each) => each !== "league");
  const modes = listed
    .filter((each) => each === say.familyOf(each))
    .map((each) => ({
      href: leaderboardPath(each, { bots, period }),
      text: each === "versus" ? tr("Ladder") : say.modeTitle(each),
      current: each === say.familyOf(mode),
      mode: each,
    }));
  const lengths = listed
    .filter((each) => say.familyOf(each) === say.familyOf(mode))
    .sort((a, b) => say.lengthOf(a) - say.lengthOf(b))
    .map((each) => ({
      href: leaderboardPath(each, { bots, period }),
      text:
        say.familyOf(each) === "dig"
          ? trN("{} row", "{} rows", say.lengthOf(each))
          : trN("{} line", "{} lines", say.lengthOf(each)),
      current: each === mode,
    }));
  const kinds = [
    { href: leaderboardPath(mode, { bots: false, period }), text: tr("People"), current: !bots },
    { href: leaderboardPath(mode, { bots: true, period }), text: tr("Bots"), current: bots },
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
      const more = link(
        leaderboardPath(mode, { bots: !bots, period }),
        "button",
        bots ? tr("See the people") : tr("See the bots"),
      );
      return nothing(
        bots
          ? tr("Only people are on this leaderboard so far")
          : tr("Only bots are on this leaderboard so far"),
        tr("People and bots are ranked apart."),
        more,
      );
    }
    const shown = all.slice(0, LINES_ON_A_PAGE);
    const list = mode === "versus" ? ladderTable(shown, { brief: false }) : bestsTable(shown, mode);
    return element("div", {}, list, page.pager(all));
  });
  const basis =
    mode === "versus"
      ? tr("Ratings come from quick matches and ranked sets")
      : tr("Each player's best counts");
  return element(
    "div",
    { class: "view" },
    heading(tr("Leaderboards"), playerSearch(), tabs(tr("Kind of player"), kinds)),
    tabs(tr("Mode"), modes),
    lengths.length > 1 && tabs(tr("Length"), lengths),
    tabs(
      tr("Period"),
      PERIODS.map(([name, text]) => ({
        href: leaderboardPath(mode, { bots, period: name }),
        text: tr(text),
        current: name === period,
      })),
    ),
    element(
      "p",
      { class: "soft" },
      say.sentences(say.sentence(say.goalOf(mode)), say.sentence(basis)),
    ),
    lines,
  );
}
