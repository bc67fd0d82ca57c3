// The routes of docs/http.md: their shapes, and requests that ask for the server's password.

import { recall } from "./memory.js";
import { renewServerPassword } from "./password.js";
import { translatedSentence, uncodedRefusal } from "./server_text.js";
import { tr, translatable } from "./translate.js";

/**
 * @typedef {object} RoomSummary
 * @property {string} name
 * @property {string} mode
 * @property {boolean} race
 * @property {string} phase
 * @property {number} players
 * @property {number} seats
 * @property {number} spectators
 * @property {boolean} standing
 * @property {string} title of a tournament's series; else empty
 *
 * @typedef {{rank: number, name: string, bot: boolean}} Ranked
 * @typedef {{score: number, lines: number, pieces: number, time: number}} Tally
 * @typedef {Ranked & Tally & {date: number, matchId?: number | null}} Best
 * @typedef {Ranked & {rating: number, deviation: number, provisional: boolean, matches: number, wins: number}} Rated
 *
 * @typedef {object} Outcome
 * @property {string | null} name
 * @property {boolean} claimed
 * @property {boolean} bot
 * @property {boolean} autoMode
 * @property {number} team
 * @property {number} place
 * @property {boolean} won
 * @property {string | null} ending
 * @property {number} attack
 * @property {number} sent
 * @property {number} received
 * @property {number} knockouts
 * @property {number | null} ratingChange
 *
 * @typedef {Outcome & Tally} MatchPlayer
 *
 * @typedef {object} Match
 * @property {number} id
 * @property {number} date
 * @property {string} mode
 * @property {"outlast" | "fastest" | "score"} objective
 * @property {number | null} seriesId
 * @property {number | null} tournamentId
 * @property {boolean} struck
 * @property {string} room
 * @property {boolean} rated
 * @property {string | null} unrankedBecause
 * @property {number} time
 * @property {number} playerCount
 * @property {boolean} replay
 * @property {MatchPlayer[]} players
 *
 * @typedef {{team: number, wins: number, players: {name: string | null, claimed: boolean}[]}} Side
 *
 * @typedef {object} Series
 * @property {number} date
 * @property {string} room
 * @property {number} firstTo
 * @property {number} winBy
 * @property {boolean} rankedSet
 * @property {boolean} scoreSet
 * @property {number | null} winner one of the sides
 * @property {Side[]} sides
 * @property {{matchId: number, winner: number | null}[]} rounds
 *
 * @typedef {object} Invitation
 * @property {string} link
 * @property {boolean} thisComputerOnly
 * @property {string[]} qrCode
 * @property {boolean} history
 *
 * @typedef {object} Profile
 * @property {string} name
 * @property {boolean} bot
 * @property {number} since
 * @property {number} matches
 * @property {number} wins
 * @property {Rated | null} rating
 * @property {Record<string, Best>} records
 * @property {{id: number, name: string, place: number, entrantCount: number, date: number}[]} tournaments
 *
 * @typedef {{name: string, description: string, messageOfTheDay: string, history: boolean}} About
 *
 * @typedef {object} Entrant
 * @property {string} name
 * @property {boolean} bot
 * @property {number} seed
 * @property {number | null} place
 * @property {boolean} checkedIn
 * @property {string} left why, or empty
 * @property {number} wins
 * @property {number} losses
 * @property {number} buchholz
 * @property {boolean} hadBye
 *
 * @typedef {object} Pairing a series of a tournament
 * @property {number} number
 * @property {"winners" | "losers" | "final" | "group"} stage
 * @property {number} round
 * @property {string} title
 * @property {string[]} players
 * @property {number[]} seeds
 * @property {number[]} wins
 * @property {string | null} winner
 * @property {number} firstTo
 * @property {string} state
 * @property {number[]} matchIds
 * @property {string | null} room
 *
 * @typedef {object} Tournament an element of the list lacks the last three
 * @property {number} id
 * @property {number} revision
 * @property {string} name
 * @property {string} format
 * @property {"open" | "running" | "finished"} state
 * @property {boolean} paused
 * @property {boolean} cancelled
 * @property {string | null} organiser
 * @property {number} date
 * @property {number | null} startsAt
 * @property {string} mode
 * @property {boolean} race
 * @property {string[]} changes
 * @property {number} firstTo
 * @property {number} finalsFirstTo
 * @property {number} rounds
 * @property {number} noShowSeconds
 * @property {number} entrantCount
 * @property {string | null} winner
 * @property {string | null} featured
 * @property {Entrant[]} entrants
 * @property {Pairing[]} series
 * @property {Pairing[]} bracket
 */

/** A phone that changes networks would otherwise wait for minutes. */
const LONGEST_WAIT_MS = 15_000;

export class Failure extends Error {
  /**
   * @param {number} status 0 if there was no answer
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** @param {number} status */
function meaningOf(status) {
  if (status === 404) return translatable("the server has no such thing");
  if (status === 429) return translatable("that was too much at once; wait a moment");
  return status >= 500
    ? translatable("the server cannot do that just now; try again later")
    : translatable("the server does not accept that value");
}

/** @returns {never} */
function unanswered() {
  throw new Failure(0, tr("the server does not answer"));
}

/**
 * @param {string} path
 * @param {AbortSignal} signal takes a password prompt away
 * @returns {Promise<Response>} a successful one; anything else throws a Failure
 */
async function request(path, signal) {
  const password = recall("serverPassword");
  const response = await fetch(path, {
    headers: password ? { Authorization: `Bearer ${encodeURIComponent(password)}` } : {},
    signal: AbortSignal.timeout(LONGEST_WAIT_MS),
  }).catch(unanswered);
  if (response.ok) return response;
  if (response.status === 401) {
    const renewed = !signal.aborted && (await renewServerPassword(password, signal));
    if (renewed) return request(path, signal);
    throw new Failure(401, tr("this server needs a password"));
  }
  // A proxy in front of the server has failures of its own, which are not JSON.
  const body = await response.json().catch(() => null);
  const why = body?.error
    ? ((await translatedSentence(body.sentence)) ??
      uncodedRefusal(meaningOf(response.status), body.error))
    : tr("the server answered {}", response.status);
  throw new Failure(response.status, why);
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export const getJson = async (path, signal) =>
  (await request(path, signal)).json().catch(unanswered);

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
export async function getFile(path, signal) {
  const response = await request(path, signal);
  const named = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/);
  return { name: named?.[1], bytes: await response.blob().catch(unanswered) };
}
