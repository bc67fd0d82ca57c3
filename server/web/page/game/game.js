// Runs the module in an element: as the whole game, as the boards of a watched room, or as a replay.

/** @import {Imports} from "./runtime.js" */
/** @import {Report, State} from "./state.js" */
import { copyText } from "../common/clipboard.js";
import { element } from "../common/dom.js";
import { tr } from "../common/translate.js";
import { CannotStart, download } from "./download.js";
import { textImports } from "./fonts.js";
import { languageImports, offerLanguages } from "./languages.js";
import { startWorker } from "./start_worker.js";
import { listenToPointers } from "./pointers.js";
import { Runtime } from "./runtime.js";
import { socketImports } from "./sockets.js";
import { viewerFileImports } from "./storage.js";
import { pixelImports, webglImports } from "./surface.js";
import { upgradeWatch } from "./upgrades.js";
import { Widgets } from "./widgets.js";

const TICK_MS = 50;
/** The figures of a round change all the time, and nobody could listen to them any faster. */
const LIVE_OUTLINE_EVERY_MS = 1000;
const USUAL_WEIGHTS = ["balanced", "league", "versus", "score"];
const MOST_DENSITY = 3;
const FREQUENT_EVENTS = ["mouseMoved", "axisMoved", "wheelTurned"];

/**
 * @typedef {object} Setup
 * @property {"startGame" | "startWatching" | "startReplay"} start
 * @property {Record<string, string>} options
 * @property {Uint8Array} [replay]
 * @property {(module: WebAssembly.Module) => Imports} [imports] beyond those that all need
 * @property {(share: number) => void} [showProgress]
 * @property {AbortSignal} signal stops it
 */

/** It sends "frame" before each frame, "tick" after the clock has run, and "state" on a change. */
export class Game extends EventTarget {
  runtime = new Runtime();
  /** @type {State | null} */
  state = null;

  #area;
  #canvas = element("canvas", { "aria-hidden": "true" });
  #widgets;
  #handheld = matchMedia("(pointer: coarse)");
  #size = { width: 0, height: 0 };
  #pixelsOnly = false;
  #drawnAt = -Infinity;
  #outlinedAt = -Infinity;

  /** @param {HTMLElement} area */
  constructor(area) {
    super();
    this.#area = area;
    this.#widgets = new Widgets(area, {
      report: this.report,
      movesFocus: area.classList.contains("whole-page"),
    });
  }

  /**
   * Tells the module of an event, which acts at once and is drawn in the next frame.
   * @type {Report}
   */
  report = (event, at, ...values) => {
    this.runtime.call(event, at, ...values);
    if (FREQUENT_EVENTS.includes(event)) return;
    // A browser opens a phone's keyboard, or full screen, only from within an event.
    this.#readState();
    if (!this.state?.live) this.#readOutline();
  };

  /** @param {Setup} setup */
  async start({ start, options, replay, imports, showProgress = () => {}, signal }) {
    const downloading = download(showProgress);
    const { runtime } = this;
    const surface = webglImports(runtime, this.#canvas, {
      opaque: start !== "startWatching",
      signal,
    });
    this.#pixelsOnly = !surface;
    const { module, build } = await downloading;
    if (signal.aborted) return;
    const upgrades = upgradeWatch(build, () => this.state?.reloadLosesSomething ?? false);
    const ask = startWorker(
      { module, tickEvery: TICK_MS },
      ({ tick, advice, problem }) => {
        if (tick) this.#tick();
        if (advice) runtime.call("adviceReceived", advice);
        if (problem) runtime.call("showProblem", tr(problem));
      },
      signal,
    );
    await runtime.start(module, {
      ...(surface ?? pixelImports(runtime, this.#canvas)),
      ...textImports(runtime),
      ...languageImports(runtime),
      ...socketImports(runtime, { opened: upgrades.check, signal }),
      ...viewerFileImports(runtime),
      askWorker: () => ask({ question: runtime.takeBytes() }),
      copyText: () => this.#copy(runtime.takeText()),
      playSound() {},
      randomWord: () => crypto.getRandomValues(new Int32Array(1))[0],
      dateNow: Date.now,
      secondsAheadOfUtc: (date) => -60 * new Date(1000 * date).getTimezoneOffset(),
      ...imports?.(module),
    });
    await offerLanguages(runtime);
    if (signal.aborted) return; // Nothing would close a socket that was opened now.
    const all = { ...options, origin: location.origin, touch: this.#handheld.matches ? "yes" : "" };
    for (const [name, value] of Object.entries(all)) runtime.call("setOption", name, value);
    if (!runtime.call(start, performance.now(), ...(replay ? [replay] : []))) {
      throw new CannotStart(tr("The game cannot start: {}.", runtime.takeText()));
    }
    runtime.call("runClock", performance.now()); // It dials while the first frame is drawn.
    let hasPlayed = false;
    this.addEventListener("state", () => {
      upgrades.reloadIfDue();
      const { state } = this;
      hasPlayed ||= Boolean(state?.hasBoard || (state?.live && !state.expectsRound));
      // From then on the plain levels and the coach need no network. A round on the server has the
      // connection to itself.
      if (hasPlayed && !state?.boardIsRemote) ask({ wantsWeights: USUAL_WEIGHTS });
    });
    document.addEventListener("visibilitychange", () => document.hidden || upgrades.check(), {
      signal,
    });
    this.#show(signal);
  }

  /**
   * It waits until the module has returned, since copying causes events that may call the module.
   * @param {string} text
   */
  #copy(text) {
    queueMicrotask(() => {
      if (!copyText(text))
        this.runtime.call("showProblem", tr("this browser did not allow copying"));
    });
  }

  /** @param {AbortSignal} signal */
  #show(signal) {
    const area = this.#area;
    area.append(this.#canvas, this.#widgets.element);
    listenToPointers(area, this.#canvas, {
      report: this.report,
      fillsPage: area.classList.contains("whole-page"),
      signal,
    });
    this.#size = area.getBoundingClientRect();
    const observer = new ResizeObserver(([{ contentRect }]) => (this.#size = contentRect));
    observer.observe(area);
    signal.addEventListener("abort", () => observer.disconnect());
    const frame = () => {
      if (signal.aborted) return;
      this.#draw();
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  /** A hidden tab gets no frames, and its boards must go on. */
  #tick() {
    if (!this.#canvas.parentNode) return;
    if (performance.now() - this.#drawnAt > TICK_MS) {
      this.runtime.call("runClock", performance.now());
      this.#readState();
    }
    this.dispatchEvent(new Event("tick"));
  }

  #draw() {
    this.dispatchEvent(new Event("frame"));
    const canvas = this.#canvas;
    const density = Math.min(devicePixelRatio, this.#pixelsOnly ? 1 : MOST_DENSITY);
    const [width, height] = [this.#size.width, this.#size.height].map((length) =>
      Math.round(length * density),
    );
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#drawnAt = performance.now();
    this.runtime.call(
      "drawFrame",
      this.#drawnAt,
      width,
      height,
      density,
      this.#handheld.matches,
      this.#pixelsOnly,
    );
    this.#readState();
    if (!this.state?.live || this.#drawnAt - this.#outlinedAt > LIVE_OUTLINE_EVERY_MS)
      this.#readOutline();
  }

  #readState() {
    if (!this.runtime.call("newState")) return;
    this.state = JSON.parse(this.runtime.takeText());
    this.#outlinedAt = -Infinity;
    this.dispatchEvent(new Event("state"));
  }

  #readOutline() {
    this.#outlinedAt = this.state?.live ? performance.now() : -Infinity;
    if (!this.runtime.call("newOutline")) return;
    this.#widgets.show(JSON.parse(this.runtime.takeText()), this.#canvas.width / this.#size.width);
  }
}
