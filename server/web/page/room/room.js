// The page of one room: the module watches it and draws its boards, and this wires it to the rest.

/** @import {Watch} from "./state.js" */
/** @import {Visit} from "../main.js" */
import { element, refill, setTitle } from "../common/dom.js";
import { recall, remember, rememberRoomPassword } from "../common/memory.js";
import { askPassword, renewServerPassword } from "../common/password.js";
import { CannotStart } from "../game/download.js";
import { Game } from "../game/game.js";
import { chatPanel } from "./chat.js";
import { overlayFor } from "./overlay.js";
import { Surround } from "./surround.js";

const READ_EVERY_MS = 150;

/** @type {Watch} */
const CONNECTING = {
  state: "connecting",
  why: "",
  name: "",
  guestToken: "",
  room: null,
  round: null,
  featured: 0,
  messages: [],
};

// With this token the server knows each new session of this tab as the same guest. It is in storage
// only during a reload: a duplicated tab gets a copy of the storage, and would take this one's place.
let guestToken = recall("guestToken");
remember("guestToken", "");
addEventListener("pagehide", () => remember("guestToken", guestToken));
addEventListener("pageshow", () => remember("guestToken", ""));

class RoomPage {
  #name;
  #signal;
  #stage = element("div", { class: "game stage" });
  #game = new Game(this.#stage);
  #overlay = element("div", { class: "overlay", role: "status" });
  #chat;
  #surround;
  #watch = CONNECTING;
  #running = false;
  #told = "";
  #readAt = 0;
  /** The first is the one in use, and the rest are still to be tried. */
  #passwords;

  /**
   * @param {Visit} visit
   * @param {string[]} passwords
   */
  constructor({ name, bare, signal }, passwords) {
    this.#name = name;
    this.#signal = signal;
    this.#passwords = passwords;
    this.#chat = chatPanel({
      say: (text) => this.#say(text),
      rename: (chatName) => {
        remember("chatName", chatName);
        this.#call("rename", chatName);
      },
    });
    const theatre = element("div", { class: "theatre" }, this.#stage, this.#overlay);
    this.#surround = bare ? null : new Surround(name, { theatre, chat: this.#chat.element });
    this.element = this.#surround?.element ?? theatre;
    this.#show();
  }

  /** @param {{follow: string, bare: boolean}} wishes */
  async run({ follow, bare }) {
    const signal = this.#signal;
    const options = {
      room: this.#name,
      password: this.#passwords[0],
      serverPassword: recall("serverPassword"),
      name: recall("chatName"),
      guestToken,
      follow,
      bare: bare ? "yes" : "",
    };
    try {
      await this.#game.start({ start: "startWatching", options, signal });
    } catch (error) {
      if (!(error instanceof CannotStart)) throw error;
      this.#watch = { ...CONNECTING, state: "stopped", why: error.message };
      return this.#show();
    }
    this.#running = true;
    this.#game.addEventListener(
      "tick",
      () => performance.now() - this.#readAt > READ_EVERY_MS && this.#read(),
    );
    addEventListener(
      "pagehide",
      () => {
        this.#call("runClock", performance.now());
        this.#read();
        remember("guestToken", guestToken);
      },
      { signal },
    );
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /**
   * @param {string} name
   * @param {(number | string)[]} values
   */
  #call(name, ...values) {
    if (this.#running) this.#game.runtime.call(name, ...values);
  }

  /**
   * @param {string} text
   * @returns {boolean} whether the viewer is in the room, or on the way in
   */
  #say(text) {
    const present = ["watching", "connecting"].includes(this.#watch.state) || this.#chat.renaming();
    if (present) this.#call("say", text);
    return present && this.#running;
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target, altKey, ctrlKey, metaKey }) {
    if (target instanceof HTMLInputElement || altKey || ctrlKey || metaKey) return;
    if (key === "ArrowLeft") this.#call("followNext", -1);
    if (key === "ArrowRight") this.#call("followNext", 1);
  }

  #read() {
    this.#readAt = performance.now();
    const { runtime } = this.#game;
    runtime.call("watchState");
    const told = runtime.takeText();
    if (told === this.#told && this.#watch.messages.length === 0) return;
    const before = this.#watch.state;
    [this.#told, this.#watch] = [told, JSON.parse(told)];
    const { state, name, messages } = this.#watch;
    guestToken = this.#watch.guestToken || guestToken;
    for (const message of messages) this.#chat.hear(message);
    if (name) this.#chat.setName(name);
    if (state !== before && state !== "watching") this.#chat.interrupted();
    if (state !== before && state.startsWith("needs")) void this.#watchAgain();
    this.#show();
  }

  /** First asks for any password that is missing. */
  async #watchAgain() {
    const [signal, { state }] = [this.#signal, this.#watch];
    if (!this.#running) return location.reload();
    if (
      state === "needsServerPassword" &&
      !(await renewServerPassword(recall("serverPassword"), signal))
    )
      return;
    if (state === "needsRoomPassword") {
      const wasWrong = Boolean(this.#passwords.shift());
      const password = this.#passwords[0] ?? (await askPassword("room", { wasWrong, signal }));
      this.#passwords = [password ?? ""];
      if (password === null) return;
    }
    if (signal.aborted) return;
    this.#call("watchAgain", this.#passwords[0], recall("serverPassword"));
    this.#read();
  }

  #show() {
    const watch = this.#watch;
    if (watch.room?.name) rememberRoomPassword(watch.room.name, this.#passwords[0] ?? "");
    this.#overlay.dataset.state = watch.state;
    this.#stage.dataset.boards = String(watch.round?.boards.length ?? 0);
    refill(
      this.#overlay,
      overlayFor(watch, { name: this.#name, retry: () => void this.#watchAgain() }),
    );
    this.#surround?.show(watch, {
      password: this.#passwords[0] ?? "",
      choose: (id) => {
        this.#call("chooseBoard", id);
        this.#stage.scrollIntoView({ block: "nearest" });
      },
    });
  }
}

/**
 * A stream's overlay has no keyboard, so passwords may follow "#", which a browser never sends.
 * @param {Visit} visit
 */
export function roomView(visit) {
  // Someone who types a name such as easy#2 into the address starts its fragment by mistake.
  const [, suffix = "", fragment] = /** @type {string[]} */ (
    location.hash.match(/^(#\d+(?=$|[#&]))?[#&]?(.*)/)
  );
  const secrets = new URLSearchParams(fragment);
  const typed = new URLSearchParams(fragment.replaceAll("+", "%2B"));
  const serverPassword = secrets.get("serverPassword");
  if (serverPassword) remember("serverPassword", serverPassword);
  setTitle(visit.name);
  const page = new RoomPage(visit, [
    ...new Set([secrets, typed].map((each) => each.get("password") ?? "")),
  ]);
  const follow = visit.query.get("follow");
  void page.run({ follow: follow ? follow + suffix : "", bare: visit.bare });
  return page.element;
}
