// A running copy of the game's WebAssembly module, and calls to and from it. client/browser/page.hpp
// is the other side.

/** @typedef {string | Uint8Array} Text */
/** @typedef {Record<string, (...numbers: number[]) => number | boolean | void>} Imports */

const CALENDAR_CLOCK = 0;
const BAD_DESCRIPTOR = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Runtime {
  /** @type {Record<string, any>} */
  #exports = {};
  /** @type {Uint8Array[]} what the module has given, and the page has not taken yet */
  #given = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {Imports} imports a worker needs none
   */
  async start(module, imports = {}) {
    /** @type {Record<string, Imports>} */
    const offered = {
      page: {
        ...imports,
        receiveText: (at, size) => void this.#given.push(this.bytesAt(at, size).slice()),
      },
      // The C library has no files and no environment here, and prints to the console.
      wasi_snapshot_preview1: {
        clock_time_get: (clock, _precision, at) => {
          const milliseconds = clock === CALENDAR_CLOCK ? Date.now() : performance.now();
          const nanoseconds = BigInt(Math.floor(milliseconds)) * 1_000_000n;
          new DataView(this.#exports.memory.buffer).setBigUint64(at >>> 0, nanoseconds, true);
          return 0;
        },
        environ_sizes_get: (count, size) => {
          this.numbersAt(count, 1)[0] = this.numbersAt(size, 1)[0] = 0;
          return 0;
        },
        fd_write: (_file, parts, count, written) => this.#print(parts, count, written),
      },
    };
    /** @type {Record<string, Imports>} */
    const linked = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (linked[from] ??= {})[name] = offered[from]?.[name] ?? (() => BAD_DESCRIPTOR);
    }
    this.#exports = (await WebAssembly.instantiate(module, linked)).exports;
    this.#exports._initialize();
  }

  /**
   * @param {string} name
   * @param {(number | boolean | Text)[]} values the texts are queued, and the rest are passed
   * @returns {number}
   */
  call(name, ...values) {
    const numbers = values.filter((value) => {
      if (typeof value === "number" || typeof value === "boolean") return true;
      this.give(value);
      return false;
    });
    return this.#exports[name](...numbers);
  }

  /** @param {Text} text */
  give(text) {
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    const at = this.#exports.queueText(bytes.length);
    this.bytesAt(at, bytes.length).set(bytes);
  }

  takeBytes() {
    return /** @type {Uint8Array<ArrayBuffer>} */ (this.#given.shift());
  }

  takeText() {
    return decoder.decode(this.takeBytes());
  }

  /**
   * A view of the module's memory. It is good only until the next call.
   * @param {number} at
   * @param {number} size
   */
  bytesAt(at, size) {
    return new Uint8Array(this.#exports.memory.buffer, at >>> 0, size);
  }

  /**
   * @param {number} at
   * @param {number} count
   */
  numbersAt(at, count) {
    return new Int32Array(this.#exports.memory.buffer, at >>> 0, count);
  }

  /** @type {(parts: number, count: number, written: number) => number} */
  #print(parts, count, written) {
    const places = this.numbersAt(parts, 2 * count);
    let [text, size] = ["", 0];
    for (let at = 0; at < places.length; at += 2) {
      text += decoder.decode(this.bytesAt(places[at], places[at + 1]));
      size += places[at + 1];
    }
    if (text.trim()) console.warn(text.trim());
    this.numbersAt(written, 1)[0] = size;
    return 0;
  }
}
