// Runs in a worker, with a copy of the module of its own: it thinks for auto-players, synthesizes
// sounds, and keeps time. A worker's timers are not slowed in a hidden tab.

import { translatable } from "../common/translate.js";
import { Runtime } from "./runtime.js";

/**
 * @typedef {object} Request
 * @property {WebAssembly.Module} [module] comes first
 * @property {number} [tickEvery] milliseconds
 * @property {string[]} [wantsWeights] to fetch ahead of need
 * @property {Uint8Array} [question]
 * @property {"effects" | "music"} [synthesize]
 *
 * @typedef {object} Reply
 * @property {boolean} [tick]
 * @property {Uint8Array} [advice]
 * @property {string} [problem]
 * @property {{number: number, rate: number, samples: Float32Array<ArrayBuffer>}} [sound] music is number -1
 */

const RETRY_MS = 3000;
const runtime = new Runtime();
/** @type {Promise<void>} */
let started;
/** @type {Map<string, Promise<void>>} by name */
const weights = new Map();

/** @param {Reply} reply */
const answer = (reply) =>
  postMessage(reply, { transfer: reply.sound ? [reply.sound.samples.buffer] : [] });

/** @param {string} name */
async function loadWeights(name) {
  const response = await fetch(`/page/${name}.bin`);
  if (!response.ok) throw new Error(response.statusText);
  runtime.call("setWeights", name, new Uint8Array(await response.arrayBuffer()));
}

/** @param {string} name */
async function hasWeights(name) {
  if (!weights.has(name)) weights.set(name, loadWeights(name));
  return weights.get(name)?.then(
    () => true,
    () => (weights.delete(name), false),
  );
}

/** @param {Uint8Array} question */
async function think(question) {
  runtime.call("weightsFor", question);
  const name = runtime.takeText();
  for (let tries = 0; name && !(await hasWeights(name)); tries++) {
    if (tries === 0)
      answer({
        problem: translatable(
          "the bots wait for a download from the server, which does not answer",
        ),
      });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  runtime.call("think", question);
  answer({ advice: runtime.takeBytes() });
}

/** @type {(sound: number, number: number) => void} */
function synthesize(sound, number) {
  const rate = runtime.call("synthesize", sound);
  const samples = new Float32Array(new Int16Array(runtime.takeBytes().buffer)).map(
    (value) => value / 32768,
  );
  answer({ sound: { number, rate, samples } });
}

/** @param {MessageEvent<Request>} event */
onmessage = async ({ data: request }) => {
  if (request.tickEvery) setInterval(() => answer({ tick: true }), request.tickEvery);
  if (request.module) started = runtime.start(request.module);
  await started;
  for (const name of request.wantsWeights ?? []) await hasWeights(name);
  if (request.question) await think(request.question);
  if (request.synthesize === "music") synthesize(runtime.call("soundCount"), -1);
  if (request.synthesize === "effects") {
    for (let sound = 0; sound < runtime.call("soundCount"); sound++) synthesize(sound, sound);
  }
};
