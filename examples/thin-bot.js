// A whole Linefall bot on a thin seat: JSON frames in, action strings out, and no engine.
//
//     node examples/thin-bot.js ws://localhost:7420 ROOM [MATCHES]

import { WebSocket } from "ws";

/** @typedef {{piece: string, x: number, y: number, cells: number[]}} Piece */
/** @typedef {{phase: string, rows: string[], piece?: Piece, stats: {pieces: number}}} Snapshot */
/** @typedef {{playerId: number, place: number, stats: {pieces: number, lines: number}}} Standing */

const WIDTH = 10;
const PAUSE_MS = 60;
const [url = "ws://localhost:7420", room = "club", matches = "Infinity"] = process.argv.slice(2);

/**
 * How good the stack is once the cells have dropped straight down.
 * @param {boolean[][]} stack floor first
 * @param {number[][]} cells
 */
function judge(stack, cells) {
  /** @param {number} drop */
  const fits = (drop) => cells.every(([x, y]) => y >= drop && !stack[y - drop]?.[x]);
  let drop = 0;
  while (fits(drop + 1)) drop++;
  const grid = Array.from({ length: 26 }, (_, y) => [...(stack[y] ?? Array(WIDTH).fill(false))]);
  for (const [x, y] of cells) grid[y - drop][x] = true;
  const heights = grid[0].map((_, x) => grid.findLastIndex((row) => row[x]) + 1);
  const summed = heights.reduce((sum, height) => sum + height);
  const holes = summed - grid.flat().filter(Boolean).length;
  const lines = grid.filter((row) => row.every(Boolean)).length;
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return -0.51 * summed + 0.761 * lines - 0.357 * holes - 0.184 * bumps;
}

/**
 * The actions that take the piece to its best column: turn, tap, drop.
 * @param {string[]} rows top first
 * @param {Piece} piece
 */
function plan(rows, piece) {
  const stack = rows.map((row) => [...row].map((cell) => cell !== ".")).reverse();
  let cells = [0, 2, 4, 6].map((index) => piece.cells.slice(index, index + 2));
  // I and O turn about a corner of their centre cell, and the others about its middle.
  const pivotX = piece.x + ("IO".includes(piece.piece) ? 0.5 : 0);
  const pivotY = piece.y + (piece.piece === "O" ? 0.5 : piece.piece === "I" ? -0.5 : 0);
  let best = { score: -Infinity, turns: 0, shift: 0 };
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -WIDTH; shift <= WIDTH; shift++) {
      const moved = cells.map(([x, y]) => [x + shift, y]);
      const score = moved.every(([x]) => x >= 0 && x < WIDTH) ? judge(stack, moved) : -Infinity;
      if (score > best.score) best = { score, turns, shift };
    }
    cells = cells.map(([x, y]) => [pivotX + y - pivotY, pivotY - x + pivotX]);
  }
  const taps = Array(Math.abs(best.shift)).fill(best.shift < 0 ? "left" : "right");
  return [...Array(best.turns).fill("rotateCW"), ...taps, "stopDas", "hardDrop"];
}

/** @type {WebSocket} */
let socket;
/** @param {object} message */
const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
let self = 0;
let planned = -1;
let played = 0;

/** @param {Snapshot} snapshot our own board's, which is always whole */
function play({ phase, rows, piece, stats }) {
  if (phase !== "PHASE_PLAYING" || !piece || stats.pieces === planned) return;
  planned = stats.pieces;
  const actions = plan(rows, piece);
  setTimeout(() => send({ act: { actions } }), PAUSE_MS);
}

/** @param {{aborted: boolean, standings: Standing[]}} result */
function report({ aborted, standings }) {
  planned = -1;
  const own = standings.find((standing) => standing.playerId === self);
  if (aborted || !own) return;
  console.log(JSON.stringify({ place: own.place, pieces: own.stats.pieces, lines: own.stats.lines }));
  if (++played >= Number(matches)) socket.close();
}

/**
 * @param {string} address
 * @param {object} join
 */
function connect(address, join) {
  socket = new WebSocket(address);
  socket.on("open", () => {
    send({ hello: { protocolVersion: 1, name: "thin bot", kind: "CLIENT_KIND_BOT" } });
    send({ join });
  });
  socket.on("message", (frame) => {
    for (const message of JSON.parse(String(frame)).messages) {
      if (message.welcome) self = message.welcome.playerId;
      if (message.ping) send({ pong: { serverTime: message.ping.serverTime } });
      if (message.boardUpdate?.playerId === self) play(message.boardUpdate.snapshot);
      if (message.roundEnded) report(message.roundEnded);
      if (message.error) console.error(message.error.message);
      if (message.redirect) return connect(message.redirect.url, message.redirect.join ?? join);
    }
  });
  socket.on("error", (error) => {
    console.error(`cannot play on ${address}: ${error.message}`);
    process.exitCode = 1;
  });
}

connect(url, { room });
