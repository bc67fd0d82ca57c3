// What surrounds the boards on a room's page: its heading, players, last result, chat and links.

/** @import {Room, Round, Watch} from "./state.js" */
import { copyable, gameCommand, streamLink } from "../common/command.js";
import { button, element, refill, setText, tag, userText } from "../common/dom.js";
import { playPath, roomPath, tournamentPath } from "../common/paths.js";
import { tr, trN } from "../common/translate.js";
import { clockText, grouped, modeTitle, playersText, watchersText } from "../common/wording.js";
import { standingsTable } from "./results.js";
import { playersOf, rosterRows } from "./roster.js";

/** @param {Room} room */
const facts = ({
  mode,
  teams,
  firstTo,
  spectatorDelay,
  spectators,
  quickMatch,
  onHold,
  ...room
}) => [
  tag(
    room.rankedSet ? tr("Ranked set") : quickMatch ? tr("Quick match") : modeTitle(mode, room.race),
    "accent",
  ),
  room.changes.length > 0 &&
    element("span", { title: room.changes.join("; ") }, tag(tr("Changed rules"))),
  teams > 0 && tag(trN("{} team", "{} teams", teams)),
  firstTo > 1 && tag(tr("First to {}", firstTo), "gold"),
  room.winBy > 1 && tag(tr("Win by 2"), "gold"),
  room.winnerStays && tag(tr("Winner stays on")),
  onHold && tag(tr("On hold"), "violet"),
  spectatorDelay > 0 && tag(tr("{} s late", grouped(spectatorDelay / 1000))),
  room.tournament &&
    element(
      "a",
      { class: "more", href: tournamentPath(room.tournament.id) },
      userText(room.tournament.name),
    ),
  element("span", { class: "faint" }, watchersText(spectators)),
];

/** @param {Round | null} round */
function clockOf(round) {
  if (!round || round.boards.length < 2) return "";
  const left = round.boards.filter(({ out }) => !out).length;
  const count =
    round.boards.length > 2 ? tr("{} of {} left", left, round.boards.length) + " · " : "";
  return count + clockText(1000 * round.seconds);
}

/**
 * @param {string} name
 * @param {{password: string, follow?: string}} wishes
 */
const links = (name, wishes) => [
  element("p", {}, tr("The boards alone, on a transparent background:")),
  copyable(streamLink(roomPath(name), wishes)),
  element("p", {}, tr("Join from the desktop game:")),
  copyable(gameCommand(name, wishes.password)),
];

export class Surround {
  #name;
  #title;
  #facts = element("div", { class: "facts" });
  #clock = element("p", { class: "clock" });
  #play = element("a", { class: "button primary" }, tr("Play"));
  #headcount = element("h2", { class: "caption" }, tr("Players"));
  #roster = element("ul");
  #lastRound = element("section", { class: "card last-round", hidden: true });
  #links = element("div");

  /**
   * @param {string} name
   * @param {{theatre: HTMLElement, chat: HTMLElement}} parts
   */
  constructor(name, { theatre, chat }) {
    this.#name = name;
    this.#title = userText(name);
    const enlarge = () => void theatre.requestFullscreen();
    this.element = element(
      "div",
      { class: "room" },
      element(
        "header",
        {},
        element("h1", {}, this.#title),
        this.#facts,
        this.#clock,
        document.fullscreenEnabled && button(tr("Full screen"), enlarge),
        this.#play,
      ),
      theatre,
      element(
        "aside",
        {},
        element("section", { class: "card roster" }, this.#headcount, this.#roster),
        this.#lastRound,
        chat,
        element(
          "details",
          { class: "card links" },
          element("summary", { class: "caption" }, tr("Stream it, or join from a desktop")),
          this.#links,
        ),
      ),
    );
  }

  /**
   * @param {Watch} watch
   * @param {{password: string, choose: (id: number) => void}} page
   */
  show({ room, round, featured }, { password, choose }) {
    const name = room?.name ?? this.#name;
    const follow = round?.boards.find(({ id }) => id === featured)?.name;
    const joinable = !room || (room.seats > 1 && !room.quickMatch && !room.tournament);
    this.#play.href = joinable ? playPath(name) : "/play";
    setText(this.#title, room?.tournament?.title ?? name);
    setText(this.#clock, clockOf(round));
    setText(this.#headcount, room ? playersText(playersOf(room).length) : tr("Players"));
    refill(this.#facts, ...(room ? facts(room) : []));
    refill(this.#roster, ...(room ? rosterRows({ room, round, featured, choose }) : []));
    refill(this.#links, ...links(name, { password, follow }));
    if (!room || (!round && playersOf(room).length === 0)) this.#lastRound.hidden = true;
    else if (round?.result && !round.result.aborted) this.#showResult(round);
  }

  /**
   * It stays through the next round, since the one over the boards is soon gone.
   * @param {Round} round
   */
  #showResult({ number, result, objective }) {
    this.#lastRound.hidden = false;
    refill(
      this.#lastRound,
      element("h2", { class: "caption" }, tr("Result of round {}", number)),
      element(
        "div",
        { class: "scrolls", tabindex: "0" },
        standingsTable(result?.standings ?? [], objective),
      ),
    );
  }
}
