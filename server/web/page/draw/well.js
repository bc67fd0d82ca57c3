// Draws one board at any size: its well, stack, ghost, piece and garbage meter.

/** @import {Placement, Rules} from "../live/protocol.js" */
/** @import {View} from "../live/remote_board.js" */
/** @import {Pen} from "./tiles.js" */
import * as theme from "./theme.js";
import { colourOf, faded } from "./theme.js";
import { downwards, drawTile, hairOf, rounded } from "./tiles.js";

export const COLUMNS = 10;
export const ROWS = 20;
const SHOWN_ROWS = ROWS + 2;
const DANGEROUS_HEIGHT = 16;

/**
 * Where a well is on its canvas. One that is not `detailed` is flat, with no ghost or grid.
 * @typedef {{left: number, floor: number, cell: number, detailed: boolean}} Well
 *
 * @typedef {object} Moment
 * @property {View} view
 * @property {number} time the board's
 * @property {number} now the page's
 * @property {Rules} rules
 * @property {number} team
 * @property {boolean} out
 */

/** @param {Placement} placement */
export const cellsOf = ({ cells }) =>
  [0, 2, 4, 6].map((at) => ({ x: cells[at], y: cells[at + 1] }));

/**
 * A cell's top left corner.
 * @param {Well} well
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
export const cornerOf = ({ left, floor, cell }, x, y) => [left + x * cell, floor - (y + 1) * cell];

/** @param {View} view */
export function inDanger({ stack, pending }) {
  return pending.reduce((sum, { rows }) => sum + rows, stack.length) >= DANGEROUS_HEIGHT;
}

/**
 * From 0 to 1 and back.
 * @param {number} now
 * @param {number} period
 */
const throb = (now, period) =>
  theme.reducedMotion.matches ? 0.5 : 0.5 - 0.5 * Math.cos((now / period) * 2 * Math.PI);

/** @param {Well} well */
const wallOf = ({ cell }) => Math.ceil(cell / 16);

/**
 * @param {Pen} pen
 * @param {Well} well
 * @param {Moment} moment
 */
function drawGround(pen, well, { view, now, team, out }) {
  const { left, floor, cell, detailed } = well;
  const [width, height, wall] = [COLUMNS * cell, ROWS * cell, wallOf(well)];
  const top = floor - height;
  const danger = !out && inDanger(view);
  pen.fillStyle = faded(theme.SPACE, 0.86);
  pen.fillRect(left, top, width, height);
  if (detailed) {
    const hair = hairOf(cell);
    pen.fillStyle = faded(theme.SOFT, 0.075);
    for (let x = 1; x < COLUMNS; x++) pen.fillRect(left + x * cell - hair, top, hair, height);
    for (let y = 0; y < ROWS; y++) pen.fillRect(left, top + y * cell, width, hair);
  }
  if (danger) {
    const glare = faded(theme.DANGER, detailed ? 0.14 + 0.16 * throb(now, 900) : 0.3);
    pen.fillStyle = downwards(pen, top, top + 7 * cell, glare, faded(theme.DANGER, 0));
    pen.fillRect(left, top, width, 7 * cell);
  }
  const calm = out ? theme.EDGE : theme.wallColour(team);
  const walls = danger && detailed && !team ? theme.DANGER : calm;
  pen.fillStyle = downwards(pen, top, floor, faded(walls, 0.3), walls);
  pen.fillRect(left - wall, top, wall, height);
  pen.fillRect(left + width, top, wall, height);
  pen.fillRect(left - wall, floor, width + 2 * wall, wall);
}

/**
 * @param {Pen} pen
 * @param {Well} well
 * @param {string} tile
 * @param {number} x
 * @param {number} y
 */
function drawBlock(pen, well, tile, x, y) {
  if (y >= SHOWN_ROWS) return;
  if (well.detailed) return drawTile(pen, tile, ...cornerOf(well, x, y), well.cell);
  pen.fillStyle = colourOf(tile);
  pen.fillRect(...cornerOf(well, x, y), well.cell, well.cell);
}

/**
 * During a clear the stack has already closed up, so its gaps are opened again.
 * @param {Pen} pen
 * @param {Well} well
 * @param {Moment} moment
 */
function drawStack(pen, well, { view, out }) {
  pen.globalAlpha = out ? 0.5 : 1;
  for (let y = 0, next = 0; y < SHOWN_ROWS; y++) {
    if (view.clearingRows.includes(y)) {
      pen.fillStyle = faded(theme.WHITE, 0.16);
      pen.fillRect(...cornerOf(well, 0, y), COLUMNS * well.cell, well.cell);
      continue;
    }
    const row = view.stack[next++] ?? "";
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== ".") drawBlock(pen, well, out ? theme.GARBAGE : row[x], x, y);
    }
  }
  pen.globalAlpha = 1;
}

/**
 * The piece's shadow, straight below it.
 * @param {Pen} pen
 * @param {Well} well
 * @param {Placement} piece
 * @param {string[]} stack
 */
function drawGhost(pen, well, piece, stack) {
  const cells = cellsOf(piece);
  let drop = 0;
  while (cells.every(({ x, y }) => y > drop && (stack[y - drop - 1]?.[x] ?? ".") === ".")) drop++;
  const hair = hairOf(well.cell);
  const side = well.cell - hair;
  pen.lineWidth = hair;
  pen.strokeStyle = faded(colourOf(piece.piece), 0.6);
  for (const { x, y } of cells.filter((cell) => cell.y - drop < SHOWN_ROWS)) {
    const [left, top] = cornerOf(well, x, y - drop);
    pen.globalAlpha = 0.25;
    drawTile(pen, piece.piece, left, top, well.cell);
    pen.globalAlpha = 1;
    rounded(pen, { x: left, y: top + hair, w: side, h: side }, side * 0.13, hair / 2);
    pen.stroke();
  }
}

/**
 * The piece in play, which brightens as its lock timer runs.
 * @param {Pen} pen
 * @param {Well} well
 * @param {Placement} piece
 * @param {Moment} moment
 */
function drawFalling(pen, well, piece, { view, time, rules }) {
  if (well.detailed) drawGhost(pen, well, piece, view.stack);
  const cells = cellsOf(piece).filter(({ y }) => y < SHOWN_ROWS);
  for (const { x, y } of cells) drawBlock(pen, well, piece.piece, x, y);
  if (!well.detailed || view.lockAt === undefined || !rules.lockDelay) return;
  const spent = Math.min(1 - (view.lockAt - time) / rules.lockDelay, 1);
  pen.fillStyle = faded(theme.WHITE, 0.1 + 0.3 * spent);
  for (const { x, y } of cells) pen.fillRect(...cornerOf(well, x, y), well.cell, well.cell);
}

/**
 * A segment for each attack. It fills with amber as it ripens, and is red once it can enter.
 * @param {Pen} pen
 * @param {Well} well
 * @param {Moment} moment
 */
function drawMeter(pen, well, { view, time, rules }) {
  const { floor, cell } = well;
  const w = Math.ceil(cell * 0.36);
  const x = Math.max(well.left - 2 * wallOf(well) - w, 0);
  /** @type {(bottom: number, h: number, colour: string) => void} */
  const bar = (bottom, h, colour) => {
    rounded(pen, { x, y: bottom - h, w, h }, w / 3);
    pen.fillStyle = colour;
    pen.fill();
  };
  if (well.detailed) bar(floor, ROWS * cell, faded(theme.RAISED, 0.55));
  let below = 0;
  for (const { rows, ripeAt } of view.pending) {
    if (below >= ROWS) break;
    const height = Math.min(rows, ROWS - below) * cell - wallOf(well);
    const ripe = 1 - Math.min((ripeAt - time) / Math.max(rules.garbageDelay, 1), 1);
    bar(floor - below * cell, height, ripe >= 1 ? theme.DANGER : faded(theme.GOLD, 0.35));
    if (ripe < 1) bar(floor - below * cell, height * ripe, theme.GOLD);
    below += rows;
  }
}

/**
 * @param {Pen} pen
 * @param {Well} well
 * @param {Moment} moment
 */
export function drawWell(pen, well, moment) {
  drawGround(pen, well, moment);
  drawStack(pen, well, moment);
  if (moment.out) return;
  if (moment.view.piece) drawFalling(pen, well, moment.view.piece, moment);
  if (moment.rules.mode === "versus") drawMeter(pen, well, moment);
}
