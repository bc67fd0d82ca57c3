// The files that the page keeps for the module, with no browser.

import assert from "node:assert/strict";
import { it } from "node:test";
import { viewerFileImports } from "../../server/web/page/game/storage.js";

/**
 * Asks to write a file as the module does, and returns the reasons that it is given.
 * @type {(path: string, text: string, setItem: (key: string, value: string) => void) => string[]}
 */
function write(path, text, setItem) {
  Object.defineProperty(globalThis, "localStorage", { value: { setItem }, configurable: true });
  const queued = [path, text];
  const take = () => queued.shift();
  /** @type {string[]} */
  const given = [];
  /** @type {any} */
  const runtime = { takeText: take, takeBytes: take, give: given.push.bind(given) };
  assert.equal(viewerFileImports(runtime).writeFileFails(), given.length > 0);
  return given;
}

it("keeps a drill that is saved from a replay in a page, and no other file", () => {
  const kept = new Map();
  assert.deepEqual(write("drills.toml", "[[drill]]", kept.set.bind(kept)), []);
  assert.deepEqual(write("settings.toml", "", kept.set.bind(kept)), []);
  assert.deepEqual([...kept], [["linefall/drills.toml", "[[drill]]"]]);
});

it("calls a file that cannot be saved by its name, which needs no translation", () => {
  const refuse = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  assert.deepEqual(write("drills.toml", "", refuse), [
    "cannot save drills.toml: this browser's storage is full",
  ]);
});
