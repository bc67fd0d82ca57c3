// How to play on this server, bring a bot to it, or put one of its rooms on a stream.

/** @import {Invitation} from "../common/api.js" */
/** @import {Child} from "../common/dom.js" */
/** @import {Visit} from "../main.js" */
import { copyable, gameCommand, option, serverOptions, streamLink } from "../common/command.js";
import { element, setTitle } from "../common/dom.js";
import { roomPath } from "../common/paths.js";
import { tr } from "../common/translate.js";
import { feed } from "./feed.js";
import { invitationCard, invitationPath } from "./invitation.js";
import { emblem, heading, link } from "./parts.js";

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

/** @param {Invitation} invitation */
function ways(invitation) {
  const server = serverOptions();
  // A claimed name is taken for good, so each visitor's bots need their own.
  const botName = `bot-${1000 + Math.floor(9000 * Math.random())}`;
  return element(
    "div",
    { class: "ways" },
    way(
      "versus",
      tr("Play in this browser"),
      tr(
        "It runs on a computer, a tablet or a phone. Choose Multiplayer for rooms and quick matches.",
      ),
      invitation.history &&
        tr(
          "Claim a name there, and it is yours on this server. Your solo games then go on the leaderboards, and quick matches give you a rating.",
        ),
      link("/play", "button primary large", tr("Play")),
    ),
    invitationCard(invitation),
    way(
      "sprint",
      tr("Get the desktop game"),
      tr(
        "It is the same game, for Debian and its relatives. Ask whoever runs this server for the linefall package, or for the source, in which ./run builds and opens it. Then go straight to a room:",
      ),
      copyable(gameCommand("club")),
      tr("Or play a solo game on this server:"),
      copyable(`${gameCommand()} --mode sprint`),
    ),
    way(
      "marathon",
      tr("Bring a bot"),
      tr(
        "Bots play by the same rules as people. This seats one in a room, and the next line follows it from a terminal:",
      ),
      copyable(`linefall-bot play${server} --room club`),
      copyable(`linefall-cli watch${server} --room club`),
      invitation.history &&
        tr("Bots have a ladder of their own. This enters two, so that each has an opponent:"),
      invitation.history &&
        copyable(
          `linefall-bot play${server} --quick-match --claim${option("name", botName)} --count 2 --player easy`,
        ),
    ),
    way(
      "simple",
      tr("Stream a room"),
      tr(
        "This address shows only the boards, on a transparent background. Use it as a browser source.",
      ),
      copyable(streamLink(roomPath("club"))),
      tr(
        "A room's own page offers this link with its password, and with the board that you follow.",
      ),
    ),
  );
}

/** @param {Visit} visit */
export function joinView({ signal }) {
  setTitle(tr("How to join"));
  return element(
    "div",
    { class: "view" },
    heading(tr("How to join")),
    element(
      "p",
      { class: "soft" },
      tr("There is no sign-up, and nothing to install. Anyone can play as a guest."),
    ),
    feed({ path: invitationPath(), signal, every: Infinity }, ways),
  );
}
