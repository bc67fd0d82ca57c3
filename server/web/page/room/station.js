// One board on the stage, with its panels and name plate. It is the button that follows the board.

/** @import {Place} from "../draw/layout.js" */
/** @import {Box} from "../draw/tiles.js" */
/** @import {BoardEvent, Member, Rules} from "../live/protocol.js" */
/** @import {View} from "../live/remote_board.js" */
/** @import {Seat} from "../live/round.js" */
import { element, refill, tag, userText } from "../common/dom.js";
import { Effects } from "../draw/effects.js";
import { drawQueue } from "../draw/queue.js";
import { penOf } from "../draw/tiles.js";
import { COLUMNS, ROWS, drawWell, inDanger } from "../draw/well.js";
import { isRunning } from "../live/remote_board.js";
import { Callouts, jolt } from "./callouts.js";
import { figuresPanel } from "./figures.js";

/** In CSS pixels. */
const SMALLEST_DETAILED_CELL = 9;
const FIGURES_EVERY_MS = 100;

/**
 * @param {Box} box
 * @param {number} cell
 */
const scaled = ({ x, y, w, h }, cell) => ({
  x: Math.round(x * cell),
  y: Math.round(y * cell),
  w: Math.round(w * cell),
  h: Math.round(h * cell),
});

/**
 * @param {HTMLElement} part
 * @param {Box | undefined} box without one, the part is hidden
 */
function put(part, box) {
  part.hidden = !box;
  if (!box) return;
  const [left, top, width, height] = [box.x, box.y, box.w, box.h].map((length) => `${length}px`);
  Object.assign(part.style, { left, top, width, height });
}

export class Station {
  /** @type {Place | null} */
  #place = null;
  #rules;
  #pixelRatio = 1;
  #canvas = element("canvas");
  #plate = element("span", { class: "plate" });
  #stamp = element("span", { class: "stamp" });
  #figures;
  #callouts = new Callouts();
  #effects = new Effects();
  /** @type {View | null} null if the canvas is out of date whatever the view */
  #drawn = null;
  #drawnOut = false;
  #figuresAt = -Infinity;

  /**
   * @param {Seat} seat
   * @param {Rules} rules
   * @param {() => void} click
   */
  constructor(seat, rules, click) {
    this.seat = seat;
    this.#rules = rules;
    this.#figures = figuresPanel(rules.mode);
    this.element = element(
      "button",
      { type: "button", class: `station team-${seat.team}`, "aria-label": seat.name, click },
      this.#canvas,
      this.#figures.element,
      this.#plate,
      this.#stamp,
      this.#callouts.callout,
      this.#callouts.banner,
    );
  }

  /** The middle of the well, on the stage. */
  get centre() {
    if (!this.#place) return { x: 0, y: 0 };
    const { x, y, cell, shape } = this.#place;
    return { x: x + (shape.well.x + COLUMNS / 2) * cell, y: y + (shape.well.y - ROWS / 2) * cell };
  }

  /**
   * @param {Place} place
   * @param {number} pixelRatio
   */
  moveTo(place, pixelRatio) {
    const { x, y, cell, shape } = place;
    this.#place = place;
    this.#pixelRatio = pixelRatio;
    this.#drawn = null;
    this.#canvas.width = Math.ceil(shape.w * cell * pixelRatio);
    this.#canvas.height = Math.ceil(shape.h * cell * pixelRatio);
    this.element.dataset.shape = shape.name;
    this.element.title = shape.figures ? "" : this.seat.name;
    this.element.style.setProperty("--cell", `${cell}px`);
    const { width, height } = this.#canvas;
    put(this.element, { x, y, w: width / pixelRatio, h: height / pixelRatio });
    const well = scaled({ x: shape.well.x, y: shape.well.y - ROWS, w: COLUMNS, h: ROWS }, cell);
    put(this.#stamp, well);
    put(this.#callouts.banner, shape.callout && well);
    put(this.#callouts.callout, shape.callout && scaled(shape.callout, cell));
    put(this.#figures.element, shape.figures && scaled(shape.figures, cell));
    put(this.#plate, shape.plate && scaled(shape.plate, cell));
    // Words that had faded would show again, since an animation restarts when it is displayed.
    this.#callouts.callout.replaceChildren();
    this.#callouts.banner.replaceChildren();
  }

  /**
   * @param {Member | undefined} member missing once the player has left
   * @param {number} firstTo
   */
  label(member, firstTo) {
    const { name, knockouts } = this.seat;
    refill(
      this.#plate,
      userText(name),
      member?.bot && tag("Bot"),
      member?.autoMode && tag("Auto", "violet"),
      member?.away && tag("Away", "danger"),
      knockouts > 0 && tag(`${knockouts} K.O.`, "danger"),
      firstTo > 1 && tag(`${member?.wins ?? 0} / ${firstTo}`, "gold"),
    );
  }

  /**
   * @param {BoardEvent} event
   * @param {number} now
   */
  notice(event, now) {
    if (!this.#place?.shape.callout) return;
    this.#effects.notice(event, now);
    this.#callouts.notice(event);
    jolt(this.#canvas, event, this.#place.cell);
  }

  scoredKnockout() {
    if (this.#place?.shape.callout) this.#callouts.announce("K.O.", "danger");
  }

  /**
   * Redraws what has changed.
   * @param {number} now
   * @param {boolean} live false once the round is over or the connection is lost
   */
  draw(now, live) {
    if (!this.#place) return;
    const { view, time } = this.seat.board;
    const changed = view !== this.#drawn || this.#out !== this.#drawnOut;
    if (this.#place.shape.figures && (changed || now - this.#figuresAt >= FIGURES_EVERY_MS)) {
      this.#figuresAt = now;
      this.#figures.update(view.stats, time);
    }
    if (changed) {
      this.element.classList.toggle("out", this.#out);
      const paused = view.phase === "PHASE_PAUSED";
      refill(this.#stamp, paused ? "Paused" : this.#out && this.#rules.mode === "versus" && "K.O.");
    }
    const large = this.#place.shape.figures !== undefined;
    const stirring = view.lockAt !== undefined || view.pending.length > 0 || inDanger(view);
    if (changed || this.#effects.active || (large && live && isRunning(view) && stirring)) {
      this.#paint(this.#place, now);
    }
  }

  /** A solo board keeps its colours at the end. */
  get #out() {
    return this.seat.out && this.#rules.mode === "versus";
  }

  /**
   * @param {Place} place
   * @param {number} now
   */
  #paint({ shape, cell: cssCell }, now) {
    const { view, time } = this.seat.board;
    const cell = Math.round(cssCell * this.#pixelRatio);
    const well = {
      left: Math.round(shape.well.x * cell),
      floor: Math.round(shape.well.y * cell),
      cell,
      detailed: cssCell >= SMALLEST_DETAILED_CELL,
    };
    const pen = penOf(this.#canvas);
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (shape.hold && shape.next) {
      const places = { hold: scaled(shape.hold, cell), next: scaled(shape.next, cell), cell };
      drawQueue(pen, places, view, this.#rules);
    }
    const { team } = this.seat;
    drawWell(pen, well, { view, time, now, rules: this.#rules, team, out: this.#out });
    this.#effects.draw(pen, well, now);
    this.#drawn = view;
    this.#drawnOut = this.#out;
  }
}
