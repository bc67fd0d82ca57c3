// Tournaments and moderation on the page and on phones, against the real server.

/** @import {TestContext} from "node:test" */
/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after, describe, it } from "node:test";
import { PHONE, closeBrowser, open, overhanging } from "./rig/browser.js";
import { comeToShow, reach, topOut, widget } from "./rig/game.js";
import { connectPerson } from "./rig/person.js";
import { runCli, startServer } from "./rig/programs.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";

const CUP = "<i>Cup</i>";

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/**
 * Records what is posted to it, and answers with a redirect.
 * @param {TestContext} test
 */
async function startWebhook(test) {
  /** @type {{url?: string, body: any}[]} */
  const posts = [];
  const hook = createServer(async (request, response) => {
    posts.push({ url: request.url, body: JSON.parse(await text(request)) });
    response.writeHead(307, { Location: "/elsewhere" }).end();
  }).listen(0, "127.0.0.1");
  test.after(() => hook.close());
  await once(hook, "listening");
  return {
    posts,
    url: `http://127.0.0.1:${/** @type {any} */ (hook.address()).port}/hook?key=hunter2`,
  };
}

/**
 * Claims a name on the page of tournaments.
 * @type {(page: Page, name: string) => Promise<void>}
 */
async function claimOnPage(page, name) {
  await press(page, "New tournament");
  await page.getByLabel("Claim a name").fill(name);
  await press(page, "Go on");
  await page.getByLabel("Format").waitFor();
}

/**
 * What the server says to a request that the page's own connection sends.
 * @type {(page: Page, request: object) => Promise<string>}
 */
const answerTo = (page, request) =>
  page.evaluate(async (club) => {
    const { askClub } = await import(/** @type {any} */ ("/page/club/connection.js"));
    return askClub(club).then(
      () => "done",
      (/** @type {Error} */ error) => error.message,
    );
  }, request);

describe("a club", () => {
  after(closeBrowser);

  it("holds a cup that two phones enter by its link and play out", async (test) => {
    const webhook = await startWebhook(test);
    const server = await startServer(test, `webhook = "${webhook.url}"`);
    const organiser = await open(test, `${server.lanUrl}/tournaments`);
    await claimOnPage(organiser, "Olga");
    await organiser.getByLabel("Name").fill(CUP);
    await organiser.getByLabel("First to").fill("1");
    await press(organiser, "Create");
    await expectTexts(organiser.locator("h1"), [CUP]);
    const link = (await organiser.locator(".invitation code").textContent()) ?? "";
    assert.equal(link, `${server.lanUrl}/play?tournament=1`);

    const phones = [];
    for (const name of ["Al", "Bo"]) {
      const phone = await open(test, link, PHONE);
      await phone.getByPlaceholder("Your name").fill(name);
      await widget(phone, "Enter").tap();
      await comeToShow(phone, /You are in/);
      phones.push(phone);
    }
    const [al, bo] = phones;
    for (const action of [
      "start",
      "seed",
      "pause",
      "resume",
      "cancel",
      "disqualify",
      "score",
      "award",
      "replay",
      "undo",
      "feature",
    ]) {
      assert.match(
        await answerTo(al, { tournament: { id: 1, action } }),
        /only the tournament's organiser/,
      );
    }
    await expectMatch(organiser.locator("h2"), /2 entrants/);
    await press(organiser, "Start");
    await reach(al, "Room");
    await al.reload();
    for (const phone of phones) await widget(phone, "Ready").tap();
    await topOut(bo, () => widget(bo, "Hard drop").tap());
    await widget(al, "Back to the tournament").tap();
    await comeToShow(al, /Al has won it/);

    await expectTexts(organiser.locator(".champion bdi"), ["Al"]);
    await organiser.locator(".bracket button").click();
    await organiser.getByRole("link", { name: "Round 1" }).click();
    await expectTexts(organiser.locator("h1"), ["Al beat Bo"]);
    for (const path of ["/tournament/1", "/tournaments", "/player/Al", "/moderation"]) {
      await bo.goto(path);
      await expectMatch(bo.locator("main"), /Cup|Only for moderators/);
      assert.deepEqual(await overhanging(bo), [], path);
    }
    await eventually(() => assert.match(server.log(), /status was 307/));
    assert.doesNotMatch(server.log(), /hunter2/);
    assert.deepEqual(new Set(webhook.posts.map(({ url }) => url)), new Set(["/hook?key=hunter2"]));
    assert.equal(webhook.posts[0].body.tournament.winner, "Al");
  });

  it("has one overlay that follows the featured series", async (test) => {
    const server = await startServer(test, `admin_token = "sesame"`);
    const cli = (/** @type {string[]} */ ...words) =>
      runCli("tournament", ...words, "--server", server.address, "--token", "sesame");
    cli("create", "Cup", "--format", "single");
    for (const name of ["A", "B", "C"]) server.bot(name, { tournament: 1, claim: true, pps: 0.5 });
    const overlay = await open(test, `${server.url}/tournament/1?bare`);
    await eventually(() => assert.match(cli("show", "1"), /3 entered/));
    cli("seed", "1", "A", "B", "C");
    cli("start", "1");
    await expectMatch(overlay.locator(".banner"), /Semi-finals.*B0 – 0C/);
    await overlay.locator('.stage[data-boards="2"]').waitFor();
    cli("award", "1", "2", "C");
    await expectMatch(overlay.locator(".banner"), /Final.*A0 – 0C/);
    await overlay.getByRole("button", { name: "Board of A" }).waitFor({ state: "attached" });
    assert.equal(
      await overlay.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
      "rgba(0, 0, 0, 0)",
    );
  });

  it("gives a dialog that lies on another its own title and refusals", async (test) => {
    const server = await startServer(test);
    const page = await open(test, `${server.url}/tournaments`);
    await page.locator(".nothing").waitFor();
    await page.evaluate(async () => {
      const controls = await import(/** @type {any} */ ("/page/club/controls.js"));
      controls.showDialog("Lower");
      controls.showDialog("Upper", controls.actionButton("Ask", { moderate: { action: "log" } }));
    });
    await press(page, "Ask");
    await page.getByRole("dialog", { name: "Upper" }).getByRole("alert").waitFor();
  });

  it("lets a moderator strike a record, and nobody else", async (test) => {
    const server = await startServer(test, `admin_token = "sesame"`);
    const cheat = await connectPerson(test, server, { name: "Cy" });
    await cheat.ask({ claim: { name: "Cy" } }, "account");
    await cheat.ask(
      { join: { room: "solo", settings: { rules: { mode: "marathon" } } } },
      "roomState",
    );
    await cheat.start();
    const { matchId } = await cheat.topOut();

    const page = await open(test, `${server.lanUrl}/tournaments`);
    await claimOnPage(page, "Mo");
    await page.goto(`/match/${matchId}`);
    await press(page, "Report");
    await page.getByLabel("What is wrong").fill("<b>macro</b>");
    await press(page, "Send");
    await expectMatch(page.getByRole("status"), /moderators will see/);
    for (const action of [
      "reports",
      "log",
      "strike",
      "unstrike",
      "rename",
      "delete",
      "mute",
      "ban",
      "close",
      "forbid",
      "recover",
      "role",
    ]) {
      assert.match(
        await answerTo(page, { moderate: { action, id: matchId, subject: "Cy" } }),
        /only a moderator/,
      );
    }

    runCli("admin", "role", "Mo", "moderator", "--server", server.address, "--token", "sesame");
    await page.goto("/moderation");
    await expectMatch(page.locator(".items li"), /Cy<b>macro<\/b>/);
    await press(page, "Strike");
    await expectTexts(page.locator(".nothing h3"), ["Nothing here"]);
    assert.deepEqual(await (await fetch(`${server.url}/api/leaderboard/marathon`)).json(), []);
    await page.getByRole("link", { name: "Log" }).click();
    await press(page, "Undo the strike");
    await expectMatch(page.locator(".items li"), /unstrike.*by Mo/);

    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement("iframe"), { src: "/moderation" })),
    );
    await expectMatch(page.frameLocator("iframe").locator("main"), /This page is for moderators/);
  });
});
