// Gets a viewer into a room and keeps it there: hello, passwords, redirects and coming back.

/** @import {Redirect, Refusal, ServerMessage, Welcome} from "./protocol.js" */
import { recall, remember } from "../common/memory.js";
import { askPassword, renewServerPassword } from "../common/password.js";
import { Dialer, socketUrl } from "./dialer.js";
import { PROTOCOL_VERSION } from "./protocol.js";

const DEFAULT_NAME = "Viewer";
const JOIN_AGAIN_MS = 2500;
const PROMPT_REDIRECTS = 2;
const VOID_ROUND = {
  playerId: 0,
  name: "",
  text: "Part of the server has failed, so a round under way is void, and counts for nothing",
};
const CLOCK_SAMPLES = 8;
const PASSING_REFUSALS = ["FULL", "TOO_FAST", "TIMED_OUT", "UNAVAILABLE"].map(
  (name) => `ERROR_CODE_${name}`,
);

/**
 * The session goes on trying in every state but "stopped".
 * @typedef {object} Status
 * @property {"connecting" | "watching" | "reconnecting" | "missing" | "stopped"} state
 * @property {string} [why]
 *
 * @typedef {object} Listener
 * @property {(status: Status) => void} statusChanged
 * @property {(name: string) => void} welcomed
 * @property {() => void} entered the room's state follows, and what was known of it is stale
 * @property {(message: ServerMessage) => void} received
 */

// With this token the server knows each new session of this tab as the same guest. It is in storage
// only during a reload: a duplicated tab gets a copy of the storage, and would take this one's place.
let guestToken = recall("guestToken");
remember("guestToken", "");
addEventListener("pagehide", () => remember("guestToken", guestToken));
addEventListener("pageshow", () => remember("guestToken", ""));

export class Session {
  #room;
  #password;
  #listener;
  #signal;
  #dialer;
  #token = "";
  #welcomed = false;
  /** @type {object | null} the Join that a redirect has asked for */
  #nextJoin = null;
  #nodeLost = false;
  #sentServerPassword = "";
  #inRoom = false;
  /** @type {string[] | null} lines of chat that wait for a connection which is being made */
  #unsaid = null;
  #redirects = 0;
  #joinTimer = 0;
  /** @type {number[]} the server's clock less ours, each too low by its time in transit */
  #offsets = [];

  /**
   * @param {{room: string, password: string}} wanted
   * @param {Listener} listener
   * @param {AbortSignal} signal ends the session
   */
  constructor({ room, password }, listener, signal) {
    this.#room = room;
    this.#password = password;
    this.#listener = listener;
    this.#signal = signal;
    this.#dialer = new Dialer(`${location.origin.replace(/^http/, "ws")}/`, {
      opened: () => this.#greet(),
      received: (message) => this.#receive(message),
      lost: () => this.#report({ state: "reconnecting" }),
    });
    signal.addEventListener("abort", () => this.#hangUp());
  }

  connect() {
    this.#redirects = 0;
    this.#report({ state: "connecting" });
    this.#dialer.dial();
  }

  /**
   * A name is given in Hello, so this comes back as a new player.
   * @param {string} name
   */
  rename(name) {
    remember("chatName", name);
    this.#token = "";
    this.#hangUp();
    this.connect();
  }

  /**
   * @param {string} text
   * @returns {boolean} whether it is on its way
   */
  say(text) {
    this.#unsaid?.push(text);
    return this.#unsaid !== null || this.send({ say: { text } });
  }

  /**
   * @param {object} message a ClientMessage for the room
   * @returns {boolean} whether it was sent
   */
  send(message) {
    return this.#inRoom && this.#dialer.send(message);
  }

  /** @param {number} now */
  serverTime(now) {
    return now + Math.max(...this.#offsets);
  }

  #greet() {
    this.#welcomed = false;
    this.#sentServerPassword = recall("serverPassword");
    this.#dialer.send({
      hello: {
        protocolVersion: PROTOCOL_VERSION,
        kind: "CLIENT_KIND_VIEWER",
        name: recall("chatName") || DEFAULT_NAME,
        resumeToken: this.#token || guestToken,
        serverPassword: this.#sentServerPassword,
      },
    });
  }

  #join() {
    const join = { room: this.#room, password: this.#password, spectate: true, existingOnly: true };
    this.#dialer.send({ join: { ...(this.#nextJoin ?? join), password: this.#password } });
    this.#nextJoin = null;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.welcome) return this.#welcome(message.welcome);
    if (message.redirect) return this.#redirect(message.redirect);
    if (message.left) return this.#left(message.left.reason);
    if (message.ping) {
      this.#observe(message.ping.serverTime);
      this.#dialer.send({ pong: { serverTime: message.ping.serverTime } });
      return;
    }
    const { error } = message;
    if (error && (error.fatal || error.request === "hello" || error.request === "join")) {
      return this.#refused(error);
    }
    if (message.roomState && !this.#inRoom) {
      this.#redirects = 0;
      this.#dialer.resetBackoff();
      const unsaid = this.#unsaid ?? [];
      this.#listener.entered();
      this.#report({ state: "watching" });
      for (const text of unsaid) this.say(text);
      if (this.#nodeLost) this.#listener.received({ chat: VOID_ROUND });
      this.#nodeLost = false;
    }
    this.#listener.received(message);
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    this.#token = welcome.resumeToken;
    guestToken = welcome.guestToken ?? "";
    this.#welcomed = true;
    this.#nodeLost ||= welcome.nodeLost;
    this.#offsets = [];
    this.#observe(welcome.serverTime);
    this.#listener.welcomed(welcome.name);
    if (!welcome.resumed) this.#join();
  }

  /** @param {string} serverTime */
  #observe(serverTime) {
    this.#offsets = [...this.#offsets, Number(serverTime) - performance.now()].slice(
      -CLOCK_SAMPLES,
    );
  }

  /** @param {Redirect} redirect */
  #redirect({ url: address, join }) {
    const url = socketUrl(address);
    if (!url) return this.#stop("the server pointed to an address that makes no sense");
    if (this.#welcomed) this.#token = "";
    if (++this.#redirects > PROMPT_REDIRECTS) {
      // A node that has died is still named for a few seconds.
      this.#dialer.dialLater();
      return this.#report({ state: "reconnecting" });
    }
    this.#nextJoin = join ?? this.#nextJoin;
    this.#report({ state: "connecting" });
    this.#dialer.dial(url);
  }

  /** @param {string} reason empty if a resumed viewer was in no room */
  #left(reason) {
    if (reason) return this.#stop(reason);
    this.#report({ state: "connecting" });
    this.#join();
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const { code, message, request } = refusal;
    if (code === "ERROR_CODE_NO_SUCH_ROOM") {
      this.#redirects = 0;
      this.#dialer.resetBackoff();
      this.#report({ state: "missing" });
      this.#joinTimer = window.setTimeout(() => this.#join(), JOIN_AGAIN_MS);
    } else if (code === "ERROR_CODE_WRONG_PASSWORD") {
      void this.#askPassword(request === "join" ? "room" : "server");
    } else if (code === "ERROR_CODE_INVALID" && request === "hello" && recall("chatName")) {
      this.#listener.received({ error: refusal });
      this.rename("");
    } else if (PASSING_REFUSALS.includes(code)) {
      this.#dialer.dialLater();
      this.#report({ state: "reconnecting", why: message });
    } else {
      this.#stop(message);
    }
  }

  /** @param {"server" | "room"} what */
  async #askPassword(what) {
    this.#stop(`this ${what} needs a password`);
    const signal = this.#signal;
    if (what === "server") {
      if (!(await renewServerPassword(this.#sentServerPassword, signal))) return;
    } else {
      const password = await askPassword(what, { wasWrong: this.#password !== "", signal });
      this.#password = password ?? "";
      if (password === null) return;
    }
    if (!signal.aborted) this.connect();
  }

  /** @param {string} why */
  #stop(why) {
    this.#hangUp();
    this.#report({ state: "stopped", why });
  }

  #hangUp() {
    // The server would otherwise count this viewer for as long as it might come back.
    this.send({ leave: {} });
    clearTimeout(this.#joinTimer);
    this.#dialer.hangUp();
  }

  /** @param {Status} status */
  #report(status) {
    clearTimeout(this.#joinTimer);
    this.#inRoom = status.state === "watching";
    this.#unsaid = status.state === "connecting" ? (this.#unsaid ?? []) : null;
    if (status.state === "reconnecting") this.#redirects = 0;
    this.#listener.statusChanged(status);
  }
}
