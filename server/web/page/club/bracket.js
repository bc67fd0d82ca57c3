// A tournament's series: as a bracket, or round by round.

/** @import {Pairing, Tournament} from "../common/api.js" */
import { element, userText } from "../common/dom.js";
import { tr, trWithNumbers, translatable } from "../common/translate.js";

/** @typedef {(number: number) => void} Open */

const STAGES = [["winners", "final"], ["losers"]];
const TITLE_IN_ROWS = 0.6;
const MARKS = new Map([
  ["playing", translatable("Live")],
  ["awarded", translatable("Awarded")],
  ["no-show", translatable("No-show")],
  ["walkover", translatable("Walkover")],
]);

/** The server gives this name, which nobody can claim, to an entrant who has deleted theirs. */
export const DELETED_PLAYER = translatable("Deleted player");

/** @param {string} name */
export const entrantName = (name) => (name === DELETED_PLAYER ? tr(name) : name);

/**
 * Both players of a series, one above the other.
 * @param {Pairing} series
 */
export const sides = ({ players, seeds, wins, winner, state }) =>
  players.map((name, side) =>
    element(
      "span",
      {
        class: `side ${!name ? "unknown" : winner === null ? "" : winner === name ? "won" : "lost"}`,
      },
      element("small", {}, seeds[side] > 0 ? String(seeds[side]) : ""),
      name
        ? userText(entrantName(name))
        : element("i", {}, state === "bye" ? tr("Bye") : tr("To be decided")),
      element("b", {}, ["waiting", "bye"].includes(state) ? "" : String(wins[side])),
    ),
  );

/** @type {(series: Pairing, open: Open) => HTMLElement} */
function cell(series, open) {
  const { number, state, matchIds, players, winner } = series;
  const mark = MARKS.get(state);
  const secondAbsent = state === "no-show" && winner === players[0];
  const idle = state === "bye" || (state === "waiting" && matchIds.length === 0);
  return element(
    "button",
    {
      type: "button",
      class: `pairing ${state}`,
      "data-key": `series ${number}`,
      disabled: idle,
      click: () => open(number),
    },
    ...sides(series),
    mark && element("em", { class: secondAbsent && "below" }, tr(mark)),
  );
}

/** @type {(all: Pairing[]) => [title: string, series: Pairing[]][]} */
function byRound(all) {
  /** @type {Map<string, Pairing[]>} */
  const rounds = new Map();
  for (const series of all) {
    const round = rounds.get(series.title) ?? [];
    round.push(series);
    rounds.set(series.title, round);
  }
  return [...rounds].map(([title, round]) => [trWithNumbers(title), round]);
}

/**
 * A large round that is over, which a projector leaves out to make room for the rest.
 * @param {Pairing[]} round
 */
const isPast = (round) =>
  round.length > 2 && round.every(({ state }) => state !== "waiting" && state !== "playing");

/** @type {(rounds: [string, Pairing[]][], open: Open) => HTMLElement} */
function tree(rounds, open) {
  const columns = rounds.map(([title, round], index) => {
    const next = rounds[index + 1]?.[1].length ?? 0;
    const leads = next === 0 ? "" : next < round.length ? "merges" : "goes-on";
    return element(
      "div",
      {
        class: `round ${leads} ${isPast(round) ? "past" : ""}`,
        role: "group",
        "aria-label": title,
      },
      element("h3", { class: "caption" }, title),
      ...round.map((series) =>
        element("div", { class: `slot ${series.state}` }, cell(series, open)),
      ),
    );
  });
  return element("div", { class: "tree" }, ...columns);
}

/** @type {(tournament: Tournament, open: Open) => HTMLElement} */
export function bracket({ bracket: all }, open) {
  // The second grand final is shown only once it is sure to be played.
  const shown = all.filter(
    ({ stage, round, players }) => stage !== "final" || round === 1 || players.every(Boolean),
  );
  const halves = STAGES.map((stages) =>
    byRound(shown.filter(({ stage }) => stages.includes(stage))).filter(([, round]) =>
      round.some(({ state }) => state !== "bye"),
    ),
  ).filter((half) => half.length > 0);
  const made = element("div", { class: "bracket" }, ...halves.map((half) => tree(half, open)));

  // The style sheet fits the bracket to a projector by these.
  const sizes = halves.map((half) =>
    half.filter(([, round]) => !isPast(round)).map(([, round]) => round.length),
  );
  const rows = sizes.reduce((sum, half) => sum + Math.max(...half) + TITLE_IN_ROWS, 0);
  made.style.setProperty("--rows", String(rows));
  made.style.setProperty("--columns", String(Math.max(...sizes.map((half) => half.length))));
  return made;
}

/** @type {(all: Pairing[], open: Open) => HTMLElement} */
export const pairings = (all, open) =>
  element("div", { class: "pairings" }, ...all.map((series) => cell(series, open)));

/** @type {(tournament: Tournament, open: Open) => HTMLElement} */
export const rounds = ({ series }, open) =>
  element(
    "div",
    { class: "rounds" },
    ...byRound([...series].sort((a, b) => b.round - a.round)).flatMap(([title, round]) => [
      element("h3", { class: "caption" }, title),
      pairings(round, open),
    ]),
  );
