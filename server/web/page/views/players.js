// The claimed names that contain what the visitor has typed.

/** @import {Visit} from "../main.js" */
import { element, setTitle } from "../common/dom.js";
import { withQuery } from "../common/paths.js";
import { table } from "../common/table.js";
import { tr } from "../common/translate.js";
import { grouped } from "../common/wording.js";
import { feed } from "./feed.js";
import { heading, nothing, playerName, playerSearch } from "./parts.js";

/** @param {{name: string, bot: boolean, matches: number}[]} players */
const found = (players) =>
  players.length === 0
    ? nothing(
        tr("Nobody has claimed such a name"),
        tr("Guests have no profile. Try a part of the name."),
      )
    : element(
        "div",
        { class: "card" },
        table(tr("Players"), players, [
          { title: tr("Player"), style: "name", cell: playerName },
          { title: tr("Matches"), cell: ({ matches }) => grouped(matches) },
        ]),
      );

/** @param {Visit} visit */
export function playersView({ query, signal }) {
  setTitle(tr("Players"));
  const search = query.get("search") ?? "";
  const path = withQuery("/api/players", { search });
  return element(
    "div",
    { class: "view" },
    heading(tr("Players"), playerSearch(search)),
    feed({ path, signal, every: Infinity }, found),
  );
}
