// Keeps the player's attention: the tab's title, a screen that stays awake, and full screen.

/** @import {Game} from "../game/game.js" */
import { element } from "../common/dom.js";
import { tr } from "../common/translate.js";

/** @param {Game} game */
export function followGameInTitle(game) {
  function update() {
    if (!game.state) return;
    const { screen, room, hasBoard, live, keepsSeriesWaiting } = game.state;
    const call =
      hasBoard && live
        ? tr("▶ Your round has started")
        : keepsSeriesWaiting && tr("▶ Your series is waiting");
    const away = document.hidden || !document.hasFocus();
    document.title = [(away && call) || tr(screen), room, "Linefall"].filter(Boolean).join(" · ");
  }
  game.addEventListener("state", update);
  for (const change of ["focus", "blur", "visibilitychange"]) addEventListener(change, update);
}

/** A page with no HTTPS may not lock the screen, but a phone stays awake for a playing video. */
function videoLock() {
  const picture = element("canvas", { width: "2", height: "2" });
  const video = element("video", { class: "awake", playsinline: true, "aria-hidden": "true" });
  Object.assign(video, { muted: true, srcObject: picture.captureStream() });
  picture.getContext("2d")?.fillRect(0, 0, 2, 2);
  document.body.append(video);
  video.play().catch(() => {});
  return { release: () => video.remove() };
}

/** @param {Game} game */
export function stayAwakeForRounds(game) {
  /** @type {Promise<{release: () => unknown} | null> | null} */
  let lock = null;
  async function takeLock() {
    if (navigator.wakeLock) return navigator.wakeLock.request("screen");
    return matchMedia("(pointer: coarse)").matches ? videoLock() : null;
  }
  function update() {
    const wanted = !document.hidden && (game.state?.expectsRound || game.state?.live);
    if (wanted) {
      lock ??= takeLock().catch(() => null); // A phone that is saving power refuses.
    } else {
      void lock?.then((held) => held?.release());
      lock = null;
    }
  }
  game.addEventListener("state", update);
  document.addEventListener("visibilitychange", update);
}

/** @param {Game} game */
export function followFullScreenSetting(game) {
  const tell = () => game.runtime.call("setFullScreen", Boolean(document.fullscreenElement));
  let wanted = false;
  document.addEventListener("fullscreenchange", tell);
  game.addEventListener("state", async () => {
    if (!game.state || game.state.fullScreen === wanted) return;
    wanted = game.state.fullScreen;
    try {
      if (wanted) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      tell();
      game.runtime.call("showProblem", tr("this browser does not let the page fill the screen"));
    }
  });
}

/**
 * Ctrl turns a piece, and with W it closes the tab, which no page can prevent.
 * @param {Game} game
 */
export function warnOfClosingByMistake(game) {
  let turning = false;
  addEventListener("keydown", ({ ctrlKey, code }) => (turning = ctrlKey && code !== "KeyR"));
  addEventListener("keyup", ({ ctrlKey }) => (turning &&= ctrlKey));
  addEventListener("beforeunload", (event) => {
    if (turning && game.state?.hasBoard && game.state.live) event.preventDefault();
  });
}
