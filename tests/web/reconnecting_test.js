// What the page does, without being asked, when its server goes away and comes back.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { closeBrowser, open } from "./rig/browser.js";
import { connectPerson } from "./rig/person.js";
import { boardsOf, drawnRows } from "./rig/pixels.js";
import { startServer } from "./rig/programs.js";
import { startRelay } from "./rig/relay.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";

describe("a page that loses its server", { concurrency: 2 }, () => {
  after(closeBrowser);

  it("goes on with the round as the same viewer", async (test) => {
    const server = await startServer(test);
    const relay = await startRelay(test, server);
    server.bot("Ada", { room: "club", settings: { rules: { mode: "marathon" } }, pps: 4 });
    const page = await open(test, `${relay.url}/room/club`);
    await expectMatch(page.locator(".widgets > *"), /^SCORE\n[1-9]/m);

    relay.cut();
    await expectTexts(page.locator(".overlay h2"), ["Reconnecting…"]);
    relay.leadTo(server);
    await expectTexts(page.locator(".overlay h2"), []);
    const before = await eventually(() => drawnRows(boardsOf(page)));
    await eventually(async () => assert.notDeepEqual(await drawnRows(boardsOf(page)), before));
    await expectMatch(page.locator(".facts"), /\D1 watching/);
  });

  it("is the same viewer after a reload, counted once and still muted", async (test) => {
    const server = await startServer(test);
    const ada = await connectPerson(test, server, { name: "Ada" });
    await ada.ask({ join: { room: "club" } }, "roomState");
    const page = await open(test, `${server.url}/room/club`);
    const viewers = () => ada.latest.roomState.members.slice(1);
    await eventually(() => assert.equal(viewers().length, 1));
    await ada.ask({ mute: { playerId: viewers()[0].playerId, muted: true } }, "roomState");

    for (let reloads = 0; reloads < 3; reloads++) {
      const before = viewers()[0].playerId;
      await page.reload();
      await eventually(() => assert(viewers().at(-1)?.playerId > before));
      assert.deepEqual(
        viewers().map((/** @type {any} */ { name, muted }) => ({ name, muted })),
        [{ name: "Viewer", muted: true }],
      );
    }
  });

  it("finds the room again once a restarted server has it", async (test) => {
    const server = await startServer(test);
    const relay = await startRelay(test, server);
    server.bot("Ada", { room: "club" });
    const page = await open(test, `${relay.url}/room/club`);
    await expectTexts(page.locator(".roster bdi"), ["Ada"]);

    relay.cut();
    const restarted = await startServer(test);
    relay.leadTo(restarted);
    await expectTexts(page.locator(".overlay h2"), ["No such room yet"]);
    await expectTexts(page.locator(".roster bdi"), []);
    restarted.bot("Bea", { room: "club" });
    await expectTexts(page.locator(".roster bdi"), ["Bea"]);
  });

  it("keeps its list of rooms, says what is wrong, and catches up", async (test) => {
    const server = await startServer(test);
    const relay = await startRelay(test, server);
    const ada = await connectPerson(test, server, { name: "Ada" });
    await ada.ask({ join: { room: "first" } }, "roomState");
    const page = await open(test, relay.url);
    const rooms = page.getByRole("region", { name: "Rooms" });
    await expectTexts(rooms.locator("h3"), ["first"]);

    relay.cut();
    await expectTexts(rooms.locator(".problem"), ["The server does not answer. Trying again…"]);
    await expectTexts(rooms.locator("h3"), ["first"]);
    await ada.ask({ join: { room: "second" } }, "roomState");
    relay.leadTo(server);
    await expectTexts(rooms.locator("h3"), ["second"]);
    await expectTexts(rooms.locator(".problem"), []);
  });
});
