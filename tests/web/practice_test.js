// Practice in a page: a fumen's link, a board that outlasts a reload, and the coach in its worker.

import { after, describe, it } from "node:test";
import { PHONE, closeBrowser, open } from "./rig/browser.js";
import { choose, comeToShow, reach, topOut } from "./rig/game.js";
import { startServer } from "./rig/programs.js";

describe("practice in a page", () => {
  after(closeBrowser);

  it("keeps the board over a reload, and a link's fumen leaves it alone", async (test) => {
    const { url } = await startServer(test);
    const page = await open(test, `${url}/play`, PHONE);
    await choose(page, "Practice", /^Practice board/, "Hard drop", "Hard drop");
    await comeToShow(page, /PIECES\n2\n/);

    await page.goto(`${url}/play?name=Al#v115%40vhAVQJ`);
    await reach(page, "Fumen");
    await choose(page, "Play from here", "Hard drop", "Hint");
    await comeToShow(page, /at 1\. It /);

    await page.reload();
    await choose(page, "Practice", /^Practice board/);
    await comeToShow(page, /PIECES\n2\n/);
    await choose(page, "Undo");
    await comeToShow(page, /PIECES\n1\n/);
  });

  it("says what is wrong with a link's fumen", async (test) => {
    const { url } = await startServer(test);
    const page = await open(test, `${url}/play#v115@vh`);
    await page.getByText("page 1 is cut short").first().waitFor({ state: "attached" });
    await reach(page, "Title");
  });

  it("reviews a game with one key", async (test) => {
    const { url } = await startServer(test);
    const page = await open(test, `${url}/play?mode=ultra`);
    await topOut(page);
    await reach(page, "Results");
    await page.keyboard.press("h");
    await comeToShow(page, /The game turned here/);
  });
});
