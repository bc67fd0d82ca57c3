// A whole bot for the bot protocol: a JSON object a line on stdin and stdout, and no packages.
//
//     linefall-bot solo --player 'tbp:node examples/tbp-bot.js'

import { createInterface } from "node:readline";

/** @typedef {{type: string, orientation: string, x: number, y: number}} Place */
/** @typedef {boolean[][]} Board floor first */

const WIDTH = 10;
const HEIGHT = 40;
const ORIENTATIONS = ["north", "east", "south", "west"];

/** @type {Record<string, number[][]>} Each piece's cells at north, besides its centre. */
const SHAPES = {
  I: [[-1, 0], [1, 0], [2, 0]],
  O: [[1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [1, 0], [0, 1]],
  S: [[-1, 0], [0, 1], [1, 1]],
  Z: [[1, 0], [0, 1], [-1, 1]],
  J: [[-1, 0], [1, 0], [-1, 1]],
  L: [[-1, 0], [1, 0], [1, 1]],
};

/** @param {Place} place */
function cellsOf({ type, orientation, x, y }) {
  let cells = [[0, 0], ...SHAPES[type]];
  for (let turn = 0; turn < ORIENTATIONS.indexOf(orientation); turn++) {
    cells = cells.map(([dx, dy]) => [dy, -dx]);
  }
  return cells.map(([dx, dy]) => [x + dx, y + dy]);
}

/**
 * The board once the piece has locked and its lines have cleared.
 * @param {Board} board
 * @param {Place} place
 */
function after(board, place) {
  const rows = board.map((row) => [...row]);
  for (const [x, y] of cellsOf(place)) rows[y][x] = true;
  const kept = rows.filter((row) => row.includes(false));
  while (kept.length < HEIGHT) kept.push(Array(WIDTH).fill(false));
  return kept;
}

/**
 * Lower is better. This is the part to improve.
 * @param {Board} board
 */
function cost(board) {
  const heights = board[0].map((_, x) => board.findLastIndex((row) => row[x]) + 1);
  const summed = heights.reduce((sum, height) => sum + height);
  const holes = summed - board.flat().filter(Boolean).length;
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return 2 * summed + 4 * holes + bumps;
}

/**
 * Every straight drop of the piece, best first.
 * @param {Board} board
 * @param {string} type
 */
function movesOf(board, type) {
  /** @param {Place} place */
  const fits = (place) => cellsOf(place).every(([x, y]) => board[y]?.[x] === false);
  const found = [];
  for (const orientation of ORIENTATIONS) {
    for (let x = 0; x < WIDTH; x++) {
      const location = { type, orientation, x, y: 20 };
      if (!fits(location)) continue;
      while (fits({ ...location, y: location.y - 1 })) location.y--;
      found.push({ location, cost: cost(after(board, location)) });
    }
  }
  return found.sort((a, b) => a.cost - b.cost).map(({ location }) => ({ location, spin: "none" }));
}

/** @param {object} message */
const send = (message) => console.log(JSON.stringify(message));

/** @type {Board} */
let board = [];
/** @type {string[]} */
let queue = [];

send({ type: "info", name: "example", version: "1", author: "Linefall", features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "quit") process.exit();
  if (message.type === "rules") send({ type: "ready" });
  if (message.type === "new_piece") queue.push(message.piece);
  if (message.type === "suggest") send({ type: "suggestion", moves: movesOf(board, queue[0]) });
  if (message.type === "start") {
    board = message.board.map((/** @type {(string | null)[]} */ row) => row.map(Boolean));
    queue = message.queue;
  }
  if (message.type === "play") {
    board = after(board, message.move.location);
    queue.shift();
  }
}
