// The list of a room's players, where a viewer picks one to follow.

/** @import {Member, Room, Round} from "./state.js" */
import { element, tag, userText } from "../common/dom.js";
import { playerPath } from "../common/paths.js";
import { tr, trIn } from "../common/translate.js";
import { ratingText } from "../common/wording.js";

/**
 * @typedef {object} Scene
 * @property {Room} room
 * @property {Round | null} round
 * @property {number} featured
 * @property {(id: number) => void} choose
 */

/**
 * @param {Member} member
 * @param {Scene} scene
 */
function stateOf({ playerId, away, role, ready, queuePlace }, { room, round }) {
  if (away) return tag(tr("Away"), "danger");
  if (role === "ROLE_WAITING")
    return tag(queuePlace > 0 && room.winnerStays ? tr("Queued: {}", queuePlace) : tr("Queued"));
  if (room.phase === "ROOM_PHASE_WAITING") return ready && tag(tr("Ready"), "good");
  return (
    round?.objective === "outlast" &&
    round.boards.some(({ id, out }) => id === playerId && out) &&
    tag(trIn("knocked out", "Out"), "danger")
  );
}

/**
 * @param {Member} member
 * @param {Scene} scene
 */
function row(member, scene) {
  const { playerId, name, team, bot, autoMode, wins, claimed, rating, provisional } = member;
  const hasBoard = scene.round?.boards.some(({ id }) => id === playerId);
  return element(
    "li",
    {},
    element(
      "button",
      {
        type: "button",
        class: `team-${team}`,
        "data-key": `follow ${playerId}`,
        "aria-pressed": String(playerId === scene.featured),
        disabled: !hasBoard,
        click: () => scene.choose(playerId),
      },
      userText(name),
      bot && tag(tr("Bot")),
      autoMode && tag(tr("Auto"), "violet"),
      element("span", { class: "spacer" }),
      stateOf(member, scene),
      wins > 0 && element("span", { class: "gold", title: tr("Rounds won") }, `★ ${wins}`),
    ),
    claimed &&
      element(
        "a",
        { href: playerPath(name), "data-key": `profile ${playerId}`, title: tr("Profile") },
        rating === null ? tr("Profile") : ratingText({ rating, provisional }),
      ),
  );
}

/** @param {Room} room */
export const playersOf = ({ members }) => members.filter(({ role }) => role !== "ROLE_SPECTATOR");

/** @param {Scene} scene */
export function rosterRows(scene) {
  const players = playersOf(scene.room);
  return players.length > 0
    ? players.sort((a, b) => a.team - b.team).map((member) => row(member, scene))
    : [element("li", { class: "faint" }, tr("Nobody has a seat."))];
}
