// A person at the game in a page, who knows of it only what a screen reader would.

/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { eventually, expectMatch } from "./waiting.js";

/** @param {Page} page */
export const screenOf = (page) => page.locator("#screen").textContent();

/**
 * @param {Page} page
 * @param {string[]} names of screens, any of which will do
 */
export const reach = (page, ...names) =>
  eventually(async () => {
    const screen = (await screenOf(page)) ?? "";
    assert(names.includes(screen), `it is at "${screen}", not ${names}`);
  });

/**
 * @param {Page} page
 * @param {RegExp} pattern for all that can be read, a line for each text or widget
 */
export const comeToShow = (page, pattern) => expectMatch(page.locator(".widgets > *"), pattern);

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export const widget = (page, name) => page.getByRole("button", { name, exact: true }).first();

/**
 * Clicks each in turn, after scrolling to it as the focus does.
 * @param {Page} page
 * @param {(string | RegExp)[]} names
 */
export async function choose(page, ...names) {
  for (const name of names) {
    await widget(page, name).focus();
    await widget(page, name).click();
  }
}

/**
 * Drops pieces until the round is over for this player.
 * @param {Page} page
 * @param {() => Promise<unknown>} drop
 */
export async function topOut(page, drop = () => page.keyboard.press("Space")) {
  await reach(page, "Playing");
  await eventually(async () => {
    const over = /GAME OVER|DEFEAT|VICTORY|Results/.test(
      (await page.locator("#game").textContent()) ?? "",
    );
    if (!over) await drop();
    assert(over);
  });
}

/** @param {{url: string}} server one whose metrics_token is "metrics" */
export async function correctionsBy({ url }) {
  const metrics = await (
    await fetch(`${url}/metrics`, { headers: { Authorization: "Bearer metrics" } })
  ).text();
  return Number(metrics.match(/^linefall_corrections_total (\d+)/m)?.[1]);
}

/**
 * Real touches, any number at once.
 * @param {Page} page
 */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  /** @type {Map<number, {id: number, x: number, y: number}>} */
  const down = new Map();
  return {
    /** @type {(id: number, name: string) => Promise<unknown>} */
    async press(id, name) {
      const box = await widget(page, name).boundingBox();
      assert(box);
      down.set(id, { id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
      return session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [...down.values()],
      });
    },
    /** @param {number} id */
    lift(id) {
      const touchPoints = [...down.values()].filter((point) => point.id === id);
      down.delete(id);
      return session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    },
  };
}
