// The list of tournaments, and the form that creates one.

/** @import {Tournament} from "../common/api.js" */
/** @import {Visit} from "../main.js" */
import { button, element, fill, setTitle, tag, userText } from "../common/dom.js";
import { tournamentPath, withQuery } from "../common/paths.js";
import { tr, trIn, trN, trParts, translatable } from "../common/translate.js";
import { modeTitle, momentText } from "../common/wording.js";
import { feed } from "../views/feed.js";
import { emblem, heading, link, nothing, offsetPage } from "../views/parts.js";
import { mayAct, whoAmI } from "./connection.js";
import { carryOut, field, form, select, signInCard, submitButton } from "./controls.js";

const TOURNAMENTS_ON_A_PAGE = 24;
const RACES = ["sprint", "dig", "ultra"];

const FORMATS = new Map([
  ["single", translatable("Single elimination")],
  ["double", translatable("Double elimination")],
  ["round-robin", translatable("Round robin")],
  ["swiss", translatable("Swiss")],
]);

/** @param {string} format */
export const formatName = (format) => tr(FORMATS.get(format) ?? format);

/** @param {Tournament} tournament */
export function stateTag({ state, paused, cancelled }) {
  if (state === "open") return tag(trIn("open for entries", "Open"), "accent");
  if (state === "running") return paused ? tag(tr("Paused"), "violet") : tag(tr("Live"), "danger");
  return tag(cancelled ? tr("Cancelled") : trIn("a tournament", "Finished"));
}

/** @param {Tournament} tournament */
export function tournamentCard(tournament) {
  const { id, name, format, mode, state, startsAt, entrantCount, winner } = tournament;
  return link(
    tournamentPath(id),
    "card room-card",
    emblem(mode),
    element("h3", {}, userText(name)),
    stateTag(tournament),
    element(
      "p",
      {},
      formatName(format),
      " · ",
      trN("{} entrant", "{} entrants", entrantCount),
      state === "open" && startsAt !== null && ` · ${momentText(startsAt)}`,
      ...(winner === null ? [] : [" · ", ...trParts("won by {}", userText(winner))]),
    ),
  );
}

/** @param {Record<string, string>} values a field that is disabled is not among them */
async function create({
  name,
  format,
  mode,
  firstTo,
  finalsFirstTo,
  rounds,
  startsAt,
  noShowMinutes,
}) {
  const createTournament = {
    name,
    format,
    rules: { mode },
    firstTo: Number(firstTo),
    finalsFirstTo: Number(finalsFirstTo ?? 0),
    rounds: Number(rounds ?? 0),
    startsAt: startsAt ? new Date(startsAt).getTime() : 0,
    noShowSeconds: 60 * Number(noShowMinutes),
  };
  const answer = await carryOut({ createTournament });
  if (answer) location.assign(tournamentPath(Number(answer.tournamentId)));
}

function creationForm() {
  /** @type {(name: string, max: number, more: Record<string, string | boolean>) => HTMLInputElement} */
  const number = (name, max, more) =>
    element("input", { type: "number", name, min: "1", max: String(max), ...more });
  const format = select(
    "format",
    [...FORMATS.keys()].map((each) => [each, formatName(each)]),
  );
  const finals = number("finalsFirstTo", 99, { placeholder: tr("the same") });
  const rounds = number("rounds", 255, { placeholder: tr("enough") });
  const offerWhatApplies = () => {
    finals.disabled = !["single", "double"].includes(format.value);
    rounds.disabled = format.value !== "swiss";
  };
  format.addEventListener("change", offerWhatApplies);
  offerWhatApplies();
  return form(
    "card form",
    create,
    field(
      trIn("a tournament", "Name"),
      element("input", {
        name: "name",
        required: true,
        maxlength: "48",
        placeholder: tr("Friday Cup"),
      }),
    ),
    field(tr("Format"), format),
    field(
      tr("Rules"),
      select(
        "mode",
        ["league", "versus", ...RACES].map((mode) => [mode, modeTitle(mode, RACES.includes(mode))]),
      ),
    ),
    field(tr("First to"), number("firstTo", 99, { value: "2", required: true })),
    field(tr("In the final"), finals),
    field(tr("Rounds"), rounds),
    field(
      tr("Starts by itself at (optional)"),
      element("input", { type: "datetime-local", name: "startsAt" }),
    ),
    field(
      tr("Minutes until a no-show"),
      number("noShowMinutes", 60, { value: "3", required: true }),
    ),
    submitButton(tr("Create")),
    element(
      "p",
      { class: "soft whole" },
      tr("For rules of your own, create it in the game, which has your presets."),
    ),
  );
}

/** @param {Visit} visit */
export function tournamentsView({ query, signal }) {
  setTitle(tr("Tournaments"));
  const creation = element("div", { hidden: true });
  async function offerCreation() {
    const { claimed } = await whoAmI();
    fill(
      creation,
      claimed
        ? creationForm()
        : signInCard(tr("A tournament belongs to a claimed name."), {
            claims: true,
            then: offerCreation,
          }),
    );
    creation.hidden = false;
    creation.querySelector("input")?.focus();
  }
  const page = offsetPage(query, TOURNAMENTS_ON_A_PAGE);
  const list = feed(
    { path: withQuery("/api/tournaments", page.parameters), signal },
    (/** @type {Tournament[]} */ all) =>
      element(
        "div",
        {},
        all.length > 0
          ? element(
              "div",
              { class: "cards" },
              ...all.slice(0, TOURNAMENTS_ON_A_PAGE).map(tournamentCard),
            )
          : nothing(
              tr("No tournaments here yet"),
              tr("Create one, show its link, and start it. It runs itself from there."),
            ),
        page.pager(all),
      ),
  );
  return element(
    "div",
    { class: "view" },
    heading(tr("Tournaments"), mayAct() && button(tr("New tournament"), offerCreation)),
    creation,
    list,
  );
}
