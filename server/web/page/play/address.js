// The page's address and history: what they ask of the game, and how they follow it.

/** @import {Game} from "../game/game.js" */
/** @import {State} from "../game/state.js" */
import { recall, recallRoomPassword, remember, rememberRoomPassword } from "../common/memory.js";
import { playPath } from "../common/paths.js";

/** The title, the list of rooms, and the room or the tournament. */
const DEPTH_OF_A_ROOM = 3;
const SEAT_KEPT_MS = 20_000;

function roomInAddress() {
  const name = location.pathname.slice("/play/".length).replace(/\/$/, "");
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function forgetSeat() {
  remember("seat", "");
  remember("guestToken", "");
}

/** Moves the passwords of a link to the tab's memory, so that the address can be shown and shared. */
function takePasswords() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const [password, serverPassword] = [secrets.get("password"), secrets.get("serverPassword")];
  if (password) rememberRoomPassword(roomInAddress(), password);
  if (serverPassword) remember("serverPassword", serverPassword);
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * Takes the seat that the tab's last page left behind, and leaves this page's for the next. It is in
 * storage only in between: a duplicated tab gets a copy of the storage, and would take the seat.
 * @param {Game} game which need not have started
 * @returns {Record<string, string>}
 */
function keepSeatOverReloads(game) {
  const { path, ...seat } = JSON.parse(recall("seat") || "{}");
  const found = { guestToken: recall("guestToken"), ...(path === location.pathname ? seat : {}) };
  let returning = Boolean(found.resumeToken);
  forgetSeat();
  addEventListener("pageshow", forgetSeat);
  game.addEventListener("state", () => (returning &&= !game.state?.expectsRound));
  addEventListener("pagehide", () => {
    let left = { ...found, serverPassword: recall("serverPassword") };
    if (game.state && !(returning && performance.now() < SEAT_KEPT_MS)) {
      game.runtime.call("prepareToUnload");
      left = JSON.parse(game.runtime.takeText());
    }
    const { serverPassword, guestToken, ...own } = left;
    remember("serverPassword", serverPassword);
    remember("guestToken", guestToken);
    remember("seat", JSON.stringify({ ...own, path: location.pathname }));
  });
  return found;
}

/** @param {Game} game */
export function optionsFromAddress(game) {
  const query = new URLSearchParams(location.search);
  const seat = keepSeatOverReloads(game);
  const preset = new URLSearchParams(location.hash.slice(1)).has("preset") ? location.hash : "";
  const fumen = /^#[vmd]\d{3}(@|%40)/i.test(location.hash) ? location.hash : "";
  takePasswords();
  return {
    ...seat,
    room: roomInAddress(),
    name: query.get("name") ?? "",
    mode: query.get("mode") ?? "",
    tournament: query.get("tournament") ?? "",
    preset,
    fumen,
    password: seat.password || recallRoomPassword(roomInAddress()),
    serverPassword: recall("serverPassword"),
  };
}

/** @param {State} state */
function showRoomInAddress({ depth, room, joining, tournament }) {
  const url = new URL(location.href);
  if (!joining) url.pathname = room === null ? "/play" : playPath(room);
  if ((depth === 1 || room !== null) && url.searchParams.has("mode"))
    url.searchParams.delete("mode");
  if (tournament > 0) url.searchParams.set("tournament", String(tournament));
  else if (url.searchParams.has("tournament")) url.searchParams.delete("tournament");
  if (url.href !== location.href) history.replaceState(history.state, "", url);
}

/**
 * The history has an entry for each screen above the one that the link opened. Back goes to the
 * game while there are any, and from that screen it leaves the page.
 * @param {Game} game
 */
export function followGameInHistory(game) {
  const leadsIn = roomInAddress() || new URLSearchParams(location.search).has("tournament");
  let firstDepth = history.state?.firstDepth ?? (leadsIn ? DEPTH_OF_A_ROOM : 1);
  let entries = history.state?.entries ?? 0;
  let removingEntries = false;
  // Chrome's Back button skips all entries of a page that adds one straight after Back.
  let mayAddEntries = true;

  function follow() {
    if (!game.state || removingEntries) return;
    const { depth, joining } = game.state;
    if (!joining) firstDepth = Math.min(firstDepth, depth);
    const wanted = depth - firstDepth;
    if (entries > wanted && !joining) {
      removingEntries = true;
      return history.go(wanted - entries);
    }
    while (entries < wanted && mayAddEntries)
      history.pushState({ firstDepth, entries: ++entries }, "");
    showRoomInAddress(game.state);
  }

  game.addEventListener("state", follow);
  addEventListener("popstate", ({ state, timeStamp }) => {
    const before = entries;
    entries = state?.entries ?? 0;
    const pressedBack = !removingEntries && entries < before;
    removingEntries = false;
    if (pressedBack) {
      mayAddEntries = false;
      game.report("backAsked", timeStamp);
    }
    follow();
  });
  for (const gesture of ["keyup", "pointerup"]) {
    addEventListener(gesture, () => {
      mayAddEntries = true;
      follow();
    });
  }
}
