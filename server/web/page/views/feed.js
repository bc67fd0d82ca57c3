// A part of a view that shows a route's answer, keeps it fresh, and says what is wrong otherwise.

/** @import {Child} from "../common/dom.js" */
import { Failure, getJson } from "../common/api.js";
import { button, element, refill } from "../common/dom.js";
import { tr } from "../common/translate.js";
import { sentence } from "../common/wording.js";

const REFRESH_MS = 10_000;
const RETRY_MS = 3000;

/**
 * @template Answer
 * @param {object} source
 * @param {string | (() => Promise<Answer>)} source.path or what gets an answer from several routes
 * @param {AbortSignal} source.signal
 * @param {number} [source.every] milliseconds between requests, or Infinity for only one
 * @param {(why: string) => Child} [source.missing] what stands for a bad or unknown name
 * @param {(answer: Answer) => Child} show
 */
export function feed({ path, signal, every = REFRESH_MS, missing }, show) {
  const problem = element("div", { role: "status" });
  const content = element("div", { "aria-busy": "true" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {number} wait */
  function loadAfter(wait) {
    clearTimeout(timer);
    if (wait === Infinity) return;
    // A hidden page gets no frames, so it asks for nothing until it is seen again.
    timer = setTimeout(() => requestAnimationFrame(() => signal.aborted || load()), wait);
  }

  /** @param {Failure} failure */
  function fail({ status, message, passing }) {
    const why = sentence(message);
    if (missing && (status === 400 || status === 404)) {
      refill(problem);
      return refill(content, missing(why));
    }
    const remedy = passing ? " " + tr("Trying again…") : button(tr("Try again"), retry);
    refill(problem, element("p", { class: "card problem" }, why, remedy));
    if (passing) loadAfter(RETRY_MS);
  }

  function retry() {
    refill(problem);
    void load();
  }

  async function load() {
    try {
      const answer = await (typeof path === "string" ? getJson(path, signal) : path());
      if (signal.aborted) return;
      refill(problem);
      refill(content, show(answer));
      loadAfter(every);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (!signal.aborted) fail(error);
    } finally {
      content.removeAttribute("aria-busy");
    }
  }

  addEventListener("stale", load, { signal }); // The visitor has just changed something.
  void load();
  return element("div", { class: "feed" }, problem, content);
}
