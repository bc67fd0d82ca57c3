// The profile of a claimed name: its rating, records and matches.

/** @import {Best, Profile} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { mayAct, whoAmI } from "../club/connection.js";
import { reportButton } from "../club/controls.js";
import { showSanctions } from "../club/sanctions.js";
import { getJson } from "../common/api.js";
import { button, element, setTitle, tag, userText } from "../common/dom.js";
import { leaderboardPath, matchPath, tournamentPath } from "../common/paths.js";
import { tr, trN } from "../common/translate.js";
import * as say from "../common/wording.js";
import { feed } from "./feed.js";
import { historyPage, historyPath } from "./match_list.js";
import { deadEnd, emblem, figure, link, medal, playerSearch, section } from "./parts.js";

/** @param {Profile} profile */
function figures({ rating, matches, wins, bot }) {
  const ladder = link(
    leaderboardPath("versus", { bots: bot }),
    "",
    bot ? tr("among bots") : tr("on the ladder"),
  );
  return element(
    "div",
    { class: "figures-row" },
    rating
      ? figure(
          tr("Rating"),
          say.ratingText(rating),
          rating.provisional
            ? tr("± {}, provisional", rating.deviation.toFixed(0))
            : `± ${rating.deviation.toFixed(0)}`,
        )
      : figure(tr("Rating"), "–", tr("no rated round yet")),
    figure(tr("Rank"), rating ? `#${say.grouped(rating.rank)}` : "–", ladder),
    figure(
      tr("Matches"),
      say.grouped(matches),
      rating && trN("{} rated", "{} rated", rating.matches),
    ),
    figure(
      tr("Wins"),
      say.grouped(wins),

      // Translators: {} is the percentage of rated matches that were won.
      rating && tr("{} when rated", say.percentage(rating.wins, rating.matches)),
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
    element("p", {}, tr("Place {} of {}", place, entrantCount), ` · ${say.agoText(date)}`),
  );

/** @param {Visit} visit */
export function playerView(visit) {
  const { name, signal } = visit;
  setTitle(name);
  const path = `/api/players/${encodeURIComponent(name)}`;
  const missing = (/** @type {string} */ why) =>
    element("div", { class: "view" }, deadEnd(tr("No such player"), why), playerSearch(name));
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
    const records = say.MODES.flatMap((mode) =>
      profile.records[mode] ? recordCard(mode, profile.records[mode], profile.bot) : [],
    );
    return element(
      "div",
      { class: "view" },
      element(
        "header",
        { class: "title" },
        element("p", { class: "caption" }, tr("Player")),
        element("h1", {}, userText(profile.name)),
        element(
          "p",
          { class: "facts" },
          profile.bot && tag(tr("Bot")),
          tr("Here since {}", say.dayText(profile.since)),
        ),
      ),
      figures(profile),
      records.length > 0 && section(tr("Records"), element("div", { class: "cards" }, ...records)),
      profile.tournaments.length > 0 &&
        section(
          tr("Tournaments"),
          element("div", { class: "cards" }, ...profile.tournaments.map(placingCard)),
        ),
      section(tr("Matches"), historyPage(matches, { ...visit, subject: profile.name })),
      mayAct() &&
        element(
          "div",
          { class: "buttons" },
          reportButton({ name: profile.name }),
          visitor.role === "moderator" && button(tr("Moderate"), () => showSanctions(profile.name)),
        ),
    );
  });
}
