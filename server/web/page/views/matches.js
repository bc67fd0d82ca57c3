// The server's matches, the newest first.

/** @import {Match} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { getJson } from "../common/api.js";
import { element, fill, setText, setTitle } from "../common/dom.js";
import { withQuery } from "../common/paths.js";
import { tr, trIn, trN } from "../common/translate.js";
import { MODES, modeTitle } from "../common/wording.js";
import { feed } from "./feed.js";
import { historyPage, historyPath } from "./match_list.js";
import { heading, playerSearch, tabs } from "./parts.js";

/**
 * The newest match on show is noted in the browser's history, so the rows stay put while others
 * arrive, and are the same after Back.
 * @param {number | undefined} newest
 */
const pin = (newest) => history.replaceState({ ...history.state, newest }, "");

/**
 * @param {Visit} visit
 * @param {HTMLElement} notice
 */
function pinnedList({ query, signal }, notice) {
  /** @returns {Promise<Match[]>} */
  async function load() {
    /** @type {Match[]} */
    const latest = await getJson(historyPath(query, {}), signal);
    if (query.has("before") || latest.length === 0 || signal.aborted) return latest;
    if (history.state?.newest === undefined) pin(latest[0].id);
    const { newest } = history.state;
    const count = latest.filter(({ id }) => id > newest).length;
    notice.hidden = count === 0;
    setText(
      notice,
      count === latest.length
        ? trN("Show {} or more new match", "Show {} or more new matches", count)
        : trN("Show {} new match", "Show {} new matches", count),
    );
    return count === 0 ? latest : getJson(historyPath(query, { before: newest + 1 }), signal);
  }
  return feed({ path: load, signal }, (all) => historyPage(all, { query, signal }));
}

/** @param {Visit} visit */
export function matchesView(visit) {
  setTitle(tr("Matches"));
  const [chosen, room] = [visit.query.get("mode") ?? "", visit.query.get("room")];
  const modes = ["", ...MODES].map((mode) => ({
    href: withQuery("/matches", { mode, room }),
    text: mode ? modeTitle(mode) : trIn("modes", "All"),
    current: mode === chosen,
    mode,
  }));
  const list = element("div");
  let listing = new AbortController();
  function showList() {
    listing.abort();
    listing = new AbortController();
    fill(list, pinnedList({ ...visit, signal: listing.signal }, notice));
  }
  const notice = element("button", {
    type: "button",
    class: "button primary news",
    hidden: true,
    click() {
      pin(undefined);
      notice.hidden = true;
      showList();
      scrollTo(0, 0);
    },
  });
  visit.signal.addEventListener("abort", () => listing.abort());
  // A browser gives a reloaded page its old state, but a reload asks for what is new.
  if (visit.reloaded) pin(undefined);
  showList();
  const title = room ? tr("Matches in {}", room) : tr("Matches");
  return element(
    "div",
    { class: "view" },
    heading(title, playerSearch()),
    tabs(tr("Mode"), modes),
    list,
    notice,
  );
}
