// The page of one room: wires a session to the stage and to what surrounds it.

/** @import {RoomState, ServerMessage} from "../live/protocol.js" */
/** @import {Seat} from "../live/round.js" */
/** @import {Status} from "../live/session.js" */
/** @import {Visit} from "../main.js" */
import { element, refill, setTitle } from "../common/dom.js";
import { remember } from "../common/memory.js";
import { sentence } from "../common/wording.js";
import { Camera } from "../live/camera.js";
import { Round } from "../live/round.js";
import { Session } from "../live/session.js";
import { chatPanel } from "./chat.js";
import { overlayFor } from "./overlay.js";
import { Stage } from "./stage.js";
import { Surround } from "./surround.js";

const HIDDEN_PLAY_EVERY_MS = 1000;

class RoomPage {
  #name;
  #session;
  #camera;
  #stage;
  #chat;
  #surround;
  #overlay = element("div", { class: "overlay", role: "status" });

  /** @type {Status} */
  #status = { state: "connecting" };
  /** @type {RoomState | null} */
  #room = null;
  /** @type {Round | null} */
  #round = null;
  /** @type {Seat | null} whom the server was last told that we follow */
  #followed = null;
  #countdown = 0;
  /** Something other than a board has changed since the last frame. */
  #stale = true;

  /**
   * @param {Visit} visit
   * @param {string} password
   */
  constructor({ name, query, bare, signal }, password) {
    this.#name = name;
    this.#camera = new Camera(query.get("follow") ?? "");
    this.#stage = new Stage((seat) => this.#camera.choose(seat), signal);
    this.#chat = chatPanel({
      say: (text) => this.#session.say(text),
      rename: (chatName) => this.#session.rename(chatName),
    });
    this.#session = new Session(
      { room: name, password },
      {
        statusChanged: (status) => this.#statusChanged(status),
        welcomed: (chatName) => this.#chat.setName(chatName),
        entered: () => this.#begin(null),
        received: (message) => this.#receive(message),
      },
      signal,
    );
    const theatre = element("div", { class: "theatre" }, this.#stage.element, this.#overlay);
    this.#surround = bare ? null : new Surround(name, { theatre, chat: this.#chat.element });
    this.element = this.#surround?.element ?? theatre;
  }

  /** @param {AbortSignal} signal */
  run(signal) {
    const frame = () => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      this.#draw(performance.now());
    };
    requestAnimationFrame(frame);
    const timer = setInterval(() => this.#stage.play(performance.now()), HIDDEN_PLAY_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("keydown", (event) => this.#press(event), { signal });
    this.#session.connect();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target, altKey, ctrlKey, metaKey }) {
    if (target instanceof HTMLInputElement || altKey || ctrlKey || metaKey) return;
    if (key === "ArrowLeft") this.#camera.step(-1);
    if (key === "ArrowRight") this.#camera.step(1);
  }

  /** @param {Status} status */
  #statusChanged(status) {
    this.#status = status;
    this.#stale = true;
    if (status.state !== "watching") this.#round?.freeze();
    if (status.state === "missing" || status.state === "stopped") {
      this.#room = null;
      this.#begin(null);
    }
  }

  /** @param {Round | null} round */
  #begin(round) {
    this.#round = round;
    this.#camera.begin(round);
    this.#stage.begin(round);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const { roomState, roundStarted, roundEnded, attackSent, knockedOut, chat, error } = message;
    if (roomState) this.#room = roomState;
    if (roundStarted) this.#begin(new Round(roundStarted));
    this.#round?.receive(message, performance.now());
    if (attackSent) this.#stage.fly(attackSent);
    if (knockedOut) this.#stage.knockOut(knockedOut);
    if (roundEnded && this.#round) this.#surround?.showResult(roundEnded, this.#round.rules.mode);
    if (chat) this.#chat.hear(chat);
    if (error) this.#chat.complain(sentence(error.message));
    if (roomState || roundStarted || roundEnded || knockedOut) this.#stale = true;
  }

  /** @param {number} now */
  #draw(now) {
    const round = this.#round;
    this.#stage.play(now);
    this.#camera.update(now);
    const { followed } = this.#camera;
    if (followed !== this.#followed) {
      this.#followed = followed;
      this.#session.send({ follow: { playerId: followed?.id ?? 0 } });
      this.#stale = true;
    }
    const live = round !== null && !round.result && this.#status.state === "watching";
    const left = live && round.time === 0 ? round.startsAt - this.#session.serverTime(now) : 0;
    const countdown = Math.max(Math.ceil(left / 1000), 0);
    if (this.#stale || countdown !== this.#countdown) {
      this.#stale = false;
      this.#countdown = countdown;
      this.#showState();
    }
    this.#stage.draw(now, { followed, live });
    this.#surround?.showClock(round);
  }

  #showState() {
    const [room, round] = [this.#room, this.#round];
    this.#overlay.dataset.state = this.#status.state;
    refill(
      this.#overlay,
      overlayFor({
        name: this.#name,
        status: this.#status,
        room,
        round,
        countdown: this.#countdown,
        retry: () => this.#session.connect(),
      }),
    );
    if (room) this.#stage.label(room);
    this.#surround?.showRoom(
      room && { room, round, followed: this.#followed, choose: (id) => this.#choose(id) },
    );
  }

  /** @param {number} id */
  #choose(id) {
    const seat = this.#round?.seat(id);
    if (!seat) return;
    this.#camera.choose(seat);
    this.#stage.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A stream's overlay has no keyboard, so passwords may follow "#", which a browser never sends.
 * @param {Visit} visit
 */
export function roomView(visit) {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const serverPassword = secrets.get("serverPassword");
  if (serverPassword) remember("serverPassword", serverPassword);
  setTitle(visit.name);
  const page = new RoomPage(visit, secrets.get("password") ?? "");
  page.run(visit.signal);
  return page.element;
}
