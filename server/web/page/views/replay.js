// A match's replay: played in the page, or saved as a file.

import { Failure, getFile } from "../common/api.js";
import { element, fill, saveAs } from "../common/dom.js";
import { tr } from "../common/translate.js";
import { sentence, sentences } from "../common/wording.js";
import { CannotStart } from "../game/download.js";
import { Game } from "../game/game.js";
import { listenToKeys } from "../game/keys.js";
import { Speaker } from "../game/speaker.js";

const MESSAGE_MS = 6000;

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
    saveAs(name, bytes);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(sentences(tr("The replay was not saved."), sentence(error.message)));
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

/**
 * @param {HTMLElement} area
 * @param {number} id
 * @param {AbortSignal} signal
 */
async function play(area, id, signal) {
  const game = new Game(area);
  const replay = new Uint8Array(await (await getFile(pathOf(id), signal)).bytes.arrayBuffer());
  await game.start({
    start: "startReplay",
    options: {},
    replay,
    signal,
    imports(module) {
      const speaker = new Speaker(module, signal);
      // It is heard only once the visitor has clicked on it, and it has no music.
      game.addEventListener("state", () =>
        speaker.setVolumes({ effectsVolume: game.state?.effectsVolume ?? 0, musicVolume: 0 }),
      );
      return {
        playSound: (sound, pitch) =>
          void (area.matches(":focus-within") && speaker.play(sound, pitch)),
      };
    },
  });
  listenToKeys(area, { report: game.report, isLive: () => false, ignored: ["Tab"], signal });
}

/**
 * @param {number} id the match's
 * @param {AbortSignal} signal
 */
export function replayPlayer(id, signal) {
  const area = element("div", {
    class: "game card replay-player",
    tabindex: "0",
    role: "group",
    "aria-label": tr("Replay"),
  });
  play(area, id, signal).catch((error) => {
    if (!(error instanceof Failure || error instanceof CannotStart)) throw error;
    area.className = "card problem";
    fill(area, sentences(tr("The replay cannot be played."), sentence(error.message)));
  });
  return area;
}
