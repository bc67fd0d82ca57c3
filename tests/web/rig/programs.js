// The real server and bots on loopback. They are stopped when their test ends, however it ends.

/** @import {ChildProcess} from "node:child_process" */
/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { LAN_HOST } from "./browser.js";

export const BIN =
  process.env.LINEFALL_BIN ?? fileURLToPath(new URL("../../../build/release/bin", import.meta.url));

/** A developer's own settings, such as a database, must not reach a program under test. */
const INHERITED = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("LINEFALL_")),
);

/** Where there is such a tool, a program ends with its test even if that is killed outright. */
const TETHER = existsSync("/usr/bin/setpriv") ? ["/usr/bin/setpriv", "--pdeathsig", "KILL"] : [];

/** Settings under which the bots' rounds end in seconds. */
export const SHORT_ROUNDS = { rules: { attackPercent: 400, startingGarbage: 15, garbageDelay: 0 } };

/** Holds the servers' data, the bots' secrets and the browser's downloads. */
const scratch = mkdtempSync(join(tmpdir(), "linefall-web-"));

/** @type {Set<ChildProcess>} */
const running = new Set();

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

export const newFolder = () => mkdtempSync(join(scratch, "test-"));

/**
 * @param {TestContext} test
 * @param {string} program
 * @param {string[]} words
 * @param {Record<string, string>} variables
 */
export function start(test, program, words, variables = {}) {
  const [command, ...rest] = [...TETHER, resolve(BIN, program), ...words];
  const child = spawn(command, rest, {
    env: { ...INHERITED, XDG_DATA_HOME: newFolder(), XDG_CONFIG_HOME: newFolder(), ...variables },
  });
  running.add(child);
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const closed = once(child, "close").then(() => running.delete(child));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function stop() {
    child.kill("SIGKILL");
    await closed;
    assert.doesNotMatch(errors, /Sanitizer|runtime error|Assertion/);
  }
  test.after(stop);
  return {
    stop,
    drain: () => child.kill("SIGTERM"),
    ended: closed,
    log: () => errors,
    async line() {
      const { done, value } = await lines.next();
      if (done) await closed.then(() => assert.fail(`${program} ended early: ${errors}`));
      return String(value);
    },
  };
}

/** @param {string[]} words */
export const runCli = (...words) =>
  execFileSync(join(BIN, "linefall-cli"), words, { encoding: "utf8" });

/**
 * @param {TestContext} test
 * @param {string} config the text of its configuration file
 */
export async function startServer(test, config = "") {
  const folder = newFolder();
  const words = ["--listen", "127.0.0.1:0", "--data-dir", folder];
  if (config) {
    writeFileSync(join(folder, "server.toml"), config);
    words.push("--config", join(folder, "server.toml"));
  }
  const server = start(test, "linefall-server", words);
  const address = (await server.line()).replace("listening on ws://", "");
  return {
    address,
    url: `http://${address}`,
    lanUrl: `http://${address.replace("127.0.0.1", LAN_HOST)}`,
    stop: server.stop,
    drain: server.drain,
    ended: server.ended,
    log: server.log,
    /**
     * @param {string} name
     * @param {Record<string, string | number | true | object>} options by their flags' names
     */
    bot(name, options) {
      const flags = Object.entries(options).flatMap(([flag, value]) => {
        if (value === true) return `--${flag}`;
        return [`--${flag}`, typeof value === "object" ? JSON.stringify(value) : String(value)];
      });
      const bot = start(test, "linefall-bot", [
        "play",
        "--json",
        "--server",
        address,
        "--name",
        name,
        ...flags,
      ]);
      return { stop: bot.stop, result: async () => JSON.parse(await bot.line()) };
    },
  };
}
