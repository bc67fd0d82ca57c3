// Numbers, times and modes as the page says them.

import { locale, tr, trN, translatable } from "./translate.js";

const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * The modes in the order in which the page lists them, each with the lines or rows that it asks for.
 * @type {Map<string, number>}
 */
const LENGTHS = new Map([
  ["versus", 0],
  ["league", 0],
  ["sprint", 40],
  ["sprint20", 20],
  ["sprint100", 100],
  ["ultra", 0],
  ["marathon", 0],
  ["dig", 10],
  ["dig18", 18],
  ["dig100", 100],
  ["simple", 0],
]);
export const MODES = [...LENGTHS.keys()];

const TITLES = new Map([
  ["versus", translatable("Versus")],
  ["league", translatable("League")],
  ["sprint", translatable("Sprint")],
  ["ultra", translatable("Ultra")],
  ["marathon", translatable("Marathon")],
  ["dig", translatable("Dig")],
  ["simple", translatable("Simple")],
]);

/** @param {string} mode */
export const lengthOf = (mode) => LENGTHS.get(mode) ?? 0;

/**
 * What a mode asks of a player.
 * @param {string} mode
 */
export function goalOf(mode) {
  switch (familyOf(mode)) {
    case "sprint":
      return trN("Clear {} line, fast", "Clear {} lines, fast", lengthOf(mode));
    case "dig":
      return trN("Dig through {} row of garbage", "Dig through {} rows of garbage", lengthOf(mode));
    case "ultra":
      return trN("Score all you can in {} minute", "Score all you can in {} minutes", 2);
    case "marathon":
      return tr("Survive as the pieces speed up");
    case "simple":
      return tr("No hold, no rush, no frills");
    default:
      return tr("Outlast the others");
  }
}

/**
 * The mode of which this one is another length, or else itself.
 * @param {string} mode
 */
export const familyOf = (mode) => mode.replace(/\d+$/, "");

/**
 * Whether a mode's leaderboard is in order of time.
 * @param {string} mode
 */
export const goesByTime = (mode) => ["sprint", "dig"].includes(familyOf(mode));

/** Such as "Sprint 20", or "Dig race". */
export function modeTitle(mode = "", race = false) {
  const family = familyOf(mode);
  const title =
    `${tr(TITLES.get(family) ?? capitalised(family))} ${mode.slice(family.length)}`.trim();
  // Translators: {} is a mode, such as Sprint.
  return race ? tr("{} race", title) : title;
}

/** @param {{rating: number, provisional: boolean}} rated */
export const ratingText = ({ rating, provisional }) => rating.toFixed(0) + (provisional ? "?" : "");

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * The server's messages are written to follow a program's name, without a capital or a stop.
 * @param {string} text
 */
export const sentence = (text) =>
  /[.!?。！？]$/.test(text) ? capitalised(text) : tr("{}.", capitalised(text));

/**
 * Whole sentences one after another. The wide stops of Japanese and Chinese have their own space.
 * @param {string[]} all
 */
export const sentences = (...all) => all.join(" ").replace(/([。！？]) /g, "$1");

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(locale).format(names);

/** @param {number | string} number protobuf's JSON has 64-bit numbers as strings */
export const grouped = (number) => Number(number).toLocaleString(locale);

/** @type {(number: number, digits: number) => string} */
export const decimal = (number, digits) =>
  number.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @param {number} count */
export const playersText = (count) => trN("{} player", "{} players", count);

/** @param {number} count */
export const watchersText = (count) => trN("{} watching", "{} watching", count);

/** @param {number} team */
export const teamName = (team) => tr("Team {}", team);

/**
 * @param {number} part
 * @param {number} whole
 */
export const percentage = (part, whole) =>
  (part / Math.max(whole, 1)).toLocaleString(locale, { style: "percent" });

/** @param {number} change */
export const signed = (change) => (change < 0 ? "−" : "+") + Math.abs(change).toFixed(0);

/**
 * @param {number} time in milliseconds
 * @param {number} decimals
 */
export function clockText(time, decimals = 0) {
  const count = Math.max(Math.floor(time), 0);
  const seconds = String(Math.floor(count / SECOND) % 60).padStart(2, "0");
  const fraction = String(count % SECOND).padStart(3, "0");
  return `${Math.floor(count / MINUTE)}:${seconds}${decimals ? "." : ""}${fraction.slice(0, decimals)}`;
}

/**
 * What a solo mode ranks by.
 * @param {string} mode
 * @param {{time: number, score: number}} result
 */
export const resultText = (mode, { time, score }) =>
  goesByTime(mode) ? clockText(time, 3) : grouped(score);

/**
 * How many in each period. The first second counts as a whole one, which keeps the start calm.
 * @param {number} count
 * @param {number} time
 * @param {number} period
 */
export const rate = (count, time, period = SECOND) => (count * period) / Math.max(time, SECOND);

/** @param {number} date */
export const dayText = (date) => new Date(date).toLocaleDateString(locale, { dateStyle: "medium" });

/** @param {number} date */
export const momentText = (date) =>
  new Date(date).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} date */
export function agoText(date) {
  const past = Date.now() - date;
  if (past < MINUTE) return tr("just now");
  if (past >= 7 * DAY) return dayText(date);
  const relative = new Intl.RelativeTimeFormat(locale);
  if (past < HOUR) return relative.format(-Math.floor(past / MINUTE), "minute");
  if (past < DAY) return relative.format(-Math.floor(past / HOUR), "hour");
  return relative.format(-Math.floor(past / DAY), "day");
}
