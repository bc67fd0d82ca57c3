// Reads what the page has drawn.

/** @import {Locator, Page} from "playwright-core" */
import assert from "node:assert/strict";

/** The tiles' colours, as the rules give them. */
const COLOURS = {
  I: 0x5bc0eb,
  O: 0xfde74c,
  T: 0x9b5de5,
  S: 0x9bc53d,
  Z: 0xe55934,
  J: 0x3a86ff,
  L: 0xfa7921,
  "#": 0x5a6180,
};
/** The middle of a tile is shaded to this part of its colour. */
const SHADE = 0.9;
/** The falling piece is lit by its own glow. */
const TOLERANCE = 62;

/** @param {number[]} pixel */
function tileOf(pixel) {
  const distance = (/** @type {number} */ colour) =>
    Math.hypot(...[16, 8, 0].map((shift, part) => ((colour >> shift) & 255) * SHADE - pixel[part]));
  const [letter, colour] = Object.entries(COLOURS).sort(
    (a, b) => distance(a[1]) - distance(b[1]),
  )[0];
  const lit = Math.max(...pixel.slice(0, 3)) > 105;
  return lit && distance(colour) < TOLERANCE ? letter : ".";
}

/**
 * The colours and opacities, from 0 to 255, that a stream would get at points of the page.
 * @param {Page} page
 * @param {{x: number, y: number}[]} points
 */
export async function pixelsAt(page, points) {
  const picture = (await page.screenshot({ omitBackground: true })).toString("base64");
  return page.evaluate(
    async ({ picture, points }) => {
      const image = new Image();
      image.src = `data:image/png;base64,${picture}`;
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height);
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
        canvas.getContext("2d", { willReadFrequently: true })
      );
      pen.drawImage(image, 0, 0);
      return points.map(({ x, y }) => [
        ...pen.getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data,
      ]);
    },
    { picture, points },
  );
}

/**
 * A watched board's well as text, top row first.
 * @param {Locator} board
 */
export async function drawnRows(board) {
  const well = await board.boundingBox();
  assert(well);
  const along = (/** @type {number} */ cells) => ((cells + 0.5) * well.width) / 10;
  const points = Array.from({ length: 200 }, (_, at) => ({
    x: well.x + along(at % 10),
    y: well.y + along(Math.floor(at / 10)),
  }));
  const tiles = (await pixelsAt(board.page(), points)).map(tileOf).join("");
  return /** @type {string[]} */ (tiles.match(/.{10}/g));
}

/** @param {Page} page */
export const boardsOf = (page) => page.getByRole("button", { name: /^Board of / });
