// What the page remembers while its tab is open. A browser may refuse it any storage.

/** @typedef {"serverPassword" | "chatName" | "guestToken" | "seat" | "reloadedAt"} Key */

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
