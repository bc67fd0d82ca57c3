// A room's chat, and the fields for a line and for the viewer's own name.

/** @import {Message} from "./state.js" */
import { element, userText } from "../common/dom.js";
import { tr } from "../common/translate.js";
import { sentence } from "../common/wording.js";

const MOST_LINES = 200;
/** A reader within this many pixels of the end is kept there. */
const NEAR_THE_END = 40;

/**
 * @param {{say: (text: string) => boolean, rename: (name: string) => void}} actions
 */
export function chatPanel({ say, rename }) {
  /** A line that the room has not repeated yet. */
  let unconfirmed = "";
  let renaming = false;
  let atEnd = true;
  const log = element("div", {
    class: "log",
    role: "log",
    "data-hint": tr("What is said here reaches the whole room."),
    "aria-label": tr("Chat"),
    tabindex: "0",
  });
  const line = element("input", {
    "aria-label": tr("Message"),
    placeholder: tr("Say something"),
    maxlength: "200",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const name = element("input", {
    maxlength: "24",
    autocomplete: "nickname",
    spellcheck: "false",
    change() {
      renaming = true;
      rename(name.value.trim());
    },
  });

  // Only the reader's own scrolling leaves the end. The log also shrinks, when a result appears.
  let height = 0;
  const follow = () => {
    height = log.clientHeight;
    if (atEnd) log.scrollTop = log.scrollHeight;
  };
  new ResizeObserver(follow).observe(log);
  log.addEventListener("scroll", () => {
    if (log.clientHeight === height)
      atEnd = log.scrollHeight - log.scrollTop - height < NEAR_THE_END;
  });

  /** @param {HTMLElement} entry */
  function append(entry) {
    log.append(entry);
    if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    follow();
  }

  /** @param {string} text */
  const complain = (text) => append(element("p", { class: "problem" }, text));

  function takeBack() {
    line.value ||= unconfirmed;
    unconfirmed = "";
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const text = line.value.trim();
    if (!text) return;
    atEnd = true;
    if (say(text)) [unconfirmed, line.value] = [text, ""];
    else complain(tr("You are not in the room just now."));
  }

  return {
    element: element(
      "section",
      { class: "card chat" },
      element(
        "header",
        {},
        element("h2", { class: "caption" }, tr("Chat")),
        element("label", {}, tr("Your name"), name),
      ),
      log,
      element("form", { submit }, line, element("button", { class: "button" }, tr("Send"))),
    ),
    /** A new name takes a new connection, for which lines wait. */
    renaming: () => renaming,
    interrupted: () => void (renaming || takeBack()),
    /** @param {string} given the name as the server has it */
    setName(given) {
      if (given.startsWith(name.value.trim())) renaming = false;
      if (!renaming && (document.activeElement !== name || name.value === "")) name.value = given;
    },
    /** @param {Message} message */
    hear({ speaker, text, own, refused }) {
      if (own) unconfirmed = "";
      if (refused === "say") takeBack();
      if (refused === "hello") renaming = false;
      if (refused !== undefined) return complain(sentence(text));
      append(
        speaker
          ? element("p", {}, element("b", {}, userText(speaker)), " ", userText(text))
          : element("p", { class: "faint" }, userText(text)),
      );
    },
  };
}
