// Headless Chromium. A test fails if its page throws, breaks its policy or calls another host.

/** @import {TestContext} from "node:test" */
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./waiting.js";

export const DESKTOP = { viewport: { width: 1280, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** A name for loopback under which a page is not a secure context, as on a LAN. */
export const LAN_HOST = "lan.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  return found ?? assert.fail(`none of ${NAMES.join(", ")} is on PATH; ./run test installs one`);
}

/** @type {Promise<Browser> | null} one for all the tests of a file */
let browser = null;

export async function closeBrowser() {
  await (await browser)?.close();
}

/** @param {string[]} flags */
export const launchChromium = (...flags) =>
  chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-quic", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, ...flags],
    timeout: PATIENCE_MS,
  });

/**
 * @param {TestContext} test
 * @param {string} url
 * @param {BrowserContextOptions & {script?: () => void}} device `script` runs before each page's own
 * @param {string[]} nodes the addresses of the server's other nodes
 */
export async function open(test, url, device = DESKTOP, nodes = []) {
  browser ??= launchChromium("--disable-gpu");
  const { origin, host } = new URL(url);
  const { script, ...options } = device;
  const context = await (
    await browser
  ).newContext({ locale: "en-US", ...options, baseURL: origin });
  if (script) await context.addInitScript(script);
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  /** @param {{url: () => string}} call */
  const checkHost = (call) => {
    if (![host, ...nodes].includes(new URL(call.url().replace(/^blob:/, "")).host))
      faults.push(`it called ${call.url()}`);
  };
  page.on("request", checkHost);
  page.on("websocket", checkHost);
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on(
    "console",
    (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()),
  );
  test.after(async () => {
    await context.close();
    if (faults.length === 0) return;
    // A hook that throws would keep the later ones from stopping their programs.
    test.diagnostic(`the page failed: ${faults.join("\n")}`);
    process.exitCode = 1;
  });
  await page.goto(url);
  return page;
}

/**
 * The visible elements that reach past a side of the screen.
 * @param {Page} page
 */
export const overhanging = (page) =>
  page.evaluate((width) => {
    const sticksOut = (/** @type {Element} */ element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < -0.5 || right > width + 0.5;
    };
    // A name is cut short by its parent.
    const all = document.querySelectorAll("body *:not(bdi)");
    return [...all].filter(sticksOut).map(({ tagName, className }) => `${tagName}.${className}`);
  }, page.viewportSize()?.width ?? 0);

/** Runs in the page. With no graphics card, Chromium's own drawing takes both cores. */
export function skipDriver() {
  Object.assign(WebGLRenderingContext.prototype, { drawArrays() {}, clear() {} });
}
