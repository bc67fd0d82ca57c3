// The game in Chromium against the real server, from a page that is not a secure context.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { PHONE, closeBrowser, open } from "./rig/browser.js";
import { choose, comeToShow, correctionsBy, fingersOn, reach, topOut, widget } from "./rig/game.js";
import { connectPerson } from "./rig/person.js";
import { startServer } from "./rig/programs.js";
import { startRelay } from "./rig/relay.js";
import { eventually } from "./rig/waiting.js";
import { openWindow } from "./rig/window.js";

const SMALL = { viewport: { width: 640, height: 480 } };
const WITH_METRICS = 'metrics_token = "metrics"';

describe("the game in a browser", () => {
  after(closeBrowser);

  for (const roundTrip of [0, 300]) {
    it(`plays a series against the window at ${roundTrip} ms, and nobody is corrected`, async (test) => {
      const server = await startServer(test, WITH_METRICS);
      const relay = await startRelay(test, server, roundTrip);
      const referee = await connectPerson(test, server, { name: "Ref" });
      await referee.ask(
        { join: { room: "club", spectate: true, settings: { firstTo: 2 } } },
        "roomState",
      );
      const page = await open(test, `${relay.lanUrl}/play/club?name=Zoë`, SMALL);
      const window = await openWindow(test, [
        "--server",
        relay.address,
        "--room",
        "club",
        "--name",
        "Al",
      ]);
      assert.equal(await page.evaluate(() => isSecureContext), false);
      await Promise.all([reach(page, "Room"), window.reach("Room")]);
      await Promise.all([page.keyboard.press("Enter"), window.press("Return")]);

      for (const wins of [1, 2]) {
        await Promise.all([reach(page, "Playing"), window.reach("Playing")]);
        for (const key of ["ArrowLeft", "x", "c", "z", "ArrowDown", "Space"])
          await page.keyboard.press(key, { delay: 30 });
        await window.press("Right", "Up", ...Array(20).fill("space"));
        const {
          standings: [first],
          seriesOver,
        } = await referee.next("roundEnded");
        assert.deepEqual(
          [first.name, first.wins, first.stats.pieces > 0, seriesOver],
          ["Zoë", wins, true, wins === 2],
        );
        await Promise.all([
          reach(page, seriesOver ? "Results" : "Countdown"),
          window.reach(seriesOver ? "Results" : "Countdown"),
        ]);
      }
      await comeToShow(page, /Zoë wins the series/);
      assert.equal(await correctionsBy(server), 0);
    });
  }

  it("keeps its seat and its board over a reload, a hidden tab and a change of network", async (test) => {
    const server = await startServer(test, WITH_METRICS);
    const relay = await startRelay(test, server);
    const al = await connectPerson(test, server, { name: "Al" });
    await al.ask({ join: { room: "club", password: "pa+ss" } }, "roomState");
    const page = await open(test, `${relay.lanUrl}/play/club?name=Zoë#password=pa%2Bss`, SMALL);
    await reach(page, "Room");
    await page.keyboard.press("Enter");
    await al.start();
    const { playerId } = al.latest.roomState.members[1];
    /** @param {number} count */
    async function dropUntil(count) {
      await reach(page, "Playing");
      await page.keyboard.press("Space");
      await eventually(() => assert.equal(al.boards.get(playerId)?.stats.pieces, count));
    }
    await dropUntil(1);

    // A hidden tab gets no frames.
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
    const { time } = al.boards.get(playerId) ?? {};
    await eventually(() => assert(al.boards.get(playerId)?.time > time + 4000));
    assert.equal(await correctionsBy(server), 0);

    await page.reload();
    await dropUntil(2);
    relay.cut();
    await eventually(() => assert(al.latest.roomState.members[1].away));
    relay.leadTo(server);
    await eventually(() => assert(!al.latest.roomState.members[1].away));
    await eventually(async () =>
      assert.doesNotMatch((await page.locator("#game").textContent()) ?? "", /OFFLINE/),
    );
    await dropUntil(3);
    assert.deepEqual(
      al.latest.roomState.members.map((/** @type {any} */ { name }) => name),
      ["Al", "Zoë"],
    );
  });

  it("is played on a phone by touch alone, with two fingers at once", async (test) => {
    const server = await startServer(test);
    const al = await connectPerson(test, server, { name: "Al" });
    await al.ask({ join: { room: "club" } }, "roomState");
    const page = await open(test, `${server.lanUrl}/play/club`, PHONE);
    await page.getByRole("textbox", { name: "Your name" }).tap();
    await page.keyboard.insertText("ゾエ 👍");
    await widget(page, "Set").tap();
    await comeToShow(page, /ゾエ 👍, you/);
    await widget(page, "Ready").tap();
    await al.start();
    await reach(page, "Playing");

    const { playerId } = al.latest.roomState.members[1];
    const fingers = await fingersOn(page);
    await fingers.press(1, "Left");
    await fingers.press(2, "Turn right");
    await fingers.lift(2);
    await eventually(() => {
      const { orientation, cells } = al.boards.get(playerId)?.piece ?? {};
      assert.equal(orientation, "ORIENTATION_EAST");
      assert.equal(
        Math.min(
          ...cells.filter((/** @type {number} */ _, /** @type {number} */ at) => at % 2 === 0),
        ),
        0,
      );
    });
    await fingers.lift(1);
    const drop = await widget(page, "Hard drop").boundingBox();
    assert(drop);
    await topOut(page, () => page.touchscreen.tap(drop.x + 9, drop.y + 9));
    await reach(page, "Results");
    assert.deepEqual(
      await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]),
      [0, 0, 1],
    );
  });

  it("claims a name, and then ranks its solo games on the server, or plays on without it", async (test) => {
    const server = await startServer(test);
    const relay = await startRelay(test, server);
    const page = await open(test, `${relay.lanUrl}/play`, SMALL);
    await choose(page, "Multiplayer", /Claim a name/i);
    await page.getByRole("textbox", { name: "A name", exact: true }).fill("Zoë");
    await page.keyboard.press("Enter");
    await comeToShow(page, /CLAIMED/);

    await page.goto("/play?mode=marathon");
    await topOut(page);
    await comeToShow(page, /1st on this server's leaderboard/);
    const [best] = await (await fetch(`${server.url}/api/leaderboard/marathon`)).json();
    assert.equal(best.name, "Zoë");
    assert.doesNotMatch(page.url(), /linefall-/);

    await page.keyboard.press("Escape");
    await reach(page, "Title");
    relay.cut();
    await choose(page, "Play", /^Sprint/);
    await comeToShow(page, /this game is not ranked/);
    await reach(page, "Playing");
  });
});
