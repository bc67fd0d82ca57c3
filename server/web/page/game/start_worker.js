// The page's end of worker.js.

/** @import {Reply, Request} from "./worker.js" */
import { translatable } from "../common/translate.js";

/**
 * @param {Request} first
 * @param {(reply: Reply) => void} hear
 * @param {AbortSignal} signal
 */
export function startWorker(first, hear, signal) {
  const worker = new Worker("/page/game/worker.js", { type: "module" });
  worker.onmessage = ({ data }) => signal.aborted || hear(data);
  worker.onerror = () =>
    signal.aborted ||
    hear({ problem: translatable("the sound and the bots have stopped. Reload the page") });
  signal.addEventListener("abort", () => worker.terminate());
  const ask = (/** @type {Request} */ request) => worker.postMessage(request);
  ask(first);
  return ask;
}
