// The parts of the page that need no browser: quoting, wording and what is preloaded.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { it } from "node:test";
import { quoted } from "../../server/web/page/common/command.js";
import { clockText, signed } from "../../server/web/page/common/wording.js";

it("quotes a room's name so that a shell gets it back as one word", () => {
  for (const name of [
    "club",
    "friday night",
    "it's",
    "$(echo no) `echo no`",
    'a"b\\',
    "*",
    "#1; echo",
  ]) {
    assert.equal(
      execFileSync("sh", ["-c", `printf '[%s]' ${quoted(name)}`], { encoding: "utf8" }),
      `[${name}]`,
    );
  }
});

it("never rounds a time up, and signs a change of rating", () => {
  assert.deepEqual(
    [clockText(59_999), clockText(59_999, 1), clockText(60_007, 3)],
    ["0:59", "0:59.9", "1:00.007"],
  );
  assert.deepEqual([162.3, -162.3].map(signed), ["+162", "−162"]);
});

it("preloads each module of the game, since one that it does not waits behind the whole download", () => {
  /** @param {string} path */
  const read = (path) => readFileSync(new URL(`../../server/web${path}`, import.meta.url), "utf8");
  /** @type {(text: string, pattern: RegExp) => string[]} */
  const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const modules = new Set(["/page/play/main.js"]);
  for (const path of modules) {
    for (const imported of found(read(path), /^(?:import .*|\}) from "(.*)";$/gm))
      modules.add(posix.join(path, "..", imported));
  }
  const named = found(read("/page/play.html"), /(?:"modulepreload" href|"module" src)="(.*)"/g);
  assert.deepEqual(named.sort(), [...modules].sort());
});
