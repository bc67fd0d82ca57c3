// What the page remembers while its tab is open. A browser may refuse it any storage.

/** @typedef {"serverPassword" | "roomPassword" | "chatName" | "guestToken" | "seat" | "reloadedAt"} Key */

/** @type {Map<Key, string>} */
const values = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return values.get(key) ?? sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Key} key
 * @param {string} value
 */
export function remember(key, value) {
  values.set(key, value);
  try {
    sessionStorage.setItem(key, value);
  } catch {
    // It then lasts until the page is loaded again.
  }
}

/**
 * The room's page and the game pass it on in this way, and not in an address.
 * @param {string} room
 * @param {string} password
 */
export const rememberRoomPassword = (room, password) =>
  remember("roomPassword", JSON.stringify({ room: room.toLowerCase(), password }));

/**
 * @param {string} room
 * @returns {string}
 */
export function recallRoomPassword(room) {
  const kept = JSON.parse(recall("roomPassword") || "{}");
  return kept.room === room.toLowerCase() ? kept.password : "";
}
