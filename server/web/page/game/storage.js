// The game's files. Settings, records and secrets are in localStorage, which every tab sees at once.
// Replays are in IndexedDB, so that they cannot crowd the others out.

/** @import {Imports, Runtime} from "./runtime.js" */
import { tr } from "../common/translate.js";

const PREFIX = "linefall/";
const REPLAYS = "replays";
const DRILLS = "drills.toml";
const DATABASE_VERSION = 1;

/** @typedef {{path: string, bytes: Uint8Array, savedAt: number}} Replay */

/** @param {string} path */
const isReplay = (path) => path.startsWith(`${REPLAYS}/`);

/** @type {(what: string, error: unknown) => string} */
function whyNotSaved(what, error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full
    ? tr("cannot save {}: this browser's storage is full", what)
    : tr("cannot save {}: this browser's storage is turned off for this page", what);
}

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open("linefall", DATABASE_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(REPLAYS, { keyPath: "path" });
  return answerTo(request);
}

/** @type {Map<string, string>} what the storage has refused lasts as long as the page */
const unsaved = new Map();

/** @param {string} path */
export function readText(path) {
  try {
    return unsaved.get(path) ?? localStorage.getItem(PREFIX + path);
  } catch {
    return null;
  }
}

/**
 * Throws if the storage refuses it.
 * @param {string} path
 * @param {string} text
 */
export function writeText(path, text) {
  unsaved.set(path, text);
  localStorage.setItem(PREFIX + path, text);
  unsaved.delete(path);
  // Otherwise a browser may delete the data of a site that is seldom visited.
  if (path === "secrets.txt") void navigator.storage?.persist?.();
}

/**
 * The module cannot wait for the database, so all replays are in memory too.
 * @param {(why: string) => void} complain
 */
function replayStore(complain) {
  /** @type {Map<string, Replay>} */
  const all = new Map();
  const database = openDatabase();
  async function readNew() {
    const store = (await database).transaction(REPLAYS).objectStore(REPLAYS);
    for (const path of await answerTo(store.getAllKeys())) {
      if (!all.has(String(path))) all.set(String(path), await answerTo(store.get(path)));
    }
  }
  // The player is told of a failure when there is a replay to keep.
  const refresh = () => void readNew().catch(() => {});
  refresh();
  addEventListener("focus", refresh); // Another tab may have added some.

  /** @param {(store: IDBObjectStore) => void} change */
  async function write(change) {
    const failed = (/** @type {unknown} */ error) =>
      complain(tr("{}. It lasts until you close the page", whyNotSaved(tr("the replay"), error)));
    try {
      const transaction = (await database).transaction(REPLAYS, "readwrite");
      transaction.onabort = () => failed(transaction.error);
      change(transaction.objectStore(REPLAYS));
    } catch (error) {
      failed(error);
    }
  }

  return {
    all,
    /** @param {Replay} replay */
    keep(replay) {
      all.set(replay.path, replay);
      void write((store) => store.put(replay));
    },
    /** @param {string} path */
    remove(path) {
      all.delete(path);
      void write((store) => store.delete(path));
    },
  };
}

/** @type {(runtime: Runtime, file: string | Uint8Array | null) => boolean} */
function giveIfFound(runtime, file) {
  if (file !== null) runtime.give(file);
  return file !== null;
}

/**
 * Keeps the module's next text under that path, or gives the module the reason why it cannot.
 * @type {(runtime: Runtime, path: string) => boolean}
 */
function writeTextFails(runtime, path) {
  try {
    writeText(path, runtime.takeText());
    return false;
  } catch (error) {
    runtime.give(whyNotSaved(path, error));
    return true;
  }
}

/**
 * For a page that only shows boards. It reads the player's settings, and keeps nothing but a drill
 * that they save from a replay's review.
 * @param {Runtime} runtime
 * @returns {Imports}
 */
export const viewerFileImports = (runtime) => ({
  readFile: () => giveIfFound(runtime, readText(runtime.takeText())),
  writeFileFails() {
    const path = runtime.takeText();
    if (path === DRILLS) return writeTextFails(runtime, path);
    runtime.takeBytes();
    return false;
  },
});

/**
 * @param {Runtime} runtime
 * @param {(why: string) => void} complain
 * @returns {Imports}
 */
export function fileImports(runtime, complain) {
  const replays = replayStore(complain);
  return {
    readFile() {
      const path = runtime.takeText();
      const file = isReplay(path) ? (replays.all.get(path)?.bytes ?? null) : readText(path);
      return giveIfFound(runtime, file);
    },
    writeFileFails() {
      const path = runtime.takeText();
      if (!isReplay(path)) return writeTextFails(runtime, path);
      replays.keep({ path, bytes: runtime.takeBytes(), savedAt: Date.now() });
      return false;
    },
    deleteFile: () => replays.remove(runtime.takeText()),
    listFiles() {
      const folder = `${runtime.takeText()}/`;
      const found = [...replays.all.values()].filter(({ path }) => path.startsWith(folder));
      for (const { path } of found.reverse().sort((a, b) => b.savedAt - a.savedAt))
        runtime.give(path);
      return found.length;
    },
  };
}
