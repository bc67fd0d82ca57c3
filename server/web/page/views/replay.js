// The link that saves a match's replay.

import { Failure, getFile } from "../common/api.js";
import { element } from "../common/dom.js";
import { sentence } from "../common/wording.js";

const MESSAGE_MS = 6000;
const KEEP_FILE_MS = 60_000;

/** @param {number} id */
const pathOf = (id) => `/api/replays/${id}`;

/** @param {string} text */
function complain(text) {
  const toast = element("p", { class: "card problem toast", role: "alert" }, text);
  document.body.append(toast);
  setTimeout(() => toast.remove(), MESSAGE_MS);
}

/**
 * A plain link could neither carry the server's password nor say why it failed.
 * @param {number} id
 * @param {AbortSignal} signal
 */
async function save(id, signal) {
  try {
    const { name = `linefall-${id}.lfreplay`, bytes } = await getFile(pathOf(id), signal);
    const href = URL.createObjectURL(bytes);
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(`The replay was not saved. ${sentence(error.message)}`);
  }
}

/**
 * @param {number} id the match's
 * @param {{label: string, style: string, signal: AbortSignal}} options
 */
export function replayLink(id, { label, style, signal }) {
  const href = pathOf(id);
  /** @param {Event} event */
  const click = (event) => {
    event.preventDefault();
    void save(id, signal);
  };
  return element(
    "a",
    { href, class: `button ${style}`, download: true, "data-key": href, click },
    label,
  );
}
