// The page on a server of several nodes.

import { after, describe, it } from "node:test";
import { closeBrowser, open } from "./rig/browser.js";
import { boardsOf } from "./rig/pixels.js";
import { startPostgres } from "./rig/postgres.js";
import { startServer } from "./rig/programs.js";
import { expectMatch, expectTexts } from "./rig/waiting.js";

describe("a page that comes from another node than its room's", () => {
  after(closeBrowser);

  it("follows the room to its node, on from one that drains, and away from one that dies", async (test) => {
    const database = await startPostgres(test);
    /** @param {number} space */
    const node = (space) => startServer(test, `database = "${database}"\nmax_connections = ${space}`);
    const [first, second, door] = [await node(3000), await node(2000), await node(1000)];
    door.bot("Ada", { room: "club" });
    const page = await open(test, door.url, undefined, [first.address, second.address]);
    await page.getByRole("region", { name: "Rooms" }).getByText("club").click();
    await expectTexts(page.locator(".roster bdi"), ["Ada"]);

    first.drain();
    await first.ended;
    door.bot("Bea", { room: "club" });
    await expectMatch(page.locator(".roster"), /Bea/);

    await expectTexts(boardsOf(page), ["Board of Ada", "Board of Bea"]);
    await second.stop();
    await expectMatch(page.locator(".chat"), /the round is void/);
    await expectMatch(page.locator(".roster"), /Ada.*Bea|Bea.*Ada/s);
  });
});
