// A room's chat, and the fields for a line and for the viewer's own name.

/** @import {Chat} from "../live/protocol.js" */
import { element, userText } from "../common/dom.js";

const MOST_LINES = 200;
/** A reader within this many pixels of the end is kept there. */
const NEAR_THE_END = 40;

/**
 * @param {{say: (text: string) => boolean, rename: (name: string) => void}} actions
 */
export function chatPanel({ say, rename }) {
  const log = element("div", { class: "log", role: "log", "aria-label": "Chat", tabindex: "0" });
  const line = element("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    maxlength: "200",
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const name = element("input", {
    maxlength: "24",
    autocomplete: "nickname",
    spellcheck: "false",
    change: () => rename(name.value.trim()),
  });

  /** @param {HTMLElement} entry */
  function append(entry) {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    log.append(entry);
    if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    if (atEnd) log.scrollTop = log.scrollHeight;
  }

  /** @param {string} text */
  const complain = (text) => append(element("p", { class: "problem" }, text));

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const text = line.value.trim();
    if (!text) return;
    if (say(text)) line.value = "";
    else complain("You are not in the room just now.");
  }

  return {
    element: element(
      "section",
      { class: "card chat" },
      element(
        "header",
        {},
        element("h2", { class: "caption" }, "Chat"),
        element("label", {}, "Your name", name),
      ),
      log,
      element("form", { submit }, line, element("button", { class: "button" }, "Send")),
    ),
    complain,
    /** @param {string} given the name as the server has it */
    setName(given) {
      if (document.activeElement !== name || name.value === "") name.value = given;
    },
    /** @param {Chat} chat */
    hear({ playerId, name: speaker, text }) {
      append(
        playerId === 0
          ? element("p", { class: "faint" }, userText(text))
          : element("p", {}, element("b", {}, userText(speaker)), " ", userText(text)),
      );
    },
  };
}
