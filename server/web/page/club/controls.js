// Buttons, forms and dialogs that ask the server to do something, and say how that went.

/** @import {Child} from "../common/dom.js" */
import { Failure } from "../common/api.js";
import { button, element } from "../common/dom.js";
import { tr, trIn } from "../common/translate.js";
import { sentence, sentences } from "../common/wording.js";
import { askClub, becomeName } from "./connection.js";

const NEWS_SHOWN_MS = 6000;

/** @type {(text: string, tone: "good" | "danger") => void} */
function tell(text, tone) {
  const news = element(
    "p",
    { class: `card outcome ${tone}`, role: tone === "good" ? "status" : "alert" },
    sentence(text),
  );
  document.querySelector(".outcome")?.remove();
  // All but the last dialog is dimmed, and hidden from a screen reader.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(news);
  setTimeout(() => news.remove(), NEWS_SHOWN_MS);
}

/**
 * @template Value
 * @param {Promise<Value>} work
 * @returns {Promise<Value | null>} null if it has failed, which the visitor has then been told
 */
export const orTell = (work) =>
  work.catch((error) => {
    if (!(error instanceof Failure)) throw error;
    tell(error.message, "danger");
    return null;
  });

/**
 * Once it is done, any dialog closes and every feed is loaded again.
 * @param {object} request a ClubRequest
 */
export async function carryOut(request) {
  const answer = await orTell(askClub(request));
  if (answer && !answer.unconfirmed) {
    for (const open of document.querySelectorAll("dialog")) open.close();
    tell(answer.done, "good");
    dispatchEvent(new Event("stale"));
  }
  return answer;
}

/** @type {(title: Child, ...content: Child[]) => void} */
export function showDialog(title, ...content) {
  const id = `dialog-title-${document.querySelectorAll("dialog").length}`;
  const head = element(
    "header",
    {},
    element("h2", { id }, title),
    button(tr("Close"), () => dialog.close()),
  );
  const dialog = element(
    "dialog",
    { class: "card sheet", "aria-labelledby": id, close: () => dialog.remove() },
    head,
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} label
 * @param {object} request a ClubRequest
 * @param {{question?: string, style?: string}} options with a question, it asks first
 */
export const actionButton = (label, request, { question, style = "" } = {}) =>
  element(
    "button",
    {
      type: "button",
      class: `button ${style}`,
      "data-key": label + JSON.stringify(request),
      click: () => (!question || confirm(question)) && void carryOut(request),
    },
    label,
  );

/**
 * @param {string} style
 * @param {(values: Record<string, string>) => unknown} submit gets the fields by name, with that of the button
 * @param {Child[]} children
 */
export function form(style, submit, ...children) {
  const made = element("form", { class: style }, ...children);
  made.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (made.inert) return;
    const values = Object.fromEntries(
      [...new FormData(made, event.submitter)].map(([name, value]) => [name, String(value)]),
    );
    made.inert = true;
    await submit(values);
    made.inert = false;
  });
  return made;
}

/** @type {(label: Child, control: HTMLElement) => HTMLElement} */
export const field = (label, control) =>
  element("label", { class: "field" }, element("span", {}, label), control);

/** @type {(name: string, choices: [string, string][]) => HTMLSelectElement} */
export const select = (name, choices) =>
  element(
    "select",
    { name },
    ...choices.map(([value, text]) => element("option", { value }, text)),
  );

/** @type {(label: string, value?: string, style?: string) => HTMLElement} */
export const submitButton = (label, value = "", style = "primary") =>
  element("button", { class: `button ${style}`, name: "action", value }, label);

/**
 * @param {string} why
 * @param {{claims: boolean, then: () => void}} options
 */
export function signInCard(why, { claims, then }) {
  const label = claims ? tr("Claim a name, or paste a secret") : tr("Your name's secret");
  const input = element("input", {
    name: "text",
    required: true,
    autocomplete: "off",
    pattern: !claims && ".*-.*-.*",
  });
  return form(
    "card form",
    ({ text }) => orTell(becomeName(text.trim()).then(then)),
    element(
      "p",
      { class: "soft whole" },
      sentences(why, tr("A name's secret is in the game, under Your name.")),
    ),
    field(label, input),
    submitButton(tr("Go on")),
  );
}

/** @param {{name: string} | {matchId: number}} subject */
export const reportButton = (subject) =>
  element(
    "button",
    {
      type: "button",
      class: "button small",
      click: () =>
        showDialog(
          "name" in subject ? tr("Report this name") : tr("Report this replay"),
          form(
            "form",
            ({ reason }) => carryOut({ report: { ...subject, reason } }),
            field(
              tr("What is wrong with it?"),
              element("input", { name: "reason", maxlength: "200", autofocus: true }),
            ),
            submitButton(tr("Send")),
          ),
          element("p", { class: "soft" }, tr("Only this server's moderators see a report.")),
        ),
    },
    trIn("verb", "Report"),
  );
