// Rooms and servers that have a password.

/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { closeBrowser, open } from "./rig/browser.js";
import { connectPerson } from "./rig/person.js";
import { startServer } from "./rig/programs.js";
import { expectMatch, expectTexts } from "./rig/waiting.js";

/** An HTTP header cannot hold this as it is. */
const PASSWORD = "sésame 100% ✓";

/**
 * @param {Page} page
 * @param {string} password
 */
async function answer(page, password) {
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
}

describe("a password", { concurrency: 2 }, () => {
  after(closeBrowser);

  it("of a room is asked for until it is right, or is taken from the address", async (test) => {
    const server = await startServer(test);
    const ada = await connectPerson(test, server, { name: "Ada" });
    const settings = { rules: { mode: "marathon" } };
    await ada.ask({ join: { room: "club", password: PASSWORD, settings } }, "roomState");
    await ada.start();
    const page = await open(test, `${server.url}/room/club`);
    await expectTexts(page.locator("dialog h2"), ["This room has a password"]);
    await answer(page, "guess");
    await expectTexts(page.getByRole("alert"), ["That is not the password."]);
    await answer(page, PASSWORD);
    await expectTexts(page.locator(".plate bdi"), ["Ada"]);

    await page.goto(`/room/club?bare#password=${encodeURIComponent(PASSWORD)}`);
    await expectTexts(page.locator(".plate bdi"), ["Ada"]);
  });

  it("of a server is asked for once, and opens lists, rooms and replays", async (test) => {
    const server = await startServer(test, `server_password = "${PASSWORD}"\n`);
    const ada = await connectPerson(test, server, { name: "Ada", serverPassword: PASSWORD });
    await ada.ask(
      { join: { room: "club", settings: { rules: { mode: "marathon" } } } },
      "roomState",
    );
    await ada.start();
    await ada.topOut();

    const page = await open(test, server.url);
    await expectTexts(page.locator("dialog h2"), ["This server has a password"]);
    await answer(page, "guess");
    await expectTexts(page.getByRole("alert"), ["That is not the password."]);
    await answer(page, PASSWORD);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Replay" }).click(),
    ]);
    assert.equal(await download.failure(), null);
    await page.locator(".room-card").click();
    await expectTexts(page.locator(".roster bdi"), ["Ada"]);
    await page.reload();
    await expectTexts(page.locator(".roster bdi"), ["Ada"]);
  });

  it("that the visitor declines to give can be given later", async (test) => {
    const server = await startServer(test, `server_password = "${PASSWORD}"\n`);
    const page = await open(test, `${server.url}/matches`);
    await page.getByRole("button", { name: "Cancel" }).click();
    await expectMatch(page.locator(".problem"), /This server needs a password\./);
    await page.getByRole("button", { name: "Try again" }).click();
    await answer(page, PASSWORD);
    await expectMatch(page.locator("main"), /No matches here yet/);
  });
});
