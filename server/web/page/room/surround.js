// What surrounds the stage on a room's page: its heading, players, last result, chat and links.

/** @import {RoomState, RoundEnded} from "../live/protocol.js" */
/** @import {Round} from "../live/round.js" */
/** @import {Scene} from "./roster.js" */
import { copyable, gameCommand } from "../common/command.js";
import { button, element, fill, refill, setText, tag, userText } from "../common/dom.js";
import { roomPath } from "../common/paths.js";
import { clockText, counted, grouped } from "../common/wording.js";
import { standingsTable } from "./results.js";
import { playersOf, rosterRows } from "./roster.js";

/** @param {RoomState} room */
function facts({ settings, spectators, quickMatch, onHold }) {
  const { rules, teams, firstTo, spectatorDelay } = settings;
  return [
    tag(quickMatch ? "Quick match" : rules.mode, "accent"),
    teams > 0 && tag(counted(teams, "team")),
    firstTo > 1 && tag(`First to ${firstTo}`, "gold"),
    onHold && tag("On hold", "violet"),
    spectatorDelay > 0 && tag(`${spectatorDelay / 1000} s late`),
    element("span", { class: "faint" }, `${grouped(spectators)} watching`),
  ];
}

/** @param {string} name */
const links = (name) =>
  element(
    "details",
    { class: "card links" },
    element("summary", { class: "caption" }, "Play here, or stream it"),
    element("p", {}, "Join from the game:"),
    copyable(gameCommand(name)),
    element("p", {}, "The boards alone, on a transparent background:"),
    copyable(`${location.origin}${roomPath(name)}?bare`),
  );

export class Surround {
  #title;
  #facts = element("div", { class: "facts" });
  #clock = element("p", { class: "clock" });
  #headcount = element("h2", { class: "caption" }, "Players");
  #roster = element("ul");
  #lastRound = element("section", { class: "card last-round", hidden: true });

  /**
   * @param {string} name
   * @param {{theatre: HTMLElement, chat: HTMLElement}} parts
   */
  constructor(name, { theatre, chat }) {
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
        document.fullscreenEnabled && button("Full screen", enlarge),
      ),
      theatre,
      element(
        "aside",
        {},
        element("section", { class: "card roster" }, this.#headcount, this.#roster),
        this.#lastRound,
        chat,
        links(name),
      ),
    );
  }

  /** @param {Scene | null} scene null while the viewer is in no room */
  showRoom(scene) {
    if (scene) setText(this.#title, scene.room.name);
    setText(this.#headcount, scene ? counted(playersOf(scene.room).length, "player") : "Players");
    refill(this.#facts, ...(scene ? facts(scene.room) : []));
    refill(this.#roster, ...(scene ? rosterRows(scene) : []));
  }

  /** @param {Round | null} round */
  showClock(round) {
    if (round?.rules.mode !== "versus") return setText(this.#clock, "");
    const left = round.seats.filter((seat) => !seat.out).length;
    const count = round.seats.length > 2 ? `${left} of ${round.seats.length} left · ` : "";
    setText(this.#clock, count + clockText(round.time));
  }

  /**
   * It stays through the next round, since the verdict on the stage is soon gone.
   * @param {RoundEnded} result
   * @param {string} mode
   */
  showResult({ round, aborted, standings }, mode) {
    if (aborted) return;
    this.#lastRound.hidden = false;
    fill(
      this.#lastRound,
      element("h2", { class: "caption" }, `Result of round ${round}`),
      element("div", { class: "scrolls", tabindex: "0" }, standingsTable(standings, mode)),
    );
  }
}
