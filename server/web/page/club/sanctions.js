// What a moderator can do about a name, an address or a match, wherever the page shows one.

import { copyable } from "../common/command.js";
import { button, element, fill, userText } from "../common/dom.js";
import { tr, trIn, translatable } from "../common/translate.js";
import { modeTitle, sentence } from "../common/wording.js";
import { askClub, whoAmI } from "./connection.js";
import {
  actionButton,
  carryOut,
  field,
  form,
  orTell,
  select,
  showDialog,
  submitButton,
} from "./controls.js";

/** @type {[string, string][]} */
const LENGTHS = [
  ["60", translatable("An hour")],
  ["10", translatable("10 minutes")],
  ["1440", translatable("A day")],
  ["10080", translatable("A week")],
  ["43200", translatable("30 days")],
  ["0", translatable("Until it is lifted")],
];

/** @type {(action: string, more?: object) => object} */
export const moderate = (action, more = {}) => ({ moderate: { action, ...more } });

/** @type {(subject: string, values: Record<string, string>) => Promise<void>} */
async function sanction(subject, { action, minutes, text }) {
  const wanted = { subject, minutes: Number(minutes), text };
  const answer = await carryOut(moderate(action, wanted));
  if (!answer?.unconfirmed) return;
  showDialog(
    tr("Whom should it hit?"),
    element("p", {}, sentence(answer.done)),
    element(
      "div",
      { class: "buttons" },
      actionButton(
        tr("Only the guests there"),
        moderate(action, { ...wanted, confirmed: true, spareClaimed: true }),
        { style: "primary" },
      ),
      actionButton(tr("Everyone there"), moderate(action, { ...wanted, confirmed: true })),
    ),
  );
}

/** @param {string} subject */
async function recover(subject) {
  const answer =
    confirm(tr("Whoever enters the code gets the name {}. Go on?", subject)) &&
    (await carryOut(moderate("recover", { subject })));
  if (answer)
    showDialog(
      tr("A code for a lost secret"),
      copyable(answer.code),
      element("p", { class: "soft" }, sentence(answer.done)),
    );
}

/** @param {string} subject */
function recordButtons(subject) {
  const place = element("div", { class: "buttons" });
  void orTell(askClub(moderate("records", { subject }))).then((answer) =>
    fill(
      place,
      ...(answer?.items ?? []).map(({ subject: mode, text, matchId }) =>
        actionButton(
          tr("Strike the {} record of {}", modeTitle(mode), text),
          moderate("strike", { id: matchId }),
        ),
      ),
    ),
  );
  return place;
}

/** @param {string} subject a name or an address */
export const showSanctions = (subject) =>
  showDialog(
    userText(subject),
    form(
      "form narrow",
      (values) => sanction(subject, values),
      field(
        trIn("for how long", "For"),
        select(
          "minutes",
          LENGTHS.map(([minutes, text]) => [minutes, tr(text)]),
        ),
      ),
      field(tr("Reason"), element("input", { name: "text", maxlength: "200" })),
      element(
        "div",
        { class: "buttons whole" },
        submitButton(trIn("a player in the chat", "Mute"), "mute", ""),
        submitButton(tr("Ban"), "ban", ""),
        actionButton(tr("Forbid this name"), moderate("forbid", { subject })),
      ),
    ),
    element("h3", { class: "caption" }, tr("If it is a claimed name")),
    recordButtons(subject),
    form(
      "form narrow",
      ({ text }) => carryOut(moderate("rename", { subject, text })),
      field(tr("A new name"), element("input", { name: "text", required: true, maxlength: "24" })),
      submitButton(tr("Rename"), "", ""),
    ),
    element(
      "div",
      { class: "buttons" },
      button(tr("Code for a lost secret"), () => recover(subject)),
      actionButton(tr("Delete"), moderate("delete", { subject }), {
        question: tr("Delete {}, with its records and rating, for good?", subject),
      }),
    ),
  );

/** @param {{id: number | string, struck: boolean}} match */
export const strikeButton = ({ id, struck }) =>
  actionButton(
    struck ? tr("Undo the strike") : tr("Strike"),
    moderate(struck ? "unstrike" : "strike", { id }),
    { style: "small" },
  );

/**
 * A place that is filled if the visitor turns out to be a moderator.
 * @param {() => HTMLElement} make
 */
export function forModerators(make) {
  const place = element("span", { hidden: true });
  void whoAmI().then(({ role }) => {
    if (role !== "moderator") return;
    fill(place, make());
    place.hidden = false;
  });
  return place;
}
