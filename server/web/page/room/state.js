// The shapes of what the module tells a page that watches, from client/browser/watch_exports.cpp.
// The module has already translated all the text in them, the server's too.

/**
 * @typedef {object} Member
 * @property {number} playerId
 * @property {string} name
 * @property {string} role
 * @property {number} team
 * @property {number} wins
 * @property {number | null} rating
 * @property {boolean} provisional
 * @property {number} queuePlace
 * @property {boolean} ready
 * @property {boolean} away
 * @property {boolean} bot
 * @property {boolean} autoMode
 * @property {boolean} claimed
 *
 * @typedef {object} Room
 * @property {string} name
 * @property {string} phase
 * @property {string} mode
 * @property {boolean} race
 * @property {number} seats
 * @property {string[]} changes from the mode, in words
 * @property {number} winBy
 * @property {boolean} winnerStays
 * @property {boolean} rankedSet
 * @property {number} teams
 * @property {number} firstTo
 * @property {number} spectatorDelay
 * @property {number} spectators
 * @property {boolean} quickMatch
 * @property {boolean} onHold
 * @property {{id: number, name: string, title: string, players: string[]} | null} tournament
 * @property {Member[]} members
 *
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} team
 * @property {number} place
 * @property {boolean} won
 * @property {number} wins
 * @property {string} ending
 * @property {number} time
 * @property {number} sent
 * @property {number} score
 * @property {number} lines
 *
 * @typedef {{round: number, aborted: boolean, seriesOver: boolean, standings: Standing[]}} Result
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {string} mode
 * @property {"outlast" | "fastest" | "score"} objective
 * @property {string} goal in words
 * @property {{caption: string, decisive: boolean, sides: {name: string, rating: string, wins: number}[]} | null} series
 * @property {number} countdown whole seconds, or 0
 * @property {number} seconds
 * @property {{id: number, name: string, out: boolean}[]} boards
 * @property {Result | null} result
 *
 * @typedef {object} Message a line of chat, or a refusal
 * @property {string} text
 * @property {string | null} [speaker] null for the room itself
 * @property {boolean} [own]
 * @property {string} [refused] the name of the request
 *
 * @typedef {object} Watch
 * @property {"connecting" | "watching" | "reconnecting" | "missing" | "stopped" | "needsRoomPassword" | "needsServerPassword"} state
 * @property {string} why
 * @property {string} name the viewer's
 * @property {string} guestToken
 * @property {Room | null} room
 * @property {Round | null} round
 * @property {number} featured the player whose board is large, or 0
 * @property {Message[]} messages since the page last asked
 */

export {};
