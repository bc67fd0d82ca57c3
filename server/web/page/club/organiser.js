// What the organiser of a tournament can do: to the whole of it, to a series, and to an entrant.

/** @import {Entrant, Pairing, Tournament} from "../common/api.js" */
import { element, userText } from "../common/dom.js";
import { tr } from "../common/translate.js";
import { entrantName } from "./bracket.js";
import { actionButton, carryOut, field, form, submitButton } from "./controls.js";

/** @type {(id: number, action: string, more?: object) => object} */
const command = (id, action, more = {}) => ({ tournament: { id, action, ...more } });

/** @param {Tournament} tournament */
export const organiserButtons = ({ id, state, paused, rounds }) => [
  state === "open" && actionButton(tr("Start"), command(id, "start"), { style: "primary" }),
  state === "open" &&
    rounds > 0 &&
    actionButton(tr("Fit the rounds"), command(id, "fit_rounds"), {
      question: tr("Play enough rounds to leave one entrant unbeaten, in place of {}?", rounds),
    }),
  state === "running" &&
    actionButton(paused ? tr("Resume") : tr("Pause"), command(id, paused ? "resume" : "pause")),
  state !== "finished" &&
    actionButton(tr("Cancel it"), command(id, "cancel"), {
      question: tr("Cancel this tournament for good?"),
    }),
];

/** @type {(id: number, series: Pairing) => HTMLElement} */
export function corrections(id, { number: series, players, wins, firstTo, room }) {
  const inputs = players.map((name, side) =>
    field(
      userText(entrantName(name)),
      element("input", {
        type: "number",
        name: `wins${side}`,
        min: "0",
        max: String(firstTo),
        value: String(wins[side]),
        required: true,
      }),
    ),
  );
  return element(
    "div",
    { class: "corrections" },
    element("h3", { class: "caption" }, tr("As the organiser")),
    form(
      "form narrow",
      ({ wins0, wins1 }) => carryOut(command(id, "score", { series, wins: [wins0, wins1] })),
      ...inputs,
      submitButton(tr("Set the score"), "", ""),
    ),
    element(
      "div",
      { class: "buttons" },
      ...players.map((name) =>
        actionButton(
          tr("Award to {}", entrantName(name)),
          command(id, "award", { series, names: [name] }),
          { question: tr("Give this series to {}?", entrantName(name)) },
        ),
      ),
      actionButton(tr("Play it again"), command(id, "replay", { series }), {
        question: tr("Have this series played again from 0–0?"),
      }),
      room
        ? actionButton(tr("Feature it"), command(id, "feature", { series }))
        : actionButton(tr("Undo the result"), command(id, "undo", { series })),
    ),
  );
}

/** @type {(tournament: Tournament, entrant: Entrant) => HTMLElement} */
export function entrantButtons({ id, state, entrants }, { name, seed, left }) {
  const above = state === "open" ? entrants.slice(0, seed - 1).map((each) => each.name) : [];
  const names = [...above.slice(0, -1), name, ...above.slice(-1)];
  return element(
    "span",
    { class: "buttons" },
    above.length > 0 &&
      actionButton(tr("Seed up"), command(id, "seed", { names }), { style: "small" }),
    !left &&
      actionButton(tr("Disqualify"), command(id, "disqualify", { names: [name] }), {
        question: tr("Disqualify {}?", name),
        style: "small",
      }),
  );
}
