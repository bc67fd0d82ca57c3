// A WebSocket of JSON frames that comes back by itself when it is lost.

/** @import {ServerMessage} from "./protocol.js" */

const DEFAULT_PORT = 7420;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 8000;
/** The server pings every two seconds at most. A phone that changes networks sees no close. */
const LONGEST_SILENCE_MS = 10_000;

/**
 * The WebSocket URL of an address in any form that `--server` takes, or null if it is none.
 * @param {string} address
 */
export function socketUrl(address) {
  const bare = !address.includes("://");
  try {
    const url = new URL(bare ? `ws://${address}` : address.replace(/^http/i, "ws"));
    if (bare && !/:\d+(\/|$)/.test(address)) url.port = String(DEFAULT_PORT);
    const path = url.pathname.replace(/\/room\/.*/, "/");
    return /^wss?:$/.test(url.protocol) ? `${url.protocol}//${url.host}${path}` : null;
  } catch {
    return null;
  }
}

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: ServerMessage) => void} received
 * @property {() => void} lost
 */

export class Dialer {
  #home;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} home the URL to which it comes back, wherever it was sent since
   * @param {Listener} listener
   */
  constructor(home, listener) {
    this.#home = home;
    this.#listener = listener;
  }

  /** @param {string} url */
  dial(url = this.#home) {
    this.hangUp();
    /** @type {WebSocket} */
    let socket;
    try {
      socket = new WebSocket(url);
    } catch {
      // A page that came over HTTPS may not open a plain WebSocket.
      return this.#lose();
    }
    this.#socket = socket;
    this.#expectFrame();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#expectFrame();
      for (const message of JSON.parse(data).messages) {
        if (this.#socket === socket) this.#listener.received(message);
      }
    };
  }

  /**
   * @param {object} message a ClientMessage
   * @returns {boolean} whether there was a connection to send it on
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** The connection has proved useful, so the next loss starts from the shortest wait. */
  resetBackoff() {
    this.#failures = 0;
  }

  /** Closes the connection, and stays away until `dial`. */
  hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close(1000);
    this.#socket = null;
  }

  /** Closes the connection, and comes back after a wait that grows with each failure. */
  dialLater() {
    this.hangUp();
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    // The spread keeps a crowd from coming back to a restarted server all at once.
    this.#timer = window.setTimeout(() => this.dial(), wait * (0.5 + Math.random() / 2));
  }

  #expectFrame() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#lose(), LONGEST_SILENCE_MS);
  }

  #lose() {
    this.dialLater();
    this.#listener.lost();
  }
}
