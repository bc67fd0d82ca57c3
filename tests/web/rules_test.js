// Races, ranked sets and presets, by real keys in a browser and in the window.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { closeBrowser, open } from "./rig/browser.js";
import { choose, comeToShow, correctionsBy, reach, topOut } from "./rig/game.js";
import { startServer } from "./rig/programs.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";
import { openWindow } from "./rig/window.js";

const SMALL = { viewport: { width: 640, height: 480 } };

describe("rules", () => {
  after(closeBrowser);

  it("from a preset's link make a race, which the window wins by clearing its line", async (test) => {
    const server = await startServer(test, 'metrics_token = "metrics"\n');
    const preset = "preset=1&name=One%20line&mode=sprint&line_goal=1&queue=I&rows=III....III";
    const page = await open(test, `${server.lanUrl}/play?name=Page#${preset}`, SMALL);
    await comeToShow(page, /What differs: lines to clear 1; a given starting board/);
    await choose(page, "Open a room with it");
    await reach(page, "Room");
    await eventually(() => assert.match(page.url(), /\/play\/\w+/));
    const desktop = await openWindow(test, [
      "--server",
      page.url().replace(server.lanUrl, server.url).split("?")[0],
      "--name",
      "Window",
    ]);
    await desktop.reach("Room");
    await desktop.press("Return");
    await page.keyboard.press("Enter");
    await desktop.reach("Playing");
    await desktop.press("space");
    await comeToShow(page, /2nd of 2/);
    await page.keyboard.press("Space");
    await comeToShow(page, /Window wins the race/);
    await desktop.reach("Results");
    assert.equal(await correctionsBy(server), 0);

    await page.goto("/match/1");
    await expectMatch(page.locator(".facts"), /Sprint race/);
    await expectTexts(page.locator(".standings bdi"), ["Window", "Page"]);
  });

  it("of a ranked set are the server's, and its page leads to each replay", async (test) => {
    const config = 'metrics_token = "metrics"\nranked_set_first_to = 2\n';
    const server = await startServer(test, config);
    const desktop = await openWindow(test, ["--server", server.address, "--name", "Window"]);
    const page = await open(test, `${server.lanUrl}/play?name=Page`, SMALL);
    await choose(page, "Multiplayer", "Ranked set");
    await comeToShow(page, /2 players are online/);
    await page.keyboard.press("Enter");
    await reach(page, "Warm-up");
    await desktop.press("Up", "Up", "Return");
    await comeToShow(page, /RANKED SET +· +FIRST TO 2/);
    await topOut(page);
    await reach(page, "Countdown");
    await comeToShow(page, /MATCH POINT/);
    await topOut(page);
    await desktop.reach("Results");
    await choose(page, /round 1/i);
    await reach(page, "Replay");
    assert.equal(await correctionsBy(server), 0);

    await page.goto("/series/1");
    await expectMatch(page.locator(".score-card"), /Final score.*(2 – 0|0 – 2)/);
    await page.getByRole("link", { name: "Watch" }).last().click();
    await expectMatch(page.locator("h1"), /Window beat Page/);
  });
});
