// Rooms and servers that have a password.

/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { closeBrowser, open } from "./rig/browser.js";
import { connectPerson } from "./rig/person.js";
import { boardsOf } from "./rig/pixels.js";
import { BIN, start, startServer } from "./rig/programs.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";
import { startDisplay } from "./rig/window.js";

/** An HTTP header cannot hold this as it is. */
const PASSWORD = "sé+same 100% ✓";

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
    await expectTexts(boardsOf(page), ["Board of Ada"]);

    await page.goto((await page.locator(".links code").first().textContent()) ?? "");
    await expectTexts(boardsOf(page), ["Board of Ada"]);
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

  it("of a server is in each command of /join, and the bots' reaches the ladder", async (test) => {
    const server = await startServer(test, `server_password = "${PASSWORD}"\nadmin_token = "a"\n`);
    const page = await open(test, `${server.url}/join`);
    await answer(page, PASSWORD);
    await expectMatch(page.locator("code"), /--quick-match/);
    const commands = (await page.locator("code").allTextContents()).filter((text) =>
      text.startsWith("linefall"),
    );
    assert.equal(commands.length, 5);
    for (const command of commands) {
      // SFML waits until its new window can be seen, so no two games share a screen.
      const display = command.startsWith("linefall ") ? await startDisplay(test) : {};
      const variables = { PATH: `${BIN}:${process.env.PATH}`, ...display };
      start(test, "/bin/sh", ["-c", `exec ${command}`], variables);
    }

    const headers = { Authorization: `Bearer ${encodeURIComponent(PASSWORD)}` };
    const get = async (/** @type {string} */ path) =>
      (await fetch(`${server.url}/api/${path}`, { headers })).json();
    await eventually(async () => {
      const rooms = await get("rooms");
      const club = rooms.find((/** @type {any} */ { name }) => name === "club");
      assert.deepEqual([club?.players, club?.spectators], [2, 1], JSON.stringify(rooms));
      assert(rooms.some((/** @type {any} */ { mode }) => mode === "sprint"));
    });
    // A duel of equal bots can last many minutes, so one is made to forfeit.
    const bot = /--name '?(bot-\d+)/.exec(commands.join())?.[1];
    const asOperator = { headers: { Authorization: "Bearer a" } };
    await eventually(async () => {
      const players = await (await fetch(`${server.url}/admin/players`, asOperator)).json();
      const { room } = players.find((/** @type {any} */ { name }) => name === bot);
      const duel = (await get("rooms")).find((/** @type {any} */ { name }) => name === room);
      assert.equal(duel?.phase, "ROOM_PHASE_PLAYING");
    });
    await fetch(`${server.url}/admin/kick?who=${bot}`, { ...asOperator, method: "POST" });
    await eventually(async () => assert.equal((await get("leaderboard/versus?bots=1")).at(-1)?.name, bot));
  });

  it("of a server is in a tournament's link for streams", async (test) => {
    const server = await startServer(test, `server_password = "${PASSWORD}"\n`);
    const ada = await connectPerson(test, server, { name: "Ada", serverPassword: PASSWORD });
    await ada.ask({ claim: { name: "Ada" } }, "account");
    await ada.ask({ club: { createTournament: { name: "Cup", format: "single" } } }, "clubAnswer");
    const page = await open(test, `${server.url}/tournament/1`);
    await answer(page, PASSWORD);
    const stream = await open(test, (await page.locator(".stream code").textContent()) ?? "");
    await expectTexts(stream.locator(".banner"), ["CupStarting soon"]);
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
