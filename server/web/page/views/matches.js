// The server's matches, the newest first.

/** @import {Visit} from "../main.js" */
import { element, setTitle } from "../common/dom.js";
import { withQuery } from "../common/paths.js";
import { GOALS, capitalised } from "../common/wording.js";
import { history } from "./match_list.js";
import { heading, tabs } from "./parts.js";

/** @param {Visit} visit */
export function matchesView(visit) {
  setTitle("Matches");
  const chosen = visit.query.get("mode") ?? "";
  const modes = ["", ...GOALS.keys()].map((mode) => ({
    href: withQuery("/matches", { mode }),
    text: capitalised(mode || "all"),
    current: mode === chosen,
    mode,
  }));
  return element("div", { class: "view" }, heading("Matches"), tabs("Mode", modes), history(visit));
}
