// The game as a web page: its storage, history, sound, text, gamepads, and ways to start or fail.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { closeBrowser, open } from "./rig/browser.js";
import { choose, comeToShow, reach, topOut, widget } from "./rig/game.js";
import { connectPerson } from "./rig/person.js";
import { newFolder, startServer } from "./rig/programs.js";
import { startRelay } from "./rig/relay.js";
import { eventually, expectMatch } from "./rig/waiting.js";

const SMALL = { viewport: { width: 640, height: 480 } };

describe("the game's page", () => {
  after(closeBrowser);

  it("keeps records and replays, and exports them to another browser", async (test) => {
    const server = await startServer(test);
    const page = await open(test, `${server.lanUrl}/play?mode=marathon`, SMALL);
    await topOut(page);
    await comeToShow(page, /New record/);
    await page.goto("/play");
    await choose(page, "Replays");
    await comeToShow(page, /1 kept/);
    await choose(page, "Back", "Your data");
    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Export")]);
    const file = join(newFolder(), download.suggestedFilename());
    await download.saveAs(file);

    const other = await open(test, `${server.lanUrl}/play`, SMALL);
    const [picker] = await Promise.all([
      other.waitForEvent("filechooser"),
      choose(other, "Your data", "Import"),
    ]);
    await picker.setFiles(file);
    await expectMatch(other.getByRole("status"), /1 better record, 0 names and 1 replay/);
    await choose(other, "Back", "Replays", /^Marathon/);
    await reach(other, "Replay");
  });

  it("says so, and plays on, when its storage is refused", async (test) => {
    const server = await startServer(test);
    const script = () => {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("", "SecurityError");
          },
        });
      }
    };
    const page = await open(test, `${server.lanUrl}/play?mode=marathon`, { ...SMALL, script });
    await topOut(page);
    await expectMatch(page.getByRole("status"), /storage is turned off/);
    await choose(page, "Replay");
    await reach(page, "Replay");
  });

  it("has a bot that thinks in a worker, and takes a gamepad, with the server gone", async (test) => {
    const server = await startServer(test);
    const script = () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const pad = { index: 0, axes: [0, 0, 0, 0], buttons, timestamp: Infinity };
      Object.assign(navigator, { getGamepads: () => [pad] });
    };
    const page = await open(test, `${server.lanUrl}/play?mode=versus`, {
      viewport: { width: 1100, height: 480 },
      script,
    });
    await reach(page, "Room");
    await page.evaluate(() => {
      const gamepad = /** @type {any} */ (navigator.getGamepads()[0]);
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
      gamepad.buttons[0].pressed = true;
    });
    await reach(page, "Playing");
    await comeToShow(page, /(?!0\.00)\d\.\d\d pps/);
    await server.stop();
    await page.keyboard.press("a");
    await comeToShow(page, /(?!0\.00)\d\.\d\d pps[^]*(?!0\.00)\d\.\d\d pps/);
  });

  it("goes back through its screens and then leaves, and its address follows the room", async (test) => {
    const server = await startServer(test);
    const page = await open(test, server.lanUrl, SMALL);
    await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).click();
    await choose(page, "Multiplayer");
    await page.getByRole("textbox", { name: "Room" }).fill("a/b #1");
    await page.keyboard.press("Enter");
    await reach(page, "Room");
    assert.equal(new URL(page.url()).pathname, "/play/a%2Fb%20%231");
    assert.equal(await page.title(), "Room · a/b #1 · Linefall");
    await choose(page, "Rules");
    for (const screen of ["Room", "Rooms", "Title"]) {
      await page.evaluate(() => history.back());
      await reach(page, screen);
    }
    assert.equal(new URL(page.url()).pathname, "/play");
    await page.goBack();
    await expectMatch(page.locator("h1"), /Falling blocks/);
  });

  it("forgets a room that was left, and keeps a link's password out of the address", async (test) => {
    const server = await startServer(test);
    const al = await connectPerson(test, server, { name: "Al" });
    await al.ask({ join: { room: "club", password: "word" } }, "roomState");
    const page = await open(test, `${server.lanUrl}/play/club#password=word`, SMALL);
    await reach(page, "Room");
    assert.equal(page.url(), `${server.lanUrl}/play/club`);
    await choose(page, "Leave");
    await reach(page, "Rooms");
    await eventually(() => assert.equal(page.url(), `${server.lanUrl}/play`));
  });

  it("keeps the seat over a reload that fails to download the game", async (test) => {
    const server = await startServer(test);
    const page = await open(test, `${server.lanUrl}/play/club?name=Zoe`, SMALL);
    await reach(page, "Room");
    const al = await connectPerson(test, server, { name: "Al" });
    const { hostId } = await al.ask({ join: { room: "club" } }, "roomState");
    await page.route("**/game.wasm", (route) => route.abort());
    await page.reload();
    await expectMatch(page.getByRole("alert"), /could not be downloaded/);
    await page.unroute("**/game.wasm");
    await page.reload();
    await reach(page, "Room");
    await page.keyboard.press("Enter");
    await eventually(() => {
      const ready = al.latest.roomState.members.filter((/** @type {any} */ each) => each.ready);
      assert.deepEqual(
        ready.map((/** @type {any} */ each) => each.playerId),
        [hostId],
      );
    });
  });

  it("sounds the countdown and changes its title when a round starts out of sight", async (test) => {
    const server = await startServer(test);
    const script = () => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function () {
        const peak = this.buffer
          ?.getChannelData(0)
          .reduce((most, value) => Math.max(most, value), 0);
        if (!this.loop) document.body.dataset.peak = String(peak);
        start.call(this);
      };
    };
    const page = await open(test, `${server.lanUrl}/play/club`, { ...SMALL, script });
    await reach(page, "Room");
    await page.keyboard.press("Enter");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = () => 0;
      delete document.body.dataset.peak;
    });
    const al = await connectPerson(test, server, { name: "Al" });
    await al.ask({ join: { room: "club" } }, "roomState");
    await al.start();
    assert.match(await page.title(), /^▶ Your round has started/);
    await eventually(async () =>
      assert(Number(await page.locator("body").getAttribute("data-peak")) > 0.1),
    );
  });

  it("can be worked by a screen reader, and keeps out text that is too long", async (test) => {
    const server = await startServer(test);
    const page = await open(test, `${server.lanUrl}/play`, SMALL);
    await widget(page, "Settings").dispatchEvent("click");
    await widget(page, "Sound").dispatchEvent("click");
    await page.getByRole("switch", { name: "Mute" }).dispatchEvent("click");
    await page.getByRole("switch", { name: "Mute", checked: true }).waitFor();

    await page.goto("/play/club");
    const chat = page.getByRole("textbox", { name: "Say something" });
    await chat.fill("<b>שלום</b> 👩‍👩‍👧");
    await page.keyboard.insertText("x".repeat(300));
    await expectMatch(page.getByRole("status"), /200/);
    await page.keyboard.press("Enter");
    await comeToShow(page, /^<b>שלום<\/b> 👩‍👩‍👧$/m);
    assert.equal(await chat.inputValue(), "");
  });

  it("says plainly that a browser with no WebAssembly cannot run it", async (test) => {
    const server = await startServer(test);
    const script = () => void Object.assign(window, { WebAssembly: undefined });
    const page = await open(test, `${server.lanUrl}/play`, { ...SMALL, script });
    await expectMatch(page.getByRole("alert"), /it has no WebAssembly/);
  });

  it("starts with no network in a secure context, and its cache has only its own files", async (test) => {
    const server = await startServer(test);
    const relay = await startRelay(test, server);
    const page = await open(test, `${relay.url}/play/club?name=Zoë`, SMALL);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await page.reload();
    await reach(page, "Room");
    const cached = await page.evaluate(async () =>
      (await (await caches.open("linefall")).keys()).map(({ url }) => url),
    );
    assert.deepEqual(
      cached.filter((url) => !url.includes("/page/")),
      [],
    );
    relay.cut();
    await page.setViewportSize({ width: 1100, height: 480 });
    await page.goto("/play?mode=versus");
    await reach(page, "Room");
    await page.keyboard.press("Enter");
    await comeToShow(page, /(?!0\.00)\d\.\d\d pps/);
  });

  it("loads afresh when it comes back to a server that has been upgraded", async (test) => {
    const server = await startServer(test);
    const relay = await startRelay(test, server);
    const page = await open(test, `${relay.lanUrl}/play/club`, SMALL);
    await reach(page, "Room");
    await page.route("**/build.json*", (route) =>
      route.fulfill({ json: { build: "newer", files: { "game.wasm": 1 } } }),
    );
    relay.cut();
    relay.leadTo(server);
    await page.waitForEvent("load");
    await reach(page, "Room");
  });
});
