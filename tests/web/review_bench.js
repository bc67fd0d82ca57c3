// Times the review of a duel in Chromium: node tests/web/review_bench.js FILE

import { test } from "node:test";
import { closeBrowser, open, skipDriver } from "./rig/browser.js";
import { choose, comeToShow, reach } from "./rig/game.js";
import { startServer } from "./rig/programs.js";

test("the review of a duel", async (context) => {
  const { url } = await startServer(context);
  const page = await open(context, `${url}/play`);
  context.after(closeBrowser);
  await page.evaluate(skipDriver);
  await choose(page, "Your data");
  const picker = page.waitForEvent("filechooser");
  await choose(page, "Import");
  await (await picker).setFiles(process.argv[2]);
  await page.getByText("Imported the replay").first().waitFor({ state: "attached" });
  await choose(page, "Back", "Replays", /Ada/);
  await reach(page, "Replay");

  const start = performance.now();
  const seconds = () => ((performance.now() - start) / 1000).toFixed(1);
  await page.keyboard.press("h");
  await comeToShow(page, /at piece \d/);
  console.log(`the first mistake is marked after ${seconds()} s`);
  await comeToShow(page, /\d%[^]*\d%[^]*\d%/);
  console.log(`both boards are reviewed after ${seconds()} s`);
});
