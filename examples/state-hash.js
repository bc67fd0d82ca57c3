// The state hash, from the JSON form of a GameState. docs/protocol.md describes it.
// `node examples/state-hash.js` checks it against the vectors in state-hash-vectors.jsonl.
import { readFileSync } from "node:fs";

const PIECES = "IOTSZJL";
const ORIENTATIONS = ["NORTH", "EAST", "SOUTH", "WEST"];
const ENDINGS = ["BLOCKED_SPAWN", "LOCKED_OUT", "BURIED", "FORFEIT", "GOAL", "TIME_UP"];
const LAST_MOVES = ["OTHER", "TURN", "LAST_OFFSET_TURN"];

/** @typedef {number | bigint | boolean | string | undefined} Word A field that is left out is 0. */

/**
 * @param {any} value
 * @param {(value: any) => Word[]} words
 * @returns {Word[]}
 */
function optional(value, words) {
  return value === undefined || value === "" ? [0] : [1, ...words(value)];
}

/** @param {string} row */
function rowCode(row) {
  let code = 0n;
  for (const [x, letter] of [...row].entries()) {
    const tile = BigInt((PIECES + "#").indexOf(letter));
    if (letter !== ".") code |= (1n << BigInt(x)) | (tile << BigInt(10 + 3 * x));
  }
  return code;
}

/**
 * @param {any} falling
 * @returns {Word[]}
 */
function fallingWords({ placement, ...falling }) {
  return [
    PIECES.indexOf(placement.piece),
    ORIENTATIONS.indexOf(placement.orientation.replace("ORIENTATION_", "")),
    placement.x,
    placement.y,
    falling.fallFrom,
    ...optional(falling.lockAt, (time) => [time]),
    falling.resetsLeft,
    falling.lowestRow,
    falling.lowestRowAt,
    LAST_MOVES.indexOf(falling.lastMove.replace("LAST_MOVE_", "")),
  ];
}

/**
 * @param {any} state
 * @returns {Word[]}
 */
function wordsOf({ rows = [], pending = [], handling = {}, stats = {}, ...state }) {
  const ending = ENDINGS.indexOf(state.ending?.replace("ENDING_", ""));
  /** @param {number[]} set */
  const bitsOf = (set) => set.reduce((bits, row) => bits | (1n << BigInt(row)), 0n);
  const later = [handling.dasCut, handling.keepCharge, handling.softDropGuard];
  return [
    [state.started, state.paused, ending < 0 ? 0 : [1, ending]],
    [state.time, state.lockedAt, state.lastEvent],
    [rows.length, rows.map(rowCode).reverse()],
    optional(state.falling, fallingWords),
    optional(state.clearing, (clearing) => [bitsOf(clearing.rows), clearing.endsAt]),
    [optional(state.hold, (letter) => [PIECES.indexOf(letter)]), state.holdUsed],
    [handling.das, handling.arr, handling.softDrop],
    [optional(state.autoShift, (shift) => [shift.direction, shift.nextAt]), state.softDropping],
    pending.length,
    pending.flatMap((/** @type {any} */ each) => [each.attackId, each.rows, each.hole, each.ripeAt]),
    [stats.score, stats.lines, stats.level, stats.combo, stats.backToBack],
    [stats.pieces, stats.attack, stats.garbageCleared],
    later.some(Boolean) ? later : [],
  ].flat(2);
}

/** @param {object} state */
function stateHash(state) {
  let hash = 0xcbf29ce484222325n;
  for (const word of wordsOf(state)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt.asUintN(64, BigInt(word ?? 0))) * 0x100000001b3n);
    hash ^= hash >> 29n;
  }
  return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
}

const vectors = readFileSync(new URL("state-hash-vectors.jsonl", import.meta.url), "utf8");
for (const line of vectors.trim().split("\n")) {
  const { state, hash } = JSON.parse(line);
  const ours = stateHash(state);
  console.log(ours, ours === hash ? "agrees" : `differs from ${hash}`);
  if (ours !== hash) process.exitCode = 1;
}
