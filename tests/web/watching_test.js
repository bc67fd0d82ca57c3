// A room's view, in Chromium, while bots and people play on the real server.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { DESKTOP, PHONE, closeBrowser, open, overhanging } from "./rig/browser.js";
import { connectPerson } from "./rig/person.js";
import { boardsOf, drawnRows, pixelsAt } from "./rig/pixels.js";
import { SHORT_ROUNDS, startServer } from "./rig/programs.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";

const AL = "<b>Al</b>";

/**
 * A whole snapshot's stack and piece as text.
 * @param {Record<string, any>} snapshot
 */
function wellOf({ rows, piece }) {
  const well = [...Array(20).fill(".".repeat(10)), ...rows]
    .slice(-20)
    .map((/** @type {string} */ row) => [...row]);
  for (let at = 0; piece && at < piece.cells.length; at += 2) {
    const [x, y] = piece.cells.slice(at);
    if (y < 20) well[19 - y][x] = piece.piece;
  }
  return well.map((row) => row.join("")).join("\n");
}

describe("a room's view", { concurrency: 2 }, () => {
  after(closeBrowser);

  it("follows a bot match from the list of rooms to its result, with names as text", async (test) => {
    const server = await startServer(test);
    const page = await open(test, server.url);
    await expectMatch(page.locator("main"), /No rooms are open/);

    const room = "<i>a/b</i> #1 & 100%?";
    const al = server.bot(AL, { room, settings: SHORT_ROUNDS, pps: 10, matches: 1 });
    await expectTexts(page.locator(".room-card h3"), [room]);
    await page.locator(".room-card").click();
    await expectTexts(page.locator(".overlay h2"), ["Waiting for players"]);
    await page.reload();
    await expectTexts(page.locator(".roster bdi"), [AL]);
    await expectTexts(page.locator("h1"), [room]);
    await page.setViewportSize(PHONE.viewport);
    assert.deepEqual(await overhanging(page), []);
    await page.setViewportSize(DESKTOP.viewport);

    const zoe = server.bot("Zoë", { room, pps: 2, matches: 1 });
    await expectTexts(boardsOf(page), [`Board of ${AL}`, "Board of Zoë"]);
    const results = [await al.result(), await zoe.result()];
    const [first, second] = results.sort((a, b) => a.place - b.place);
    await expectTexts(page.locator(".verdict h2"), [
      first.place < second.place ? first.name : "Draw",
    ]);
    await expectTexts(page.locator(".last-round td.name"), [first.name, second.name]);
    assert.equal(await page.locator("bdi *").count(), 0);
    await page.setViewportSize(PHONE.viewport);
    await eventually(async () => assert.deepEqual(await overhanging(page), []));
  });

  for (const [device, options] of Object.entries({
    DESKTOP,
    PHONE: { ...PHONE, deviceScaleFactor: 2 },
    "browser with no WebGL": {
      ...DESKTOP,
      script: () =>
        void Object.assign(HTMLCanvasElement.prototype, {
          getContext: new Proxy(HTMLCanvasElement.prototype.getContext, {
            apply: (get, canvas, words) =>
              words[0] === "webgl" ? null : Reflect.apply(get, canvas, words),
          }),
        }),
    },
  })) {
    it(`draws each cell as the server has it, on a ${device.toLowerCase()}`, async (test) => {
      const server = await startServer(test);
      const page = await open(test, `${server.url}/join`, options);
      const ada = await connectPerson(test, server, { name: "Ada" });
      const settings = { rules: { mode: "marathon", startingGarbage: 2 } };
      await ada.ask({ join: { room: "solo", settings } }, "roomState");
      await page.goto("/room/solo");
      await ada.start();
      let pieces = 0;
      for (const shift of ["left", "right", "softDrop"]) {
        ada.send({
          act: { actions: [shift, shift, shift, "stopDas", "hardDrop", "rotateCW", "hardDrop"] },
        });
        pieces += 2;
        // The piece falls on while the page is read, so any snapshot since these drops will do.
        await eventually(async () => {
          const drawn = (await drawnRows(boardsOf(page))).join("\n");
          const sent = ada.snapshots.filter(({ stats }) => stats.pieces >= pieces).map(wellOf);
          assert.equal(drawn, sent.find((well) => well === drawn) ?? sent.at(-1));
        });
      }
    });
  }

  it("fits a crowd on a phone, and enlarges the board that is tapped", async (test) => {
    const server = await startServer(test);
    const room = "W".repeat(32);
    const page = await open(test, `${server.url}/join`, PHONE);
    const host = await connectPerson(test, server, { name: "Ada" });
    const settings = { rules: { attackPercent: 0 }, autoStart: "AUTO_START_OFF" };
    await host.ask({ join: { room, settings, spectate: true } }, "roomState");
    server.bot("W".repeat(24), { room, count: 12, pps: 1 });
    await page.goto(`/room/${room}`);
    await expectMatch(page.locator(".overlay"), /12 players, 12 ready/);
    host.send({ startRound: {} });
    await expectMatch(page.locator(".clock"), /12 of 12 left · (?!0:00)/);
    assert.deepEqual(await overhanging(page), []);

    const [first, last] = await Promise.all(
      [0, -1].map((at) => boardsOf(page).nth(at).textContent()),
    );
    const board = (/** @type {string | null} */ name) =>
      page.getByRole("button", { name: name ?? "", exact: true });
    const widths = () =>
      Promise.all([first, last].map(async (name) => (await board(name).boundingBox())?.width ?? 0));
    const [large, small] = await widths();
    assert(large > 2 * small, `${large} against ${small}`);
    await board(last).tap();
    await eventually(async () => assert.deepEqual(await widths(), [small, large]));
  });

  it("never connects if the visitor leaves while the module is being set up", async (test) => {
    const server = await startServer(test);
    const script = () => {
      const { instantiate } = WebAssembly;
      Object.assign(WebAssembly, {
        /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<unknown>} */
        async instantiate(module, imports) {
          const instance = await instantiate(module, imports);
          await new Promise((finishSetUp) => Object.assign(window, { finishSetUp }));
          return instance;
        },
      });
    };
    const page = await open(test, `${server.url}/room/club`, { script });
    await eventually(async () => assert(await page.evaluate(() => "finishSetUp" in window)));
    await page.getByRole("link", { name: "Join", exact: true }).click();
    const sockets = await page.evaluate(async () => {
      let count = 0;
      window.WebSocket = new Proxy(WebSocket, {
        construct: (Socket, [url]) => (count++, new Socket(url)),
      });
      /** @type {any} */ (window).finishSetUp();
      await new Promise((resolve) => setTimeout(resolve));
      return count;
    });
    assert.equal(sockets, 0);
  });

  it("has only boards and the winner when it is bare, and nothing once all have left", async (test) => {
    const server = await startServer(test);
    const [al, twin] = [
      await connectPerson(test, server, { name: "Al" }),
      await connectPerson(test, server, { name: "Al" }),
    ];
    for (const person of [al, twin]) await person.ask({ join: { room: "club" } }, "roomState");
    const page = await open(test, `${server.url}/room/club?bare&follow=Al#2`);
    await Promise.all([al.start(), twin.start()]);
    await expectTexts(boardsOf(page), ["Board of Al#2", "Board of Al"]);
    const board = boardsOf(page).first();
    const before = await drawnRows(board);
    await eventually(async () => assert.notDeepEqual(await drawnRows(board), before));

    assert.equal(await page.locator("header, footer, aside, .overlay > :visible").count(), 0);
    const well = await board.boundingBox();
    assert(well);
    const middle = { x: well.x + well.width / 2, y: well.y + well.height / 2 };
    const opacities = async () =>
      (await pixelsAt(page, [middle, { x: 1, y: 1 }, { x: 1278, y: 758 }])).map(
        (pixel) => pixel[3],
      );
    assert.deepEqual(await opacities(), [255, 0, 0]);

    await al.topOut();
    await expectTexts(page.locator(".verdict h2:visible"), ["Al#2"]);
    for (const person of [al, twin]) person.send({ leave: {} });
    await eventually(async () => assert.deepEqual(await opacities(), [0, 0, 0]));
  });

  it("keeps new chat in view after a result, and keeps a line that is refused", async (test) => {
    const server = await startServer(test);
    const al = await connectPerson(test, server, { name: "Al" });
    await al.ask(
      { join: { room: "club", settings: { rules: { mode: "marathon" } } } },
      "roomState",
    );
    const page = await open(test, `${server.url}/room/club`);
    await expectTexts(page.locator(".roster bdi"), ["Al"]);
    for (let line = 0; line < 4; line++) al.send({ say: { text: "word ".repeat(39) } });
    await al.start();
    await al.topOut();
    await page.locator(".last-round").waitFor();
    al.send({ say: { text: "the last" } });
    await expectMatch(page.locator(".log"), /the last/);
    const hidden = await page
      .locator(".log")
      .evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
    assert(hidden < 2, `${hidden} pixels are out of view`);

    await al.ask(
      { mute: { playerId: al.latest.roomState.members[1].playerId, muted: true } },
      "roomState",
    );
    await page.getByLabel("Message").fill("well played");
    await page.keyboard.press("Enter");
    await expectMatch(page.locator(".log .problem"), /muted/);
    assert.equal(await page.getByLabel("Message").inputValue(), "well played");
  });

  it("shows chat as text, and lets the viewer answer under a name of their own", async (test) => {
    const server = await startServer(test);
    const al = await connectPerson(test, server, { name: AL });
    await al.ask({ join: { room: "club" } }, "roomState");
    const page = await open(test, `${server.url}/room/club`);
    await expectTexts(page.locator(".roster bdi"), [AL]);
    const markup = '<img src="/nowhere"> &amp;';
    al.send({ say: { text: markup } });
    await expectTexts(page.locator(".log p:not(.faint)"), [`${AL} ${markup}`]);

    await page.getByLabel("Your name").fill("Ada");
    await page.getByLabel("Message").fill("well played");
    await page.keyboard.press("Enter");
    await eventually(() => {
      assert.deepEqual([al.latest.chat.name, al.latest.chat.text], ["Ada", "well played"]);
    });
    await expectMatch(page.locator(".facts"), /\D1 watching/);
    await page.getByRole("link", { name: "Join", exact: true }).click();
    await eventually(() => assert.equal(al.latest.roomState.spectators, 0));
  });
});
