// Plays the game's sounds and its music. A browser allows that only after a key, a click or a tap.

import { startWorker } from "./start_worker.js";

const MUSIC = -1;
const FADE_SECONDS = 0.15;
const MOST_VOICES = 24;

export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {GainNode | null} */
  #effects = null;
  /** @type {GainNode | null} */
  #music = null;
  /** @type {Map<number, AudioBuffer>} */
  #buffers = new Map();
  #volumes = { effectsVolume: 0, musicVolume: 0 };
  #voices = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {AbortSignal} signal
   */
  constructor(module, signal) {
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.#wake(module, signal), { capture: true, signal });
    }
    signal.addEventListener("abort", () => void this.#context?.close());
  }

  /** @param {{effectsVolume: number, musicVolume: number}} volumes each from 0 to 100 */
  setVolumes(volumes) {
    this.#volumes = volumes;
    if (!this.#context || !this.#effects || !this.#music) return;
    this.#effects.gain.value = volumes.effectsVolume / 100;
    this.#music.gain.setTargetAtTime(
      volumes.musicVolume / 100,
      this.#context.currentTime,
      FADE_SECONDS,
    );
  }

  /** @type {(sound: number, pitch: number) => void} */
  play(sound, pitch) {
    const buffer = this.#buffers.get(sound);
    // What was started while the context rested would all be heard at once when it woke.
    if (
      !buffer ||
      !this.#effects ||
      this.#context?.state !== "running" ||
      this.#voices >= MOST_VOICES
    )
      return;
    const voice = new AudioBufferSourceNode(this.#context, { buffer, playbackRate: pitch });
    this.#voices++;
    voice.onended = () => this.#voices--;
    voice.connect(this.#effects);
    voice.start();
  }

  /** @type {(module: WebAssembly.Module, signal: AbortSignal) => void} */
  #wake(module, signal) {
    if (this.#context) return void (this.#context.state === "running" || this.#context.resume());
    if (typeof AudioContext === "undefined") return;
    const context = (this.#context = new AudioContext({ latencyHint: "interactive" }));
    const [effects, music] = [0, 0].map((gain) => new GainNode(context, { gain }));
    [this.#effects, this.#music] = [effects, music];
    effects.connect(context.destination);
    music.connect(context.destination);
    this.setVolumes(this.#volumes);

    const composing = new AbortController();
    signal.addEventListener("abort", () => composing.abort());
    const ask = startWorker(
      { module, synthesize: "effects" },
      ({ sound }) => {
        if (!sound) return;
        const buffer = new AudioBuffer({ length: sound.samples.length, sampleRate: sound.rate });
        buffer.copyToChannel(sound.samples, 0);
        this.#buffers.set(sound.number, buffer);
        if (sound.number !== MUSIC) return;
        composing.abort();
        const loop = new AudioBufferSourceNode(context, { buffer, loop: true });
        loop.connect(music);
        loop.start();
      },
      composing.signal,
    );
    ask({ synthesize: "music" });
  }
}
