// What a moderator can do about a name, an address or a match, wherever the page shows one.

import { copyable } from "../common/command.js";
import { button, element, fill, userText } from "../common/dom.js";
import { sentence } from "../common/wording.js";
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
  ["60", "An hour"],
  ["10", "10 minutes"],
  ["1440", "A day"],
  ["10080", "A week"],
  ["43200", "30 days"],
  ["0", "Until it is lifted"],
];

/** @type {(action: string, more?: object) => object} */
export const moderate = (action, more = {}) => ({ moderate: { action, ...more } });

/** @type {(subject: string, values: Record<string, string>) => Promise<void>} */
async function sanction(subject, { action, minutes, text }) {
  const wanted = { subject, minutes: Number(minutes), text };
  const answer = await carryOut(moderate(action, wanted));
  if (!answer?.unconfirmed) return;
  showDialog(
    "Whom should it hit?",
    element("p", {}, sentence(answer.done)),
    element(
      "div",
      { class: "buttons" },
      actionButton(
        "Only the guests there",
        moderate(action, { ...wanted, confirmed: true, spareClaimed: true }),
        { style: "primary" },
      ),
      actionButton("Everyone there", moderate(action, { ...wanted, confirmed: true })),
    ),
  );
}

/** @param {string} subject */
async function recover(subject) {
  const answer =
    confirm(`Whoever enters the code gets the name ${subject}. Go on?`) &&
    (await carryOut(moderate("recover", { subject })));
  if (answer)
    showDialog(
      "A code for a lost secret",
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
        actionButton(`Strike the ${mode} record of ${text}`, moderate("strike", { id: matchId })),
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
      field("For", select("minutes", LENGTHS)),
      field("Reason", element("input", { name: "text", maxlength: "200" })),
      element(
        "div",
        { class: "buttons whole" },
        submitButton("Mute", "mute", ""),
        submitButton("Ban", "ban", ""),
        actionButton("Forbid this name", moderate("forbid", { subject })),
      ),
    ),
    element("h3", { class: "caption" }, "If it is a claimed name"),
    recordButtons(subject),
    form(
      "form narrow",
      ({ text }) => carryOut(moderate("rename", { subject, text })),
      field("A new name", element("input", { name: "text", required: true, maxlength: "24" })),
      submitButton("Rename", "", ""),
    ),
    element(
      "div",
      { class: "buttons" },
      button("Code for a lost secret", () => recover(subject)),
      actionButton("Delete", moderate("delete", { subject }), {
        question: `Delete ${subject}, with its records and rating, for good?`,
      }),
    ),
  );

/** @param {{id: number | string, struck: boolean}} match */
export const strikeButton = ({ id, struck }) =>
  actionButton(
    struck ? "Undo the strike" : "Strike",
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
