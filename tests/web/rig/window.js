// The desktop game in a real window, on an X server of its own, with real key presses.

/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { start } from "./programs.js";
import { eventually } from "./waiting.js";

/**
 * @param {TestContext} test
 * @returns {Promise<Record<string, string>>} the variables with which a program uses it
 */
export async function startDisplay(test) {
  const server = start(test, "/usr/bin/Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "640x480x24",
    "-nolisten",
    "tcp",
    "-noreset",
  ]);
  return { DISPLAY: `:${await server.line()}`, LP_NUM_THREADS: "0", ALSOFT_DRIVERS: "null" };
}

/**
 * @param {TestContext} test
 * @param {string[]} flags
 */
export async function openWindow(test, flags) {
  const variables = await startDisplay(test);
  start(test, "linefall", ["--mute", "--size", "640x480", ...flags], variables);
  const xdotool = async (/** @type {string[]} */ ...words) =>
    (
      await promisify(execFile)("xdotool", words, { env: { ...process.env, ...variables } })
    ).stdout.trim();
  const id = await eventually(() => xdotool("search", "--name", " - Linefall"));
  await xdotool("mousemove", "--window", id, "5", "5");
  return {
    press: (/** @type {string[]} */ ...keys) => xdotool("key", ...keys),
    /** @param {string} screen */
    reach: (screen) =>
      eventually(async () =>
        assert.equal(await xdotool("getwindowname", id), `${screen} - Linefall`),
      ),
  };
}
