// What stands in front of the boards: the connection's troubles, the countdown and the verdict.

/** @import {Child} from "../common/dom.js" */
/** @import {RoomState} from "../live/protocol.js" */
/** @import {Round} from "../live/round.js" */
/** @import {Status} from "../live/session.js" */
import { copyable, gameCommand } from "../common/command.js";
import { button, element } from "../common/dom.js";
import { GOALS, counted, sentence } from "../common/wording.js";
import { standingsTable, verdictOn } from "./results.js";

const STANDINGS_SHOWN = 4;

/**
 * @typedef {object} Scene
 * @property {string} name the room's
 * @property {Status} status
 * @property {RoomState | null} room
 * @property {Round | null} round
 * @property {number} countdown whole seconds, or 0
 * @property {() => void} retry
 */

/**
 * @param {string} title
 * @param {string} text
 * @param {Child[]} more
 */
const notice = (title, text, ...more) =>
  element(
    "div",
    { class: "card notice" },
    element("h2", {}, title),
    text && element("p", {}, text),
    ...more,
  );

/** @param {Scene} scene */
function trouble({ name, status, round, retry }) {
  const why = status.why ? sentence(status.why) : "";
  switch (status.state) {
    case "connecting":
      return notice("Connecting…", "");
    case "reconnecting":
      return notice(
        "Reconnecting…",
        why || `The server ${round ? "was lost" : "does not answer"}.`,
      );
    case "missing":
      return notice(
        "No such room yet",
        "This page keeps looking, and shows the room as soon as somebody opens it:",
        copyable(gameCommand(name)),
      );
    case "stopped":
      return notice("Not watching", why, button("Try again", retry));
    default:
      return null;
  }
}

/** @param {RoomState} room */
function waiting({ name, phase, settings, members, quickMatch }) {
  if (phase !== "ROOM_PHASE_WAITING" && settings.spectatorDelay > 0) {
    const delay = counted(Math.ceil(settings.spectatorDelay / 1000), "second");
    return notice("The round is on its way", `Spectators see this room ${delay} late.`);
  }
  const seated = members.filter(({ role }) => role === "ROLE_SEATED");
  const ready = seated.filter((member) => member.ready).length;
  const text =
    seated.length === 0
      ? "Nobody has a seat."
      : `${counted(seated.length, "player")}, ${ready} ready.`;
  return quickMatch
    ? notice("Waiting for players", text)
    : notice("Waiting for players", `${text} To join:`, copyable(gameCommand(name)));
}

/**
 * @param {Scene} scene
 * @returns {Child}
 */
export function overlayFor(scene) {
  const { status, room, round, countdown } = scene;
  if (status.state !== "watching") return trouble(scene);
  if (!round) return room && waiting(room);
  const { mode } = round.rules;
  if (round.result) {
    const { above, headline } = verdictOn(round.result, mode);
    const { standings } = round.result;
    return element(
      "div",
      { class: "card verdict" },
      element("p", { class: "caption" }, above),
      element("h2", {}, headline),
      standings.length > 0 && standingsTable(standings.slice(0, STANDINGS_SHOWN), mode),
    );
  }
  return (
    countdown > 0 &&
    element(
      "div",
      { class: "card countdown" },
      element("p", { class: "caption" }, mode === "versus" ? `Round ${round.number}` : mode),
      element("h2", {}, mode === "versus" ? String(countdown) : "Ready"),
      element("p", {}, GOALS.get(mode)),
    )
  );
}
