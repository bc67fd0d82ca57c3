// Fetches and compiles the module, and loads its fonts.

import { tr } from "../common/translate.js";
import { loadFonts } from "./fonts.js";

/** @typedef {{build: string, files: Record<string, number>}} Build */

/** A reason that the visitor can be told as it is. */
export class CannotStart extends Error {}

/** @returns {never} */
function unreachable() {
  throw new CannotStart(
    tr("The game could not be downloaded. Check your network, and reload the page."),
  );
}

/** @type {(query?: string) => Promise<Build>} */
export const fetchBuild = async (query = "") => (await fetch(`/page/build.json${query}`)).json();

/**
 * @param {Response} response
 * @param {(bytes: number) => void} report
 */
async function countBytes(response, report) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let bytes = 0, part; !(part = await reader.read()).done;) {
    report((bytes += part.value.length));
  }
}

/** @param {(share: number) => void} showProgress */
async function downloadOnce(showProgress) {
  if (typeof WebAssembly === "undefined") {
    throw new CannotStart(
      tr("This browser cannot run the game: it has no WebAssembly, or has it turned off."),
    );
  }
  const fonts = loadFonts();
  const [response, build] = await Promise.all([fetch("/page/game.wasm"), fetchBuild()]).catch(
    unreachable,
  );
  if (response.status === 404) {
    throw new CannotStart(
      tr("This server was built without the game for browsers. The desktop game can join it."),
    );
  }
  if (!response.ok) unreachable();
  const size = build.files["game.wasm"];
  countBytes(response.clone(), (bytes) => showProgress(bytes / size)).catch(() => {});
  const module = await WebAssembly.compileStreaming(response).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) unreachable();
    throw new CannotStart(tr("This browser is too old to run the game. Please update it."));
  });
  await fonts;
  return { module, build: build.build };
}

/** @type {ReturnType<typeof downloadOnce> | null} */
let downloading = null;

/** @param {(share: number) => void} showProgress */
export function download(showProgress) {
  downloading ??= downloadOnce(showProgress).catch((error) => {
    downloading = null;
    throw error;
  });
  return downloading;
}
