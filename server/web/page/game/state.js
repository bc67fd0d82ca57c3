// The shapes of what the module tells the page, from client/browser/page_state.cpp.

/**
 * @typedef {object} State
 * @property {string} screen
 * @property {number} depth how many screens lie on each other
 * @property {boolean} live a board is taking keys
 * @property {string | null} room one that a link can lead to
 * @property {boolean} joining
 * @property {boolean} hasBoard in a round that is counting down or under way
 * @property {boolean} boardIsRemote that round is on the server, not in the page
 * @property {boolean} reloadLosesSomething
 * @property {boolean} expectsRound in a room, a queue or a tournament
 * @property {number} tournament whose screen is open, or 0
 * @property {boolean} keepsSeriesWaiting the player has a tournament's seat, and is not ready
 * @property {boolean} fullScreen
 * @property {string} languageChoice the setting: a tag, or "" for the browser's language
 * @property {number} effectsVolume
 * @property {number} musicVolume
 * @property {string} message the latest that is on show
 *
 * @typedef {[x: number, y: number, width: number, height: number]} Box in the canvas's pixels
 * @typedef {{box: Box, text: string, placeholder: string, secret: boolean, inView: boolean}} Field
 *
 * @typedef {object} Item a widget, or with no id a text
 * @property {string} text
 * @property {Box} box
 * @property {number} [id]
 * @property {"button" | "switch" | "stepper" | "field"} [role]
 * @property {boolean} [on]
 * @property {boolean} [focusable]
 * @property {Field | null} [field]
 *
 * @typedef {{items: Item[], focused: number | null, touch: boolean, textSize: number}} Outline
 *
 * @typedef {(event: string, at: number, ...values: (number | boolean | string | Uint8Array)[]) => void} Report
 */

export {};
