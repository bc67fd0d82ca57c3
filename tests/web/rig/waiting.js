// Waits for conditions, rather than for time to pass.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Long enough for sanitized programs on a busy machine. Only a failure takes this long. */
export const PATIENCE_MS = 1000 * Number(process.env.LINEFALL_PATIENCE ?? 180);
const POLL_MS = 50;

/**
 * Runs a check until it no longer throws.
 * @template Value
 * @param {() => Value | Promise<Value>} check
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(POLL_MS);
    }
  }
}

/**
 * Waits until the elements have these texts, in this order.
 * @param {import("playwright-core").Locator} elements
 * @param {string[]} texts
 */
export const expectTexts = (elements, texts) =>
  eventually(async () => assert.deepEqual(await elements.allTextContents(), texts));

/**
 * Waits until one of the elements has such a text.
 * @param {import("playwright-core").Locator} elements
 * @param {RegExp} pattern
 */
export const expectMatch = (elements, pattern) =>
  eventually(async () => assert.match((await elements.allTextContents()).join("\n"), pattern));
