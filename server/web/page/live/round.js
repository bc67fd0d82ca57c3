// A round as a viewer knows it: its entrants, their boards, who is out, and the result.

/** @import {Entrant, RoundEnded, RoundStarted, ServerMessage} from "./protocol.js" */
import { RemoteBoard } from "./remote_board.js";

export class Seat {
  board = new RemoteBoard();
  knockouts = 0;
  /** @type {number | null} who knocked this board out, where 0 is nobody */
  knockedOutBy = null;

  /** @param {Entrant} entrant */
  constructor({ playerId, name, team }) {
    this.id = playerId;
    this.name = name;
    this.team = team;
  }

  get out() {
    return this.knockedOutBy !== null || this.board.view.phase === "PHASE_GAMEOVER";
  }
}

export class Round {
  /** @type {RoundEnded | null} */
  result = null;
  #byId;

  /** @param {RoundStarted} started */
  constructor({ round, startsAt, rules, entrants }) {
    this.number = round;
    this.startsAt = Number(startsAt);
    this.rules = rules;
    this.seats = entrants.map((entrant) => new Seat(entrant)).sort((a, b) => a.team - b.team);
    this.#byId = new Map(this.seats.map((seat) => [seat.id, seat]));
  }

  /** @param {number | null} id */
  seat(id) {
    return this.#byId.get(id ?? 0);
  }

  /** The time on the board that has played longest. */
  get time() {
    return Math.max(0, ...this.seats.map((seat) => seat.board.time));
  }

  /**
   * @param {ServerMessage} message
   * @param {number} now
   */
  receive({ boardUpdate, knockedOut, roundEnded }, now) {
    if (boardUpdate) this.seat(boardUpdate.playerId)?.board.receive(boardUpdate, now);
    if (knockedOut) {
      const [loser, winner] = [this.seat(knockedOut.playerId), this.seat(knockedOut.byId)];
      if (loser) loser.knockedOutBy = knockedOut.byId;
      if (winner) winner.knockouts++;
    }
    if (roundEnded?.round === this.number) {
      this.result = roundEnded;
      this.freeze();
    }
  }

  /** Stops the boards where they are. */
  freeze() {
    for (const seat of this.seats) seat.board.finish();
  }
}
