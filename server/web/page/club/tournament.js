// One tournament, live: how to enter it, its bracket or its table, and every replay.

/** @import {Entrant, Invitation, Tournament} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { getJson } from "../common/api.js";
import { copyable, streamLink } from "../common/command.js";
import { button, element, setTitle, tag, userText } from "../common/dom.js";
import { matchPath, roomPath, tournamentPath, withQuery } from "../common/paths.js";
import { ruleChangeText } from "../common/server_text.js";
import { table } from "../common/table.js";
import { tr, trIn, trN, trParts, trWithNumbers, translatable } from "../common/translate.js";
import * as say from "../common/wording.js";
import { feed } from "../views/feed.js";
import { invitationCard, invitationPath } from "../views/invitation.js";
import { deadEnd, link, medal, nothing, playerName, section } from "../views/parts.js";
import { DELETED_PLAYER, bracket, pairings, rounds, sides } from "./bracket.js";
import { whoAmI } from "./connection.js";
import { showDialog } from "./controls.js";
import { corrections, entrantButtons, organiserButtons } from "./organiser.js";
import { formatName, stateTag } from "./tournaments.js";

export const TOURNAMENT_EVERY_MS = 2000;
const MOST_SERIES = 1000;
const EXITS = new Map([
  ["withdrew", translatable("withdrew")],
  ["disqualified", translatable("disqualified")],
  ["no-show", translatable("no-show")],
  ["deleted", translatable("deleted")],
]);

/**
 * Returns what gets the tournament as it now is. An answer that has not changed is not sent again.
 * @param {Visit} visit
 */
export function tournamentLoader({ name, signal }) {
  /** @type {Tournament | undefined} */
  let known;
  return async () => {
    const path = withQuery(`/api/tournaments/${encodeURIComponent(name)}`, {
      series: MOST_SERIES,
      revision: known?.revision,
    });
    /** @type {Tournament} */
    const answer = await getJson(path, signal);
    return (known = answer.entrants || !known ? answer : known);
  };
}

/** @param {Tournament} tournament */
function title(tournament) {
  const { name, format, mode, race, changes, firstTo, finalsFirstTo, organiser, winner } =
    tournament;
  return element(
    "header",
    { class: "title" },
    element(
      "p",
      { class: "caption" },
      tournament.rounds > 0
        ? trN("{1}, {0} round", "{1}, {0} rounds", tournament.rounds, formatName(format))
        : formatName(format),
    ),
    element("h1", {}, userText(name)),
    element(
      "p",
      { class: "facts" },
      stateTag(tournament),
      tag(say.modeTitle(mode, race), "accent"),
      tag(
        finalsFirstTo === firstTo
          ? tr("First to {}", firstTo)
          : tr("First to {}, {} in the final", firstTo, finalsFirstTo),
        "gold",
      ),
      organiser !== null && element("span", {}, ...trParts("Organised by {}", userText(organiser))),
    ),
    changes.length > 0 &&
      element(
        "p",
        { class: "soft" },
        tr("What differs: {}.", changes.map(ruleChangeText).join("; ")),
      ),
    winner !== null && element("p", { class: "champion" }, medal(1), userText(winner)),
  );
}

/** @type {(tournament: Tournament, organises: boolean) => HTMLElement} */
function entrantsTable(tournament, organises) {
  const { state, entrants, format } = tournament;
  if (entrants.length === 0)
    return nothing(tr("Nobody has entered yet"), tr("Those who open the link appear here."));
  const open = state === "open";
  /** @param {Entrant} entrant */
  const who = (entrant) =>
    element(
      "span",
      { class: "player" },
      playerName({ ...entrant, name: entrant.name === DELETED_PLAYER ? null : entrant.name }),
      entrant.left && tag(tr(EXITS.get(entrant.left) ?? entrant.left), "danger"),
      entrant.hadBye && tag(tr("Bye")),
      open && !entrant.checkedIn && tag(tr("Not checked in")),
    );
  const all = table(tr("Entrants"), entrants, [
    {
      title: open ? trIn("in a tournament", "Seed") : "#",
      style: "rank",
      cell: ({ seed, place }) => (open ? String(seed) : place !== null && medal(place)),
    },
    { title: tr("Player"), style: "name", cell: who },
    !open && {
      title: trIn("in a tournament", "Seed"),
      style: "wide",
      cell: ({ seed }) => String(seed),
    },
    !open && { title: tr("Series"), style: "key", cell: ({ wins, losses }) => `${wins}–${losses}` },
    !open &&
      format === "swiss" && { title: tr("Buchholz"), cell: ({ buchholz }) => String(buchholz) },
    organises &&
      state !== "finished" && {
        title: "",
        style: "tools",
        cell: (entrant) => entrantButtons(tournament, entrant),
      },
  ]);
  return element("div", { class: "card" }, all);
}

/** @type {(tournament: Tournament, number: number, organises: boolean) => void} */
function showSeries(tournament, number, organises) {
  const series = [...tournament.bracket, ...tournament.series].find(
    (each) => each.number === number,
  );
  if (!series) return;
  showDialog(
    trWithNumbers(series.title),
    element("div", { class: `pairing ${series.state}` }, ...sides(series)),
    element(
      "div",
      { class: "buttons" },
      series.room && link(roomPath(series.room), "button primary", tr("Watch live")),
      ...series.matchIds.map((id, index) =>
        link(matchPath(id), "button", trIn("one game", "Round {}", index + 1)),
      ),
    ),
    organises && !tournament.cancelled && corrections(tournament.id, series),
  );
}

/** @type {(tournament: Tournament, invitation: Invitation) => HTMLElement} */
function entering({ id, startsAt, noShowSeconds }, invitation) {
  const start =
    startsAt === null
      ? tr("It starts when the organiser says so.")
      : tr("It starts on {}. Check in during the half hour before.", say.momentText(startsAt));
  const wait =
    noShowSeconds % 60 === 0
      ? trN(
          "Whoever keeps one waiting for {} minute loses it.",
          "Whoever keeps one waiting for {} minutes loses it.",
          noShowSeconds / 60,
        )
      : trN(
          "Whoever keeps one waiting for {} second loses it.",
          "Whoever keeps one waiting for {} seconds loses it.",
          noShowSeconds,
        );
  return element(
    "div",
    { class: "entering" },
    link(`/play?tournament=${id}`, "button primary large", trIn("a tournament", "Enter")),
    element(
      "p",
      { class: "soft" },
      say.sentences(start, tr("The game takes you to each of your series."), wait),
    ),
    invitationCard(invitation),
  );
}

/** @param {Visit} visit */
export function tournamentView(visit) {
  const { signal } = visit;
  setTitle(tr("Tournament"));
  const load = tournamentLoader(visit);
  const root = element("div", { class: "tournament" });
  let account = { name: "", claimed: false, role: "" };
  void whoAmI().then((found) => {
    account = found;
    if (found.claimed) dispatchEvent(new Event("stale"));
  });
  /** @type {Invitation} */
  let invitation;
  /** @type {Tournament} A button outlasts the answer that it was made from, if it looks the same. */
  let latest;
  async function loadAll() {
    latest = await load();
    invitation ??= await getJson(`${invitationPath()}&tournament=${latest.id}`, signal);
    return latest;
  }
  const organises = () =>
    account.role === "moderator" || (account.claimed && account.name === latest.organiser);
  const open = (/** @type {number} */ number) => showSeries(latest, number, organises());

  /** @param {Tournament} tournament */
  function show(tournament) {
    setTitle(tournament.name);
    const { id, state, series, cancelled } = tournament;
    const live = series.filter(({ room }) => room !== null);
    const elimination = tournament.bracket.length > 0;
    const entrants = section(
      state === "open"
        ? trN("{} entrant", "{} entrants", tournament.entrantCount)
        : tr("Standings"),
      entrantsTable(tournament, organises()),
    );
    const tools = element(
      "div",
      { class: "buttons" },
      state === "running" &&
        link(`/play?tournament=${id}`, "button primary", tr("Open in the game")),
      ...(organises() ? organiserButtons(tournament) : []),
      document.fullscreenEnabled && button(tr("Full screen"), () => void root.requestFullscreen()),
    );
    const parts =
      state === "open"
        ? [
            element(
              "div",
              { class: "columns before-start" },
              entrants,
              entering(tournament, invitation),
            ),
          ]
        : elimination
          ? [
              live.length > 0 &&
                element("div", { class: "now" }, section(tr("Now playing"), pairings(live, open))),
              section(tr("Bracket"), bracket(tournament, open)),
              entrants,
            ]
          : [
              element(
                "div",
                { class: "columns even" },
                entrants,
                series.length > 0 && section(tr("Series"), rounds(tournament, open)),
              ),
            ];
    const overlay =
      state !== "finished" &&
      !cancelled &&
      element(
        "div",
        { class: "stream" },
        element(
          "p",
          { class: "soft" },
          tr("For a stream, this address follows the featured series:"),
        ),
        copyable(streamLink(tournamentPath(id))),
      );
    return element(
      "div",
      { class: "view" },
      element("div", { class: "heading" }, title(tournament), tools),
      ...parts,
      overlay,
    );
  }

  root.append(
    feed(
      {
        path: loadAll,
        signal,
        every: TOURNAMENT_EVERY_MS,
        missing: (why) => deadEnd(tr("No such tournament"), why),
      },
      show,
    ),
  );
  return root;
}
