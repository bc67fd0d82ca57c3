// The page's address and history: what they ask of the game, and how they follow it.

/** @import {Game} from "../game/game.js" */
import { recall, remember } from "../common/memory.js";

/** The title, the list of rooms, and the room. */
const DEPTH_OF_A_ROOM = 3;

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

/**
 * What the tab's last page left behind. It is in storage only for that moment: a duplicated
 * tab gets a copy of the storage, and would take this one's seat.
 * @returns {Record<string, string>}
 */
function takeSeat() {
  const { path, ...seat } = JSON.parse(recall("seat") || "{}");
  const guestToken = recall("guestToken");
  forgetSeat();
  return { guestToken, ...(path === location.pathname ? seat : {}) };
}

export function optionsFromAddress() {
  const query = new URLSearchParams(location.search);
  const secrets = new URLSearchParams(location.hash.slice(1));
  const seat = takeSeat();
  return {
    ...seat,
    room: roomInAddress(),
    name: query.get("name") ?? "",
    mode: query.get("mode") ?? "",
    password: seat.password || (secrets.get("password") ?? ""),
    serverPassword: recall("serverPassword") || (secrets.get("serverPassword") ?? ""),
  };
}

/** @param {Game} game */
export function keepSeatOverReloads({ runtime }) {
  addEventListener("pageshow", forgetSeat);
  addEventListener("pagehide", () => {
    runtime.call("prepareToUnload");
    const { serverPassword, guestToken, ...seat } = JSON.parse(runtime.takeText());
    remember("serverPassword", serverPassword);
    remember("guestToken", guestToken);
    remember("seat", JSON.stringify({ ...seat, path: location.pathname }));
  });
}

/**
 * While the game is deeper than the screen that the link led to, the history has one entry more.
 * Back then goes to the game, and from that screen it leaves the page.
 * @param {Game} game
 */
export function followGameInHistory(game) {
  let inside = history.state?.inside === true;
  let landing = roomInAddress() && !inside ? DEPTH_OF_A_ROOM : 1;
  let stepping = false;

  function follow() {
    if (!game.state || stepping) return;
    const { depth, room, joining } = game.state;
    if (!joining) landing = Math.min(landing, depth);
    if (depth > landing && !inside) {
      inside = true;
      history.pushState({ inside }, "");
    } else if (depth <= landing && inside && !joining) {
      [inside, stepping] = [false, true];
      return history.back();
    }
    const url = new URL(location.href);
    const path = room === null ? "/play" : `/play/${encodeURIComponent(room)}`;
    if (!joining && url.pathname !== path) Object.assign(url, { pathname: path, hash: "" });
    if ((depth === 1 || room !== null) && url.searchParams.has("mode"))
      url.searchParams.delete("mode");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }

  game.addEventListener("state", follow);
  addEventListener("popstate", ({ state, timeStamp }) => {
    const asked = inside && !stepping && !state?.inside;
    [inside, stepping] = [state?.inside === true, false];
    if (asked) game.report("backAsked", timeStamp);
    follow();
  });
}
