// The entry point of /play: the whole game, in the whole page.

import { setText } from "../common/dom.js";
import { chooseLanguage, languageChoice, loadLanguage } from "../common/language.js";
import { tr } from "../common/translate.js";
import { CannotStart, download } from "../game/download.js";
import { Game } from "../game/game.js";
import { listenToGamepads } from "../game/gamepads.js";
import { listenToKeys } from "../game/keys.js";
import { Speaker } from "../game/speaker.js";
import { fileImports } from "../game/storage.js";
import { followGameInHistory, optionsFromAddress } from "./address.js";
import {
  followFullScreenSetting,
  followGameInTitle,
  stayAwakeForRounds,
  warnOfClosingByMistake,
} from "./attention.js";
import { exchangeImports } from "./files.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { signal } = new AbortController();
const game = new Game(part("game"));

function describeScreen() {
  if (!game.state) return;
  const { screen, live, message } = game.state;
  part("loading").hidden = true;
  // A screen reader passes keys on only in an application.
  part("game").setAttribute("role", live ? "application" : "main");
  setText(part("screen"), tr(screen));
  setText(part("message"), message);
}

/** The player has chosen another language in the game's settings. */
async function followLanguageSetting() {
  if (!game.state || game.state.languageChoice === languageChoice) return;
  await chooseLanguage(game.state.languageChoice);
  game.dispatchEvent(new Event("state"));
}

function translateLoadingScreen() {
  const progress = document.getElementsByTagName("progress")[0];
  progress.setAttribute("aria-label", tr("Loading the game"));
  if (!progress.hidden) setText(part("progress-text"), tr("Loading Linefall…"));
  part("other-ways").firstElementChild?.replaceChildren(tr("Other ways to play here"));
  dispatchEvent(new CustomEvent("translated", { detail: tr }));
}

function listen() {
  const { report } = game;
  listenToKeys(window, { report, isLive: () => game.state?.live ?? false, signal });
  game.addEventListener("frame", listenToGamepads({ report, signal }));
  for (const change of ["focus", "blur", "visibilitychange"]) {
    addEventListener(change, ({ timeStamp }) =>
      report("focusChanged", timeStamp, change !== "blur" && !document.hidden),
    );
  }
}

/** @param {number} share */
const showProgress = (share) => void (document.getElementsByTagName("progress")[0].value = share);

try {
  // Starting the game tries again after a failure, and by then can tell of it in the right language.
  download(showProgress).catch(() => {});
  await loadLanguage();
  translateLoadingScreen();
  await game.start({
    start: "startGame",
    options: optionsFromAddress(game),
    signal,
    showProgress,
    imports(module) {
      const speaker = new Speaker(module, signal);
      game.addEventListener("state", () => game.state && speaker.setVolumes(game.state));
      return {
        ...fileImports(game.runtime, (why) => game.runtime.call("showProblem", why)),
        ...exchangeImports(game),
        playSound: (sound, pitch) => speaker.play(sound, pitch),
        quit: () => location.assign("/"),
      };
    },
  });
  game.addEventListener("state", describeScreen);
  game.addEventListener("state", followLanguageSetting);
  listen();
  followGameInHistory(game);
  followGameInTitle(game);
  followFullScreenSetting(game);
  stayAwakeForRounds(game);
  warnOfClosingByMistake(game);
  // Only a page that came over HTTPS has this.
  navigator.serviceWorker?.register("/service_worker.js", { scope: "/" }).catch(() => {});
} catch (error) {
  const detail =
    error instanceof CannotStart
      ? error.message
      : tr("This browser cannot run the game ({}).", String(error));
  dispatchEvent(new CustomEvent("cannotstart", { detail }));
}
