// Leaderboards, profiles, matches and replays, from games that the real server ran and stored.

/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { DESKTOP, PHONE, closeBrowser, open, overhanging } from "./rig/browser.js";
import { choose, comeToShow, widget } from "./rig/game.js";
import { connectPerson } from "./rig/person.js";
import { newFolder, runCli, startServer } from "./rig/programs.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";

const AL = "<b>Al</b>";
const WIDEST = "W".repeat(24);

/**
 * @param {TestContext} test
 * @param {{address: string}} server
 * @param {string} name
 */
async function claimant(test, server, name) {
  const person = await connectPerson(test, server, { name });
  const { secret } = await person.ask({ claim: { name } }, "account");
  return { ...person, secret };
}

/**
 * Al beats the widest name in a rated round, and then sets a record in marathon.
 * @param {TestContext} test
 */
async function serverWithHistory(test) {
  const server = await startServer(test);
  const [al, loser] = [await claimant(test, server, AL), await claimant(test, server, WIDEST)];
  await Promise.all([al, loser].map((person) => person.ask({ quickMatch: {} }, "roomState")));
  await Promise.all([al.start(), loser.start()]);
  const duel = await loser.topOut();
  await al.next("saved");
  await al.ask({ join: { room: "solo", settings: { rules: { mode: "marathon" } } } }, "roomState");
  await al.start();
  const solo = await al.topOut();
  const score = al.latest.roundEnded.standings[0].stats.score;
  return { server, loser, duel, solo, score };
}

describe("what the server remembers", { concurrency: 2 }, () => {
  after(closeBrowser);

  it("leads from the ladder to a profile, a match and a replay that verifies", async (test) => {
    const { server, loser, duel, solo, score } = await serverWithHistory(test);
    const page = await open(test, server.url);
    await expectTexts(page.locator(".story"), [`${AL} scored ${score}`, `${AL} beat ${WIDEST}`]);
    await page.getByRole("banner").getByRole("link", { name: "Leaderboards" }).click();
    await expectTexts(page.locator("tbody tr:first-child td"), [
      "1",
      AL,
      "1662?",
      "± 290",
      "1",
      "100%",
    ]);
    await expectTexts(page.locator("td.key"), ["1662?", "1338?"]);

    await page.getByRole("link", { name: "Marathon" }).click();
    await expectTexts(page.locator("td.name, td.key"), [AL, score]);
    await page.getByRole("link", { name: AL }).click();
    await expectTexts(page.locator("h1"), [AL]);
    await expectTexts(page.locator(".figure b"), ["1662?", "#1", "2", "1"]);
    await expectTexts(page.locator(".fortune > *"), ["+162", "Won"]);
    assert.equal(await page.locator(".room-card").getAttribute("href"), `/match/${solo.matchId}`);
    assert.equal(await page.title(), `${AL} · Linefall`);
    assert.equal(await page.locator("bdi *").count(), 0);

    await page.getByRole("link", { name: /^Rated/ }).click();
    await expectTexts(page.locator("td.name, td.key"), [AL, "+162", WIDEST, "−162"]);
    assert.equal(new URL(page.url()).pathname, `/match/${duel.matchId}`);
    await expectMatch(page.getByRole("group", { name: "Replay" }), /ROUND OVER.*<b>Al<\/b> wins/);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Download the replay" }).click(),
    ]);
    assert.match(download.suggestedFilename(), /\.lfreplay$/);
    const file = join(newFolder(), download.suggestedFilename());
    await download.saveAs(file);
    assert.match(runCli("verify", file), /<b>Al<\/b>/);

    await loser.ask({ deleteAccount: { secret: loser.secret } }, "account");
    await page.reload();
    await expectTexts(page.locator("h1"), [`${AL} beat Deleted player`]);
    await page.goBack();
    await expectTexts(page.locator("h1"), [AL]);
  });

  it("copies a fumen from the review on a match's page, and goes on", async (test) => {
    const { server, solo } = await serverWithHistory(test);
    const page = await open(test, `${server.url}/match/${solo.matchId}`, {
      ...DESKTOP,
      permissions: ["clipboard-read"],
    });
    await choose(page, "Review");
    // The button moves down as the coach finds mistakes, so it is not clicked by its place.
    await widget(page, "Copy position").dispatchEvent("click");
    await eventually(async () =>
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^v115@/),
    );
    await choose(page, "Play from here");
    await comeToShow(page, /From piece/i);
  });

  it("fits a phone in every view, even with the widest name", async (test) => {
    const { server, duel, solo } = await serverWithHistory(test);
    const page = await open(test, server.url, PHONE);
    for (const [path, shown] of [
      ["/", /Top players.*WWW/],
      ["/leaderboard", /WWW/],
      ["/leaderboard/marathon", /Al/],
      ["/matches", /WWW/],
      [`/match/${duel.matchId}`, /WWW/],
      [`/match/${solo.matchId}`, /Al/],
      [`/player/${WIDEST.toLowerCase()}`, /WWW.*Lost/],
      ["/players?search=ww", /WWW/],
      ["/join", new RegExp(`linefall --server ${server.address} --room club`)],
    ]) {
      await page.goto(String(path));
      await expectMatch(page.locator("main"), new RegExp(shown));
      await eventually(async () => assert.equal(await page.locator("[aria-busy]").count(), 0));
      assert.deepEqual(await overhanging(page), [], String(path));
    }
  });

  it("finds a player, whose profile keeps up with their games and tells of a forfeit", async (test) => {
    const server = await startServer(test);
    const [zoe, al] = [
      await claimant(test, server, "Zoë 100%"),
      await claimant(test, server, "Al"),
    ];
    const page = await open(test, `${server.url}/leaderboard`, PHONE);
    await page.getByRole("searchbox").fill("OË 100%");
    await page.keyboard.press("Enter");
    await expectTexts(page.locator("td.name"), ["Zoë 100%"]);
    await page.getByRole("link", { name: "Zoë" }).click();
    await expectTexts(page.locator(".figure b"), ["–", "–", "0", "0"]);

    for (const person of [zoe, al]) await person.ask({ join: { room: "club" } }, "roomState");
    await Promise.all([zoe.start(), al.start()]);
    al.send({ leave: {} });
    await expectTexts(page.locator(".story"), ["Zoë 100% beat Al by forfeit"]);
    assert.deepEqual(await page.locator(".figure b").allTextContents(), ["–", "–", "1", "1"]);
    await page.locator(".details").click();
    await expectMatch(page.locator("main"), /A forfeit means/);
    assert.equal(
      await page.locator(".standings td:visible").count(),
      await page.locator(".standings td").count(),
    );
  });

  it("lets any site read a refusal for asking too often", async (test) => {
    const server = await startServer(test, "max_requests_per_minute = 1");
    await fetch(`${server.url}/api/rooms`);
    const { status, headers } = await fetch(`${server.url}/api/rooms`);
    assert.deepEqual([status, headers.get("Access-Control-Allow-Origin")], [429, "*"]);
  });

  it("tells a race by its lines and time", async (test) => {
    const server = await startServer(test);
    const settings = { rules: { mode: "sprint" } };
    const bot = server.bot("Ada", { room: "solo", settings, pps: 12, matches: 1, claim: true });
    const page = await open(test, `${server.url}/join`);
    const { lines } = await bot.result();
    const [best] = await eventually(async () => {
      const bests = await (await fetch(`${server.url}/api/leaderboard/sprint?bots=1`)).json();
      assert.equal(bests.length, 1);
      return bests;
    });
    const time = new Date(best.time).toISOString().slice(15, 23);
    await page.goto("/leaderboard/sprint?bots=1");
    await page.getByRole("link", { name: time }).click();
    await expectTexts(page.locator("h1"), [`AdaBot cleared ${lines} lines in ${time}`]);
  });

  it("keeps the bots on a ladder of their own", async (test) => {
    const server = await startServer(test);
    /** @type {Record<string, true | number>} */
    const options = { claim: true, "quick-match": true, matches: 1 };
    const bots = [
      server.bot(AL, { ...options, pps: 15 }),
      server.bot("Zoë", { ...options, pps: 1 }),
    ];
    const page = await open(test, `${server.url}/leaderboard`);
    const results = await Promise.all(bots.map((bot) => bot.result()));
    const names = results.sort((a, b) => a.place - b.place).map(({ name }) => name);
    await page.getByRole("link", { name: "Bots", exact: true }).click();
    await expectTexts(page.locator("td.name bdi"), names);
    await expectTexts(page.locator("td.name .tag"), ["Bot", "Bot"]);
    await page.getByRole("link", { name: "People", exact: true }).click();
    await expectMatch(page.locator("main"), /Only bots are on this leaderboard/);
    await page.goto("/");
    await expectTexts(page.locator("td.name bdi"), names);
  });

  it("comes in pages that miss nothing", async (test) => {
    const server = await startServer(test);
    const settings = { rules: { mode: "marathon" } };
    /** @type {number[]} */
    const ids = [];
    const people = Array.from({ length: 21 }, async (_, index) => {
      const person = await connectPerson(test, server, { name: `P${index}` });
      await person.ask({ join: { room: `room ${index}`, settings } }, "roomState");
      await person.start();
      ids.push(Number((await person.topOut()).matchId));
    });
    await Promise.all(people);
    const matches = ids.sort((a, b) => b - a).map((id) => `/match/${id}`);
    const page = await open(test, `${server.url}/matches?mode=marathon`);
    /** @type {(selector: string, count: number) => Promise<(string | null)[]>} */
    const links = (selector, count) =>
      eventually(async () => {
        const found = await page
          .locator(selector)
          .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
        assert.equal(found.length, count);
        return found;
      });
    const newer = await links(".details", 20);
    await page.getByRole("link", { name: "Older" }).click();
    assert.deepEqual([...newer, ...(await links(".details", 1))], matches);
    await expectTexts(page.locator(".pager a"), ["Newest"]);
    await expectTexts(page.locator(".tabs [aria-current]"), ["Marathon"]);

    await page.goto("/matches");
    const rows = await links(".details", 20);
    await page.locator(".details").last().scrollIntoViewIfNeeded();
    const late = await connectPerson(test, server, { name: "Late" });
    await late.ask({ join: { room: "room 0 again", settings } }, "roomState");
    await late.start();
    const { matchId } = await late.topOut();
    await expectTexts(page.locator(".news:visible"), ["Show 1 new match"]);
    const scrolled = await page.evaluate(() => scrollY);
    await page.locator(".details").last().click();
    await expectMatch(
      page.locator("main"),
      /This game did not rank: only a claimed name sets records/,
    );
    await page.goBack();
    assert.deepEqual(await links(".details", 20), rows);
    await eventually(async () => assert.equal(await page.evaluate(() => scrollY), scrolled));
    await page.locator(".news").click();
    await eventually(async () =>
      assert.equal((await links(".details", 20))[0], `/match/${matchId}`),
    );
    await page.goto("/matches?room=ROOM 0 again");
    assert.deepEqual(await links(".details", 1), [`/match/${matchId}`]);
    await late.ask({ leave: {} }, "left");

    await page.goto("/");
    const busier = await links(".room-card", 12);
    await page.getByRole("link", { name: "Next" }).click();
    assert.equal(new Set([...busier, ...(await links(".room-card", 9))]).size, 21);
    await expectTexts(page.locator(".pager a"), ["Previous"]);
  });

  it("says what is wrong with an address that leads nowhere", async (test) => {
    const server = await startServer(test);
    const page = await open(test, server.url);
    for (const [path, title] of [
      ["/player/nobody", "No such player"],
      ["/match/7", "No such match"],
      ["/match/seven", "No such match"],
      ["/leaderboard/golf", "No such mode"],
      ["/room/%E0", "No such page"],
      ["/matches/7", "No such page"],
      ["/nowhere", "No such page"],
    ]) {
      await page.goto(path);
      await expectTexts(page.locator(".nothing h3"), [title]);
    }
    await page.goto("/matches?before=yesterday");
    await expectMatch(page.locator(".problem"), /before/i);
  });
});
