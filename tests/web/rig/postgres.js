// A PostgreSQL server of a test's own, on loopback.

/** @import {AddressInfo} from "node:net" */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { eventually } from "./waiting.js";

const SCRIPT = fileURLToPath(new URL("../../support/postgres.sh", import.meta.url));

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * @param {import("node:test").TestContext} test
 * @returns {Promise<string>} its URL
 */
export async function startPostgres(test) {
  const folder = mkdtempSync(join(tmpdir(), "linefall-postgres-"));
  const port = await freePort();
  const child = spawn(SCRIPT, [folder, String(port)]);
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  test.after(async () => {
    child.kill("SIGQUIT");
    await closed;
    rmSync(folder, { recursive: true, force: true });
  });
  await eventually(() => assert.match(log, /ready to accept/));
  return `postgresql://postgres@127.0.0.1:${port}/postgres`;
}
