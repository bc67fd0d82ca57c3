// The engine gives the same results in WebAssembly as in the server.

import assert from "node:assert/strict";
import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { WASI } from "node:wasi";
import { BIN, newFolder } from "./rig/programs.js";

it("ends the pinned match with its hash, and the released replay as it was recorded", async () => {
  const output = join(newFolder(), "output");
  const stdin = openSync(new URL("../formats/1/duel.lfreplay", import.meta.url), "r");
  const options = { version: "preview1", stdin, stdout: openSync(output, "w") };
  const wasi = new WASI(options);
  const module = readFileSync(
    process.env.LINEFALL_CHECKS ?? join(BIN, "../../browser/checks.wasm"),
  );
  const { instance } = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  wasi.start(instance);
  const { hash, pinnedHash, replayEndsAsRecorded } = JSON.parse(readFileSync(output, "utf8"));
  assert.equal(hash, pinnedHash);
  assert.equal(replayEndsAsRecorded, true);
});
