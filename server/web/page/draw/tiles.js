// Tiles of lit glass, and whole pieces as they appear in the hold and the previews.

import { SPACE, WHITE, colourOf, faded, mixed } from "./theme.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {CanvasRenderingContext2D} Pen which draws in device pixels */

const MOST_SPRITES = 200;

/** @type {Record<string, string[]>} */
const PICTURES = {
  I: ["####"],
  O: ["##", "##"],
  T: [" # ", "###"],
  S: [" ##", "## "],
  Z: ["## ", " ##"],
  J: ["#  ", "###"],
  L: ["  #", "###"],
};

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

/**
 * The gap between tiles, and the width of a grid line.
 * @param {number} cell
 */
export const hairOf = (cell) => Math.max(1, Math.round(cell / 28));

/**
 * @param {Pen} pen
 * @param {number} top
 * @param {number} bottom
 * @param {string[]} colours evenly spread
 */
export function downwards(pen, top, bottom, ...colours) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/**
 * Begins a path.
 * @param {Pen} pen
 * @param {Box} box
 * @param {number} radius
 * @param {number} inset
 */
export function rounded(pen, { x, y, w, h }, radius, inset = 0) {
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, w - 2 * inset, h - 2 * inset, radius);
}

/**
 * @param {string} tile
 * @param {number} side
 */
function paintSprite(tile, side) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = side;
  const pen = penOf(canvas);
  const base = colourOf(tile);
  const gap = hairOf(side);
  const body = { x: 0, y: gap, w: side - gap, h: side - gap };
  rounded(pen, body, side * 0.13);
  pen.fillStyle = downwards(pen, gap, side, mixed(base, WHITE, 0.16), mixed(base, SPACE, 0.14));
  pen.fill();
  pen.lineWidth = Math.max(1, side / 22);
  rounded(pen, body, side * 0.11, pen.lineWidth / 2);
  pen.strokeStyle = downwards(
    pen,
    gap,
    side,
    faded(WHITE, 0.4),
    faded(WHITE, 0.1),
    faded(WHITE, 0),
  );
  pen.stroke();
  if (side >= 12) {
    rounded(pen, body, side * 0.06, Math.round(side * 0.2));
    pen.fillStyle = downwards(pen, gap, side, mixed(base, SPACE, 0.24), base);
    pen.fill();
  }
  return canvas;
}

/**
 * @param {Pen} pen
 * @param {string} tile
 * @param {number} x
 * @param {number} y
 * @param {number} side a whole number
 */
export function drawTile(pen, tile, x, y, side) {
  const key = tile + side;
  let sprite = sprites.get(key);
  if (!sprite) {
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    sprite = paintSprite(tile, side);
    sprites.set(key, sprite);
  }
  pen.drawImage(sprite, x, y);
}

/**
 * Draws a piece in the middle of a box.
 * @param {Pen} pen
 * @param {Box} box
 * @param {string} piece
 * @param {string} tile
 */
export function drawPiece(pen, box, piece, tile = piece) {
  const picture = PICTURES[piece];
  if (!picture) return;
  const side = Math.max(Math.floor(Math.min(box.w / 4.8, box.h / 2.6)), 1);
  const left = Math.round(box.x + (box.w - picture[0].length * side) / 2);
  const top = Math.round(box.y + (box.h - picture.length * side) / 2);
  picture.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "#") drawTile(pen, tile, left + x * side, top + y * side, side);
    }
  });
}
