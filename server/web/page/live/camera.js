// Decides which board of a round is followed.

/** @import {Round, Seat} from "./round.js" */

/** The server sends up to this many boards at its full rate, so they can all be large. */
const MOST_EQUAL_BOARDS = 4;
const MOURNING_MS = 2000;

export class Camera {
  /** @type {Seat | null} null while all boards are shown alike */
  followed = null;

  /** @type {Round | null} */
  #round = null;
  #favourite;
  /** @type {number | null} */
  #moveOnAt = null;

  /** @param {string} favourite the name of the player to follow in each round, or empty */
  constructor(favourite) {
    this.#favourite = favourite.toLowerCase();
  }

  /** @param {Round | null} round */
  begin(round) {
    const seats = round?.seats ?? [];
    const favourite = seats.find((seat) => seat.name.toLowerCase() === this.#favourite);
    const crowded = seats.length > MOST_EQUAL_BOARDS;
    this.#round = round;
    this.#show(seats.length > 1 ? (favourite ?? (crowded ? seats[0] : null)) : null);
  }

  /**
   * The viewer's own choice. In a small round, choosing the followed board again shows all alike.
   * @param {Seat} seat
   */
  choose(seat) {
    const count = this.#round?.seats.length ?? 0;
    const letGo = count === 1 || (seat === this.followed && count <= MOST_EQUAL_BOARDS);
    this.#favourite = letGo ? "" : seat.name.toLowerCase();
    this.#show(letGo ? null : seat);
    if (seat.out) this.#moveOnAt = Infinity;
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const next = this.#nextAlive(direction);
    if (next) this.choose(next);
  }

  /**
   * Leaves a board that is knocked out, after a moment, for the one that did it.
   * @param {number} now
   */
  update(now) {
    const { followed } = this;
    if (!followed?.out || !this.#round) return;
    // A viewer who arrives late has seen nothing to mourn.
    this.#moveOnAt ??= now + (followed.board.time > 0 ? MOURNING_MS : 0);
    if (now < this.#moveOnAt) return;
    const victor = this.#round.seat(followed.knockedOutBy);
    const next = victor && !victor.out ? victor : this.#nextAlive(1);
    if (next) this.#show(next);
  }

  /** @param {Seat | null} seat */
  #show(seat) {
    this.followed = seat;
    this.#moveOnAt = null;
  }

  /** @param {1 | -1} direction */
  #nextAlive(direction) {
    const seats = [...(this.#round?.seats ?? [])];
    if (direction < 0) seats.reverse();
    const at = this.followed ? seats.indexOf(this.followed) : -1;
    return [...seats.slice(at + 1), ...seats.slice(0, Math.max(at, 0))].find((seat) => !seat.out);
  }
}
