// Numbers, times and modes as the page says them.

const LOCALE = "en";
const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const numbers = new Intl.NumberFormat(LOCALE);
const days = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });
const moments = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** What each mode asks of a player, in the order in which the page lists them. */
export const GOALS = new Map([
  ["versus", "Outlast the others"],
  ["league", "Outlast the others"],
  ["sprint", "Clear 40 lines, fast"],
  ["sprint20", "Clear 20 lines, fast"],
  ["sprint100", "Clear 100 lines, fast"],
  ["ultra", "Score all you can in 2 minutes"],
  ["marathon", "Survive as the pieces speed up"],
  ["dig", "Dig through 10 rows of garbage"],
  ["dig18", "Dig through 18 rows of garbage"],
  ["dig100", "Dig through 100 rows of garbage"],
  ["simple", "No hold, no rush, no frills"],
]);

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
export const modeTitle = (mode = "", race = false) =>
  capitalised(mode.replace(/\d+$/, " $&")) + (race ? " race" : "");

/** @param {{rating: number, provisional: boolean}} rated */
export const ratingText = ({ rating, provisional }) => rating.toFixed(0) + (provisional ? "?" : "");

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * The server's messages are written to follow a program's name, without a capital or a stop.
 * @param {string} text
 */
export const sentence = (text) => capitalised(text) + (/[.!?]$/.test(text) ? "" : ".");

/** @param {number | string} number protobuf's JSON has 64-bit numbers as strings */
export const grouped = (number) => numbers.format(Number(number));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {number} part
 * @param {number} whole
 */
export const percentage = (part, whole) => `${Math.round((100 * part) / Math.max(whole, 1))}%`;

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
export const dayText = (date) => days.format(date);

/** @param {number} date */
export const momentText = (date) => moments.format(date);

/** @param {number} date */
export function agoText(date) {
  const past = Date.now() - date;
  if (past < MINUTE) return "just now";
  if (past < HOUR) return `${Math.floor(past / MINUTE)} min ago`;
  if (past < DAY) return `${counted(Math.floor(past / HOUR), "hour")} ago`;
  return past < 7 * DAY ? `${counted(Math.floor(past / DAY), "day")} ago` : dayText(date);
}
