// linefall-bench-browser: what the game in a browser costs to download, to start, and to draw.

/** @import {Page} from "playwright-core" */
/** @import {TestContext} from "node:test" */
import { setTimeout } from "node:timers/promises";
import { launchChromium, skipDriver } from "./rig/browser.js";
import { reach } from "./rig/game.js";
import { connectPerson } from "./rig/person.js";
import { startServer } from "./rig/programs.js";
import { startRelay } from "./rig/relay.js";

const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 20,
  downloadThroughput: 10e6 / 8,
  uploadThroughput: 10e6 / 8,
};
const VIEWPORT = { width: 1280, height: 720 };

/** @type {(() => unknown)[]} */
const cleanups = [];
const owner = /** @type {TestContext} */ ({
  after: (/** @type {() => unknown} */ cleanup) => void cleanups.push(cleanup),
});

/** Runs in the page: times each call into the module, with all that it calls in turn, and notes frames. */
function instrument() {
  const log = { busy: 0, frames: /** @type {number[]} */ ([]), firstFrameAt: 0 };
  Object.assign(window, { log });
  const { instantiate } = WebAssembly;
  let depth = 0;
  /** @type {(name: string, call: (...values: number[]) => number) => unknown} */
  const timed =
    (name, call) =>
    (/** @type {number[]} */ ...values) => {
      const began = performance.now();
      depth++;
      const result = call(...values);
      if (--depth === 0) log.busy += performance.now() - began;
      if (name === "drawFrame") {
        log.frames.push(log.busy);
        log.busy = 0;
        log.firstFrameAt ||= performance.now();
      }
      return result;
    };
  Object.assign(WebAssembly, {
    /** @type {(module: WebAssembly.Module, imports: any) => Promise<unknown>} */
    async instantiate(module, imports) {
      const { exports } = await instantiate(module, imports);
      const entries = Object.entries(exports).map(([name, value]) => [
        name,
        typeof value === "function" ? timed(name, /** @type {any} */ (value)) : value,
      ]);
      return { exports: Object.fromEntries(entries) };
    },
  });
}

/** @param {Page} page */
async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
}

const browser = await launchChromium();
const server = await startServer(owner);
const relay = await startRelay(owner, server);

async function newPage() {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await context.addInitScript(instrument);
  return context.newPage();
}

async function measureLoading() {
  const page = await newPage();
  await slowDown(page);
  for (const visit of ["first", "second"]) {
    server.bot("Bot", { room: visit });
    const before = relay.bytesDown();
    await page.goto(`${relay.lanUrl}/play/${visit}`, { waitUntil: "commit" });
    await page.waitForFunction(() => document.title.startsWith("Room ·"));
    const { firstFrameAt, inRoomAt } = await page.evaluate(() => ({
      .../** @type {any} */ (window).log,
      inRoomAt: performance.now(),
    }));
    await page.keyboard.press("Enter");
    await reach(page, "Playing");
    console.log(
      `${visit} visit: ${((relay.bytesDown() - before) / 1000).toFixed(0)} kB up to the first round, ` +
        `first frame at ${firstFrameAt.toFixed(0)} ms, seated at ${inRoomAt.toFixed(0)} ms`,
    );
    await page.goto("about:blank");
  }
}

async function measureFrames() {
  const host = await connectPerson(owner, server, { name: "Host" });
  const settings = { rules: { attackPercent: 0 } };
  await host.ask({ join: { room: "crowd", spectate: true, settings } }, "roomState");
  const page = await newPage();
  await page.addInitScript(skipDriver);
  await page.goto(`${server.lanUrl}/play/crowd`);
  await reach(page, "Room");
  for (let bots = 0; bots < 99; bots++)
    await host.ask({ addBot: { autoPlayer: "classic", piecesPerSecond: 2 } }, "roomState");
  await page.keyboard.press("Enter");
  await reach(page, "Playing");
  await page.keyboard.press("a");
  await setTimeout(5000);
  for (const slowed of [false, true]) {
    if (slowed) await slowDown(page);
    await page.evaluate(() => void (/** @type {any} */ (window).log.frames.splice(0)));
    await setTimeout(15_000);
    /** @type {number[]} */
    const frames = (await page.evaluate(() => /** @type {any} */ (window).log.frames)).sort(
      (/** @type {number} */ a, /** @type {number} */ b) => a - b,
    );
    const mean = frames.reduce((sum, time) => sum + time) / frames.length;
    const at = (/** @type {number} */ share) =>
      frames[Math.floor(frames.length * share)].toFixed(2);
    console.log(
      `100 boards, CPU slowed ${slowed ? SLOWDOWN : 1} times: mean ${mean.toFixed(2)} ms a frame, median ${at(0.5)}, 99th percentile ${at(0.99)} (${frames.length} frames)`,
    );
  }
}

await measureLoading();
await measureFrames();
await browser.close();
for (const cleanup of cleanups) await cleanup();
