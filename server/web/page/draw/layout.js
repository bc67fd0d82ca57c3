// Where each board of a round goes, how large it is, and how much stands around it.

/** @import {Box} from "./tiles.js" */

/**
 * The parts of a board's station, in cells from its top left corner. `well` is the floor's left end.
 * @typedef {object} Shape
 * @property {"full" | "compact" | "small" | "tiny"} name
 * @property {number} w
 * @property {number} h
 * @property {number} smallestCell in CSS pixels, below which its lettering cannot be read
 * @property {number} worth how it is preferred, as a factor on the size of its cells
 * @property {{x: number, y: number}} well
 * @property {Box} [hold]
 * @property {Box} [next]
 * @property {Box} [callout]
 * @property {Box} [figures]
 * @property {Box} [plate]
 *
 * @typedef {{x: number, y: number, cell: number, shape: Shape}} Place in CSS pixels
 * @typedef {{cell: number, shape: Shape, columns: number, count: number}} Grid
 */

/** @type {(x: number, y: number, w: number, h: number) => Box} */
const box = (x, y, w, h) => ({ x, y, w, h });

/** @type {Shape} */
const FULL = {
  name: "full",
  w: 20,
  h: 23.2,
  smallestCell: 13,
  worth: 1.4,
  well: { x: 5.2, y: 21.5 },
  hold: box(0, 1.5, 4.4, 3.2),
  next: box(15.6, 1.5, 4.4, 20),
  callout: box(0, 5.2, 4.4, 5),
  figures: box(0, 11.9, 4.4, 9.6),
  plate: box(5.2, 21.7, 14.8, 1.5),
};

/** @type {Shape} */
const COMPACT = {
  name: "compact",
  w: 10.8,
  h: 27,
  smallestCell: 11,
  worth: 1.15,
  well: { x: 0.65, y: 23 },
  hold: box(0.65, 0, 2.2, 1.6),
  next: box(3.1, 0, 7.55, 1.6),
  callout: box(0.65, 5, 10, 5),
  plate: box(0.65, 23.2, 10, 1.6),
  figures: box(0.65, 24.8, 10, 2.2),
};

/** @type {Shape} */
const SMALL = {
  name: "small",
  w: 11,
  h: 24,
  smallestCell: 4,
  worth: 1,
  well: { x: 0.7, y: 21 },
  plate: box(0, 21.3, 11, 2.7),
};

/** @type {Shape} */
const TINY = { name: "tiny", w: 11.5, h: 22, smallestCell: 0, worth: 0.7, well: { x: 1, y: 21 } };

/** Between stations, in cells. */
const GAP = 0.8;
const LARGEST_CELL = 56;
/** A crowd's cells are at most this much of the followed board's. */
const CROWD_SCALE = 0.66;
/** The parts of the stage that are tried for the followed board. */
const SHARES = [0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75];

/** @param {Grid} grid */
const worthOf = ({ cell, shape }) => cell * shape.worth;

/** @param {Grid} grid */
const widthOf = ({ cell, shape, columns }) => (columns * (shape.w + GAP) - GAP) * cell;

/** @param {Grid} grid */
const heightOf = ({ cell, shape, columns, count }) =>
  (Math.ceil(count / columns) * (shape.h + GAP) - GAP) * cell;

/**
 * The best grid of like stations that fits. Its cells are whole device pixels.
 * @param {number} count
 * @param {{w: number, h: number, pixelRatio: number}} room
 * @param {number} largestCell
 */
function bestGrid(count, { w, h, pixelRatio }, largestCell = LARGEST_CELL) {
  /** @type {Grid} */
  let best = { cell: 1 / pixelRatio, shape: TINY, columns: Math.ceil(Math.sqrt(2 * count)), count };
  for (const shape of [FULL, COMPACT, SMALL, TINY]) {
    for (let rows = 1; rows <= count; rows++) {
      const unit = { cell: 1, shape, columns: Math.ceil(count / rows), count };
      const fit = Math.min(w / widthOf(unit), h / heightOf(unit), largestCell);
      const grid = { ...unit, cell: Math.floor(fit * pixelRatio) / pixelRatio };
      if (grid.cell >= shape.smallestCell && worthOf(grid) > worthOf(best)) best = grid;
    }
  }
  return best;
}

/**
 * @param {Grid} grid
 * @param {number} centreX
 * @param {number} centreY
 * @returns {Place[]}
 */
function placesOf(grid, centreX, centreY) {
  const { cell, shape, columns, count } = grid;
  return Array.from({ length: count }, (_, index) => ({
    x: Math.round(centreX - widthOf(grid) / 2 + (index % columns) * (shape.w + GAP) * cell),
    y: Math.round(
      centreY - heightOf(grid) / 2 + Math.floor(index / columns) * (shape.h + GAP) * cell,
    ),
    cell,
    shape,
  }));
}

/**
 * Places for boards that are all alike.
 * @param {number} count
 * @param {{w: number, h: number, pixelRatio: number}} stage
 */
export const equalPlaces = (count, stage) =>
  placesOf(bestGrid(count, stage), stage.w / 2, stage.h / 2);

/**
 * A large place, and then those of the crowd, which is beside it or below it.
 * @param {number} count with the large one
 * @param {{w: number, h: number, pixelRatio: number}} stage
 */
export function featuredPlaces(count, stage) {
  const splits = /** @type {const} */ (["w", "h"]).flatMap((axis) =>
    SHARES.map((share) => {
      const lengthOf = axis === "w" ? widthOf : heightOf;
      const main = bestGrid(1, { ...stage, [axis]: stage[axis] * share });
      const taken = lengthOf(main) + GAP * main.cell;
      const rest = { ...stage, [axis]: stage[axis] - taken };
      const crowd = bestGrid(count - 1, rest, main.cell * CROWD_SCALE);
      const start = (stage[axis] - taken - lengthOf(crowd)) / 2;
      const centres = [start + lengthOf(main) / 2, start + taken + lengthOf(crowd) / 2];
      return { axis, grids: [main, crowd], centres, worth: worthOf(main) ** 1.5 * worthOf(crowd) };
    }),
  );
  const { axis, grids, centres } = splits.reduce((a, b) => (b.worth > a.worth ? b : a));
  return grids.flatMap((grid, index) =>
    axis === "w"
      ? placesOf(grid, centres[index], stage.h / 2)
      : placesOf(grid, stage.w / 2, centres[index]),
  );
}
