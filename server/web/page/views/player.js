// The profile of a claimed name: its rating, records and matches.

/** @import {Best, Profile} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { mayAct, whoAmI } from "../club/connection.js";
import { reportButton } from "../club/controls.js";
import { showSanctions } from "../club/sanctions.js";
import { getJson } from "../common/api.js";
import { button, element, setTitle, tag, userText } from "../common/dom.js";
import { leaderboardPath, matchPath, tournamentPath } from "../common/paths.js";
import * as say from "../common/wording.js";
import { feed } from "./feed.js";
import { historyPage, historyPath } from "./match_list.js";
import { deadEnd, emblem, figure, link, medal, playerSearch, section } from "./parts.js";

/** @param {Profile} profile */
function figures({ rating, matches, wins, bot }) {
  const ladder = link(
    leaderboardPath("versus", { bots: bot }),
    "",
    bot ? "among bots" : "on the ladder",
  );
  return element(
    "div",
    { class: "figures-row" },
    rating
      ? figure(
          "Rating",
          say.ratingText(rating),
          `± ${rating.deviation.toFixed(0)}${rating.provisional ? ", provisional" : ""}`,
        )
      : figure("Rating", "–", "no rated round yet"),
    figure("Rank", rating ? `#${say.grouped(rating.rank)}` : "–", ladder),
    figure("Matches", say.grouped(matches), rating && `${say.grouped(rating.matches)} rated`),
    figure(
      "Wins",
      say.grouped(wins),
      rating && `${say.percentage(rating.wins, rating.matches)} when rated`,
    ),
  );
}

/**
 * @param {string} mode
 * @param {Best} best
 * @param {boolean} bots
 */
const recordCard = (mode, best, bots) =>
  link(
    best.matchId ? matchPath(best.matchId) : leaderboardPath(mode, { bots }),
    "card room-card",
    emblem(mode),
    element("h3", {}, say.resultText(mode, best)),
    tag(`#${say.grouped(best.rank)}`, best.rank === 1 ? "gold" : "plain"),
    element("p", {}, `${say.modeTitle(mode)} · ${say.agoText(best.date)}`),
  );

/** @param {Profile["tournaments"][0]} placing */
const placingCard = ({ id, name, place, entrantCount, date }) =>
  link(
    tournamentPath(id),
    "card room-card placing",
    medal(place),
    element("h3", {}, userText(name)),
    element("p", {}, `Place ${place} of ${entrantCount} · ${say.agoText(date)}`),
  );

/** @param {Visit} visit */
export function playerView(visit) {
  const { name, signal } = visit;
  setTitle(name);
  const path = `/api/players/${encodeURIComponent(name)}`;
  const missing = (/** @type {string} */ why) =>
    element("div", { class: "view" }, deadEnd("No such player", why), playerSearch(name));
  /** The figures and the list must be of one moment, so a match that ends between them is waited out. */
  async function load() {
    for (;;) {
      const before = await getJson(path, signal);
      const matches = await getJson(historyPath(visit.query, { player: name }), signal);
      /** @type {Profile} */
      const profile = await getJson(path, signal);
      if (profile.matches === before.matches) return { profile, matches, visitor: await whoAmI() };
    }
  }
  return feed({ path: load, signal, missing }, ({ profile, matches, visitor }) => {
    setTitle(profile.name);
    const records = [...say.GOALS.keys()].flatMap((mode) =>
      profile.records[mode] ? recordCard(mode, profile.records[mode], profile.bot) : [],
    );
    return element(
      "div",
      { class: "view" },
      element(
        "header",
        { class: "title" },
        element("p", { class: "caption" }, "Player"),
        element("h1", {}, userText(profile.name)),
        element(
          "p",
          { class: "facts" },
          profile.bot && tag("Bot"),
          `Here since ${say.dayText(profile.since)}`,
        ),
      ),
      figures(profile),
      records.length > 0 && section("Records", element("div", { class: "cards" }, ...records)),
      profile.tournaments.length > 0 &&
        section(
          "Tournaments",
          element("div", { class: "cards" }, ...profile.tournaments.map(placingCard)),
        ),
      section("Matches", historyPage(matches, { ...visit, subject: profile.name })),
      mayAct() &&
        element(
          "div",
          { class: "buttons" },
          reportButton({ name: profile.name }),
          visitor.role === "moderator" && button("Moderate", () => showSanctions(profile.name)),
        ),
    );
  });
}
