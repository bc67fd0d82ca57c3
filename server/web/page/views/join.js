// How to play on this server, bring a bot to it, or put one of its rooms on a stream.

/** @import {Child} from "../common/dom.js" */
import { copyable, gameCommand, quoted, serverAddress } from "../common/command.js";
import { element, setTitle } from "../common/dom.js";
import { emblem, heading } from "./parts.js";

/**
 * @param {string} mode whose emblem it has
 * @param {string} title
 * @param {Child[]} steps a string is a paragraph
 */
const way = (mode, title, ...steps) =>
  element(
    "section",
    { class: "card way" },
    element("h2", {}, emblem(mode), title),
    ...steps.map((step) => (typeof step === "string" ? element("p", {}, step) : step)),
  );

export function joinView() {
  setTitle("How to join");
  const server = `--server ${quoted(serverAddress())}`;
  return element(
    "div",
    { class: "view" },
    heading("How to join"),
    element(
      "p",
      { class: "soft" },
      "There is no sign-up. Anyone with the game can play as a guest.",
    ),
    element(
      "div",
      { class: "ways" },
      way(
        "versus",
        "Play with others",
        "In the game, choose Multiplayer and enter this address:",
        copyable(serverAddress()),
        "Or go straight to a room. One that does not exist is opened for you.",
        copyable(gameCommand("club")),
      ),
      way(
        "sprint",
        "Get on the leaderboards",
        "Claim your name in the game, and it is yours on this server. Quick matches then give you a rating.",
        "A solo game ranks when this server runs it:",
        copyable(`${gameCommand()} --mode sprint`),
      ),
      way(
        "marathon",
        "Bring a bot",
        "Bots play by the same rules as people, and have a ladder of their own.",
        copyable(`linefall-bot play ${server} --room club`),
        "To follow it from a terminal:",
        copyable(`linefall-cli watch ${server} --room club`),
      ),
      way(
        "simple",
        "Stream a room",
        "This address shows only the boards, on a transparent background. Use it as a browser source.",
        copyable(`${location.origin}/room/club?bare`),
        "Add &follow=NAME to make one board large, and #password=WORD for a room that has one.",
      ),
    ),
  );
}
