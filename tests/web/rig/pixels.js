// Reads what the page has drawn.

/** @import {Locator, Page} from "playwright-core" */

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
const SHADE = 0.88;
const TOLERANCE = 16;

/** @param {number[]} pixel */
function tileOf(pixel) {
  const near = (/** @type {number} */ colour) =>
    [16, 8, 0].every(
      (shift, part) => Math.abs(((colour >> shift) & 255) * SHADE - pixel[part]) < TOLERANCE,
    );
  return Object.entries(COLOURS).find(([, colour]) => near(colour))?.[0] ?? ".";
}

/**
 * The well on a board's canvas as text, top row first.
 * @param {Locator} station
 */
export async function drawnRows(station) {
  const pixels = await station.evaluate((element) => {
    const canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
    const well = /** @type {HTMLElement} */ (element.querySelector(".stamp"));
    const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    );
    const along = (/** @type {number} */ start, /** @type {number} */ cells) =>
      Math.round((start + ((cells + 0.5) * well.offsetWidth) / 10) * devicePixelRatio);
    return Array.from({ length: 20 }, (_, y) =>
      Array.from({ length: 10 }, (_, x) => {
        const at = 4 * (along(well.offsetTop, y) * canvas.width + along(well.offsetLeft, x));
        return [...data.slice(at, at + 3)];
      }),
    );
  });
  return pixels.map((row) => row.map(tileOf).join(""));
}

/**
 * The opacity, from 0 to 255, that a stream would get at each point of the page.
 * @param {Page} page
 * @param {{x: number, y: number}[]} points
 */
export async function opacitiesAt(page, points) {
  const picture = (await page.screenshot({ omitBackground: true })).toString("base64");
  return page.evaluate(
    async ({ picture, points }) => {
      const image = new Image();
      image.src = `data:image/png;base64,${picture}`;
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen?.drawImage(image, 0, 0);
      return points.map(({ x, y }) => pen?.getImageData(x, y, 1, 1).data[3] ?? NaN);
    },
    { picture, points },
  );
}
