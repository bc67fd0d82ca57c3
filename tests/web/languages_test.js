// The page and the game in other languages: which one a visitor gets, and that all of it fits.

/** @import {TestContext} from "node:test" */
/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { DESKTOP, PHONE, closeBrowser, open, overhanging } from "./rig/browser.js";
import { PO_FOLDER, compiled, translationOf } from "./rig/catalogues.js";
import { choose, comeToShow, widget } from "./rig/game.js";
import { connectPerson } from "./rig/person.js";
import { runCli, startServer } from "./rig/programs.js";
import { eventually, expectMatch, expectTexts } from "./rig/waiting.js";

const TAGS = readdirSync(PO_FOLDER)
  .filter((name) => name.endsWith(".po"))
  .map((name) => name.slice(0, -".po".length).replace("_", "-"));

const PATHS = [
  "/",
  "/leaderboard",
  "/leaderboard/marathon",
  "/matches",
  "/match/1",
  "/match/2",
  "/series/1",
  "/player/Al",
  "/players?search=l",
  "/tournaments",
  "/tournament/1",
  "/tournament/2",
  "/join",
  "/moderation",
  "/room/den",
  "/nowhere",
];

/**
 * A rated duel, a record, an open room, and two tournaments, of which the first has started.
 * @param {TestContext} test
 */
async function busyServer(test) {
  const server = await startServer(test, "max_requests_per_minute = 100000");
  const people = [];
  for (const name of ["Al", "Bo", "Cy"]) {
    const person = await connectPerson(test, server, { name });
    await person.ask({ claim: { name } }, "account");
    people.push(person);
  }
  const [al, bo] = people;
  await Promise.all([al, bo].map((person) => person.ask({ quickMatch: {} }, "roomState")));
  await Promise.all([al.start(), bo.start()]);
  await bo.topOut();
  await al.next("saved");
  await al.ask({ join: { room: "solo", settings: { rules: { mode: "marathon" } } } }, "roomState");
  await al.start();
  await al.topOut();
  const settings = { firstTo: 3, winBy: 2, spectatorDelay: 1000, rules: { previews: 2 } };
  await al.ask({ join: { room: "den", settings } }, "roomState");
  for (const id of [1, 2]) {
    const createTournament = { name: `Cup ${id}`, format: "double", noShowSeconds: 3600 };
    await al.ask({ club: { createTournament } }, "clubAnswer");
    for (const person of people)
      await person.ask({ club: { tournament: { id, action: "enter" } } }, "clubAnswer");
  }
  await al.ask({ club: { tournament: { id: 1, action: "start" } } }, "clubAnswer");
  return server;
}

/**
 * Each text that spills out of its element, or is cut off by it. Only users' text may be.
 * @param {Page} page
 */
const spilling = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("body *:not(code, select, .widgets *)")]
      .filter((each) =>
        [...each.childNodes].some((child) => child instanceof Text && child.data.trim()),
      )
      .filter((each) => each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1)
      .filter((each) => !each.closest("bdi"))
      .map((each) => `${each.tagName}.${each.className}: ${each.textContent}`),
  );

/** @param {Page} page */
const languageOf = (page) => page.locator("html").getAttribute("lang");

/**
 * Serves these lines in place of the Russian catalogue, and notes each catalogue that is asked for.
 * @type {(page: Page, lines: string) => Promise<string[]>}
 */
async function withRussianOf(page, lines) {
  /** @type {string[]} */
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/[\w-]+\.mo$/) ?? [])));
  await page.route("**/ru.mo", (route) => route.fulfill({ body: compiled(lines) }));
  return asked;
}

describe("languages", () => {
  after(closeBrowser);

  it("fit the main pages, on a phone and on a desktop", async (test) => {
    const server = await busyServer(test);
    /** @type {string[]} */
    const faults = [];
    for (const [kind, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
      const page = await open(test, server.url, device);
      // The boards have layout tests of their own, and a replay takes long to draw here.
      await page.route("**/api/replays/*", (route) => route.abort());
      // A desktop has room to spare, so only the language with the longest words is tried on it.
      for (const tag of device === PHONE ? TAGS : ["ru"]) {
        for (const path of PATHS) {
          await page.goto(`${path}${path.includes("?") ? "&" : "?"}language=${tag}`);
          await page
            .locator(path === "/room/den" ? ".facts .tag" : "footer")
            .first()
            .waitFor();
          await expectTexts(page.locator("[aria-busy]"), []);
          assert.equal(await languageOf(page), tag);
          assert.equal(
            await page.locator(".masthead nav a").first().textContent(),
            translationOf(tag, "Rooms"),
          );
          // A bracket scrolls sideways.
          const found = [
            ...(path === "/tournament/1" ? [] : await overhanging(page)),
            ...(await spilling(page)),
          ];
          faults.push(...found.map((fault) => `${tag} ${kind} ${path}: ${fault}`));
          if (process.env.LINEFALL_SHOTS) {
            const name = `${tag}-${kind}${path.replace(/\W/g, "-")}.png`;
            await page.screenshot({ path: join(process.env.LINEFALL_SHOTS, name), fullPage: true });
          }
        }
      }
    }
    assert.deepEqual(faults, []);
  });

  it("follow the browser, until the visitor chooses one in the footer", async (test) => {
    const server = await startServer(test);
    const page = await open(test, `${server.url}/api/server`, { ...DESKTOP, locale: "ru-RU" });
    const asked = await withRussianOf(page, `msgid "How to join"\nmsgstr "Как играть"`);
    await page.goto("/join");
    await expectTexts(page.locator("h1"), ["Как играть"]);
    assert.equal(await page.title(), "Как играть · Linefall");
    assert.equal(await languageOf(page), "ru");
    await expectMatch(page.locator("h2"), /Bring a bot/);
    assert.deepEqual(asked, ["ru.mo"]);

    await page.locator("footer select").selectOption({ label: "English" });
    await expectTexts(page.locator("h1"), ["How to join"]);
    await page.reload();
    await expectTexts(page.locator("h1"), ["How to join"]);
    assert.equal(await languageOf(page), "en");
    assert.deepEqual(asked, ["ru.mo"]);

    await page.route("**/ja.mo", (route) => route.abort());
    await page.locator("footer select").selectOption({ label: "日本語" });
    await expectMatch(page.locator("footer .problem"), /could not be downloaded/);
    await page.reload();
    await expectTexts(page.locator("h1"), ["How to join"]);
  });

  it("reach the server's refusals on the page, and its announcements in a room", async (test) => {
    const server = await startServer(test);
    const al = await connectPerson(test, server, { name: "Al" });
    await al.ask({ claim: { name: "Al" } }, "account");
    await al.ask({ join: { room: "den" } }, "roomState");
    const page = await open(test, `${server.url}/api/server`, { ...DESKTOP, locale: "ru" });
    await withRussianOf(
      page,
      `msgid "\\"{}\\" is someone else's name, or looks like it; choose another"
       msgstr "имя «{}» занято"
       msgid "The tournament is cancelled"
       msgstr "турнир отменён"
       msgid "{} is here"
       msgstr "вошёл {}"
       msgid "nobody has claimed the name \\"{}\\""
       msgstr "имя «{}» свободно"
       msgid "the {} has no visible character"
       msgstr "{} не видно"
       msgid "name"
       msgstr "имя"
       msgid "the server has no such thing"
       msgstr "не найдено"`,
    );
    await page.goto("/tournaments");
    await page.getByRole("button", { name: "New tournament" }).click();
    await page.getByLabel("Claim a name").fill("Al");
    await page.getByRole("button", { name: "Go on" }).click();
    await expectTexts(page.locator(".outcome"), ["Имя «Al» занято."]);
    await page.getByLabel("Claim a name").fill("\u200b");
    await page.getByRole("button", { name: "Go on" }).click();
    await expectTexts(page.locator(".outcome"), ["Имя не видно."]);
    await page.getByLabel("Claim a name").fill("Olga");
    await page.getByRole("button", { name: "Go on" }).click();
    await page.getByLabel("Format").waitFor();
    await page.getByLabel("Name").fill("Cup 7");
    await page.getByRole("button", { name: "Create" }).click();
    page.once("dialog", (question) => question.accept());
    await page.getByRole("button", { name: "Cancel it" }).click();
    await expectTexts(page.locator(".outcome"), ["Турнир отменён."]);
    await page.goto("/player/Nobody");
    await expectTexts(page.locator(".nothing p"), ["Имя «Nobody» свободно."]);
    // A node of version 0.1 sends no code.
    const uncoded = { status: 404, json: { error: "the cause" } };
    await page.context().route("**/api/players/Old", (route) => route.fulfill(uncoded));
    await page.goto("/player/Old");
    await expectTexts(page.locator(".nothing p"), ["Не найдено (the cause)."]);

    await page.goto("/room/den");
    await expectMatch(page.locator(".roster"), /Al/);
    const bo = await connectPerson(test, server, { name: "<b>Bo" });
    await bo.ask({ join: { room: "den" } }, "roomState");
    await expectMatch(page.locator(".log p"), /вошёл <b>Bo/);
  });

  it("reach a series' title, a deleted entrant, and the tags of the moderators' log", async (test) => {
    const server = await startServer(test, `admin_token = "sesame"`);
    const cli = (/** @type {string[]} */ ...words) =>
      runCli(...words, "--server", server.address, "--token", "sesame");
    cli("tournament", "create", "Cup", "--format", "single");
    for (const name of ["Al", "Bo"]) {
      const person = await connectPerson(test, server, { name });
      await person.ask({ claim: { name } }, "account");
      await person.ask({ club: { tournament: { id: 1, action: "enter" } } }, "clubAnswer");
    }
    cli("tournament", "start", "1");
    const page = await open(test, `${server.url}/api/server`, { ...DESKTOP, locale: "ru" });
    await withRussianOf(
      page,
      `msgid "Final"
       msgstr "Финал"
       msgid "Deleted player"
       msgstr "Удалённый игрок"
       msgctxt "tag"
       msgid "role"
       msgstr "роль"`,
    );
    await page.goto("/room/cup-1-1");
    await expectTexts(page.locator("h1, .notice h2"), ["Финал", "Финал"]);

    await page.goto("/tournaments");
    await page.getByRole("button", { name: "New tournament" }).click();
    await page.getByLabel("Claim a name").fill("Mo");
    await page.getByRole("button", { name: "Go on" }).click();
    await page.getByLabel("Format").waitFor();
    cli("admin", "role", "Mo", "moderator");
    await page.goto("/moderation?list=log");
    await expectTexts(page.locator(".items li:first-child .tag"), ["роль"]);

    await page.goto("/player/Bo");
    page.once("dialog", (question) => question.accept());
    await page.getByRole("button", { name: "Moderate" }).click();
    await page.getByRole("button", { name: "Delete" }).click();
    await page.locator(".outcome.good").waitFor();
    await page.goto("/tournament/1");
    await expectTexts(page.locator(".bracket bdi"), ["Al", "Удалённый игрок"]);
  });

  it("are one choice for the game and the page, and only the chosen one is downloaded", async (test) => {
    const server = await startServer(test);
    const page = await open(test, `${server.url}/api/server`, { ...DESKTOP, locale: "ru" });
    const asked = await withRussianOf(page, `msgid "Multiplayer"\nmsgstr "Сетевая игра"`);
    await page.goto("/play");
    await comeToShow(page, /Сетевая игра/);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const kept = await page.evaluate(async () =>
      (await (await caches.open("linefall")).keys()).flatMap(
        ({ url }) => url.match(/[\w-]+\.mo$/) ?? [],
      ),
    );
    assert.deepEqual([asked, kept], [["ru.mo"], ["ru.mo"]]);

    await choose(page, "Settings");
    await widget(page, "Display").dispatchEvent("click");
    await page.getByRole("button", { name: /Language\), / }).focus();
    await page.keyboard.press("ArrowRight");
    await eventually(async () => assert.equal(await languageOf(page), "en"));
    await page.keyboard.press("ArrowRight");
    await eventually(async () => assert.equal(await languageOf(page), TAGS[0]));
    await comeToShow(page, new RegExp(translationOf(TAGS[0], "Language")));
    await page.goto("/");
    assert.equal(await page.locator("footer select").inputValue(), TAGS[0]);
  });

  it("leave stars only where there is no text", async (test) => {
    const server = await startServer(test);
    const page = await open(test, server.url, { viewport: { width: 1600, height: 700 } });
    await page.locator(".invitation").waitFor();
    const column = await page.locator("main").boundingBox();
    assert(column);
    const areas = [
      { ...column, y: 0, height: 700 },
      { x: 0, y: 0, width: 1600, height: 60 },
      { x: 0, y: 0, width: column.x, height: 700 },
    ];
    /** @param {string} visibility of the stars */
    const pictures = async (visibility) => {
      await page.evaluate((value) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`:root::after { visibility: ${value} }`);
        document.adoptedStyleSheets = [sheet];
      }, visibility);
      const all = [];
      for (const clip of areas) all.push(await page.screenshot({ clip }));
      return all;
    };
    // Until the page has loaded all of its parts, two pictures may differ by those.
    await eventually(async () => {
      const withStars = await pictures("visible");
      const without = await pictures("hidden");
      const same = without.map((picture, index) => picture.equals(withStars[index]));
      assert.deepEqual(same, [true, true, false]);
    });
  });
});
