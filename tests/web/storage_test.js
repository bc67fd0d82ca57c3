// The files that the page keeps for the module, with no browser.

import assert from "node:assert/strict";
import { it } from "node:test";
import { textFileImports } from "../../server/web/page/game/storage.js";

/**
 * Asks to write a file as the module does, and returns the reasons that it is given.
 * @type {(path: string, text: string, setItem: (key: string, value: string) => void) => string[]}
 */
function write(path, text, setItem) {
  Object.defineProperty(globalThis, "localStorage", { value: { setItem }, configurable: true });
  const queued = [path, text];
  /** @type {string[]} */
  const given = [];
  /** @type {any} */
  const runtime = { takeText: () => queued.shift(), give: given.push.bind(given) };
  assert.equal(textFileImports(runtime).writeFileFails(), given.length > 0);
  return given;
}

it("keeps a drill that is saved from a replay in a page", () => {
  const kept = new Map();
  assert.deepEqual(write("drills.toml", "[[drill]]", kept.set.bind(kept)), []);
  assert.deepEqual([...kept], [["linefall/drills.toml", "[[drill]]"]]);
});

it("calls a file that cannot be saved by its name, which needs no translation", () => {
  const refuse = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  assert.deepEqual(write("settings.toml", "", refuse), [
    "cannot save settings.toml: this browser's storage is full",
  ]);
});
