// What a board's events leave on its canvas for a moment: trails, flashes, sparks and points.

/** @import {BoardEvent, Cleared, Locked} from "../live/protocol.js" */
/** @import {Pen} from "./tiles.js" */
/** @import {Well} from "./well.js" */
import { grouped } from "../common/wording.js";
import { DISPLAY_FONT, PIECES, WHITE, colourOf, faded, reducedMotion } from "./theme.js";
import { downwards } from "./tiles.js";
import { COLUMNS, cellsOf, cornerOf } from "./well.js";

const MOST_EFFECTS = 240;
/** In cells a second, each second. */
const GRAVITY = 22;

/** @typedef {(pen: Pen, well: Well, progress: number) => void} Painter */

/**
 * @param {number} least
 * @param {number} most
 */
const between = (least, most) => least + Math.random() * (most - least);

export class Effects {
  /** @type {{from: number, length: number, paint: Painter}[]} */
  #running = [];
  #lastLock = { x: COLUMNS / 2, y: 0 };

  get active() {
    return this.#running.length > 0;
  }

  /**
   * @param {BoardEvent} event
   * @param {number} now
   */
  notice({ locked, cleared }, now) {
    if (reducedMotion.matches) return;
    if (locked) this.#locked(locked, now);
    if (cleared) this.#cleared(cleared, now);
  }

  /**
   * @param {Pen} pen
   * @param {Well} well
   * @param {number} now
   */
  draw(pen, well, now) {
    this.#running = this.#running.filter(({ from, length }) => now < from + length);
    pen.save();
    pen.globalCompositeOperation = "lighter";
    for (const { from, length, paint } of this.#running) {
      paint(pen, well, Math.max(now - from, 0) / length);
    }
    pen.restore();
  }

  /**
   * @param {number} from
   * @param {number} length
   * @param {Painter} paint
   */
  #add(from, length, paint) {
    if (this.#running.push({ from, length, paint }) > MOST_EFFECTS) this.#running.shift();
  }

  /**
   * @param {Locked} locked
   * @param {number} now
   */
  #locked({ placement, cause, dropDistance, lines, points }, now) {
    this.#lastLock = placement;
    const cells = cellsOf(placement);
    const colour = colourOf(placement.piece);
    const fall = cause === "LOCK_CAUSE_HARD_DROP" ? Math.min(dropDistance, 8) : 0;
    const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y > cell.y));
    this.#add(now, 260, (pen, well, progress) => {
      for (const { x, y } of fall > 0 ? tops : []) {
        const [left, bottom] = cornerOf(well, x, y);
        const top = bottom - fall * well.cell * (1 - progress);
        const bright = faded(colour, 0.3 * (1 - progress));
        pen.fillStyle = downwards(pen, top, bottom, faded(colour, 0), bright);
        pen.fillRect(left, top, well.cell, bottom - top);
      }
      pen.fillStyle = faded(WHITE, 0.4 * (1 - progress));
      for (const { x, y } of lines === 0 ? cells : []) {
        pen.fillRect(...cornerOf(well, x, y), well.cell, well.cell);
      }
    });
    if (points > 0) this.#popUp(points, now);
  }

  /**
   * @param {Cleared} cleared
   * @param {number} now
   */
  #cleared({ rows, points }, now) {
    this.#add(now, 300, (pen, well, progress) => {
      pen.fillStyle = faded(WHITE, 0.7 * (1 - progress));
      for (const y of rows) {
        const [left, top] = cornerOf(well, 0, y - progress / 2);
        pen.fillRect(left, top, COLUMNS * well.cell, well.cell * (1 - progress));
      }
    });
    for (const y of rows) {
      for (let x = 0.5; x < COLUMNS; x += 0.75) this.#spark(x, y, now);
    }
    this.#popUp(points, now);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} now
   */
  #spark(x, y, now) {
    const [across, up] = [(x - COLUMNS / 2) * between(0.2, 1), between(2, 12)];
    const [length, size] = [between(450, 850), between(0.12, 0.3)];
    const colour = colourOf(PIECES[Math.floor(between(0, PIECES.length))]);
    this.#add(now, length, (pen, well, progress) => {
      const seconds = (progress * length) / 1000;
      const height = y - 0.5 + (up - (GRAVITY * seconds) / 2) * seconds;
      const side = size * well.cell;
      pen.fillStyle = faded(colour, 1 - progress * progress);
      pen.fillRect(...cornerOf(well, x + across * seconds, height), side, side);
    });
  }

  /**
   * @param {number} points
   * @param {number} now
   */
  #popUp(points, now) {
    const x = Math.min(Math.max(this.#lastLock.x + 0.5, 1.5), COLUMNS - 1.5);
    const { y } = this.#lastLock;
    const text = `+${grouped(points)}`;
    this.#add(now, 900, (pen, well, progress) => {
      if (!well.detailed) return;
      pen.font = `700 ${Math.round(well.cell * 0.7)}px ${DISPLAY_FONT}`;
      pen.textAlign = "center";
      pen.fillStyle = faded(WHITE, 2 * (1 - progress));
      pen.fillText(text, ...cornerOf(well, x, y + 1 + 2 * Math.sqrt(progress)));
    });
  }
}
