// One board's snapshots, held back a little so that they are shown at the pace they were played.

/** @import {BoardEvent, BoardUpdate, Snapshot} from "./protocol.js" */

export const BUFFER_MS = 150;

/**
 * The quickest transit is forgotten at this fraction of board time, so that a board whose link has
 * become slower gets its buffer back.
 */
const FORGETTING = 0.1;

/** @typedef {Omit<Snapshot, "rows" | "keptRows"> & {stack: string[]}} View with the floor's row first */

/** @type {View} */
const EMPTY = {
  time: 0,
  phase: "PHASE_IDLE",
  stack: [],
  hold: "",
  holdUsed: false,
  previews: "",
  pending: [],
  clearingRows: [],
  stats: { score: "0", lines: 0, level: 1, pieces: 0, attack: 0 },
};

/** @param {View} view */
export const isRunning = ({ phase }) => phase === "PHASE_PLAYING" || phase === "PHASE_CLEARING";

export class RemoteBoard {
  /** What is shown now. It is replaced, and never changed. */
  view = EMPTY;
  /** The board's clock as it is shown, which runs on between snapshots. */
  time = 0;
  targetId = 0;

  #latest = EMPTY;
  /** @type {number | null} our clock less the board's, at the quickest that a snapshot came */
  #transit = null;
  /** @type {{due: number, view: View, events: BoardEvent[], targetId: number}[]} */
  #buffer = [];
  #finished = false;

  /**
   * @param {BoardUpdate} update
   * @param {number} now
   */
  receive({ snapshot, events, targetId }, now) {
    const { rows, keptRows, ...rest } = snapshot;
    const kept = Array.from({ length: keptRows }, (_, y) => this.#latest.stack[y] ?? "");
    const view = { ...rest, stack: [...kept, ...[...rows].reverse()] };
    let due = now;
    if (isRunning(view) && this.#transit !== null) {
      const forgotten = Math.max(view.time - this.#latest.time, 0) * FORGETTING;
      this.#transit = Math.min(this.#transit + forgotten, now - view.time);
      due = view.time + this.#transit + BUFFER_MS;
    } else {
      this.#transit = isRunning(view) ? now - view.time : null;
    }
    this.#latest = view;
    this.#buffer.push({ due, view, events, targetId });
  }

  /**
   * Shows what is due.
   * @param {number} now
   * @returns {BoardEvent[]} what happened on the way
   */
  play(now) {
    const happened = [];
    while (this.#buffer.length > 0 && (this.#finished || this.#buffer[0].due <= now)) {
      const [{ view, events, targetId }] = this.#buffer.splice(0, 1);
      this.time = isRunning(view) ? Math.max(this.time, view.time) : view.time;
      this.view = view;
      this.targetId = targetId;
      happened.push(...events);
    }
    if (this.#finished) {
      this.time = this.view.time;
    } else if (isRunning(this.view) && this.#transit !== null) {
      this.time = Math.max(this.time, now - this.#transit - BUFFER_MS);
    }
    return happened;
  }

  /** No more will come: the next `play` shows all that is held back, and the clock stops. */
  finish() {
    this.#finished = true;
  }
}
