// A heap of pieces with one more falling onto it, as on the game's title screen.

import { colourOf, faded } from "./theme.js";
import { downwards, drawTile, penOf } from "./tiles.js";

const CELL = 56;

/** A small letter is a tile of a piece that is still falling. */
const PICTURE = [
  "................",
  "................",
  "........ttt.....",
  ".........t......",
  "...i...........I",
  "...i...........I",
  "...i........L..I",
  "...i..Z...LLL..I",
  "J....ZZOO.SST.OO",
  "JJJ..Z.OOSSTTTOO",
];

/** @param {HTMLCanvasElement} canvas */
export function drawSkyline(canvas) {
  canvas.width = PICTURE[0].length * CELL;
  canvas.height = PICTURE.length * CELL;
  const pen = penOf(canvas);
  PICTURE.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      if (letter === ".") return;
      const piece = letter.toUpperCase();
      const [left, top, colour] = [x * CELL, y * CELL, colourOf(piece)];
      const falling = letter !== piece;
      if (falling && PICTURE[y - 1][x] === ".") {
        pen.fillStyle = downwards(pen, 0, top, faded(colour, 0), faded(colour, 0.3));
        pen.fillRect(left, 0, CELL - 2, top + 4);
      }
      pen.globalAlpha = falling ? 1 : 0.25 + (0.5 * x) / row.length;
      drawTile(pen, piece, left, top, CELL);
      pen.globalAlpha = 1;
    });
  });
  return canvas;
}
