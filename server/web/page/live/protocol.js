// The messages of proto/linefall/v1 that a viewer meets, as protobuf's JSON has them.

export const PROTOCOL_VERSION = 1;

/**
 * @typedef {{piece: string, cells: number[], x: number, y: number}} Placement
 * @typedef {{score: string, lines: number, level: number, pieces: number, attack: number}} Stats
 *
 * @typedef {object} Snapshot
 * @property {number} time
 * @property {string} phase
 * @property {string[]} rows top first, above the `keptRows` lowest of the previous snapshot
 * @property {number} keptRows
 * @property {Placement} [piece]
 * @property {number} [lockAt]
 * @property {string} hold
 * @property {boolean} holdUsed
 * @property {string} previews
 * @property {{rows: number, ripeAt: number}[]} pending
 * @property {number[]} clearingRows
 * @property {Stats} stats
 *
 * @typedef {object} Locked
 * @property {Placement} placement
 * @property {string} cause
 * @property {number} dropDistance
 * @property {string} spin
 * @property {number} lines
 * @property {number} points
 *
 * @typedef {object} Cleared
 * @property {number[]} rows
 * @property {string} spin
 * @property {number} combo
 * @property {boolean} backToBack
 * @property {boolean} allClear
 * @property {number} points
 *
 * @typedef {object} BoardEvent
 * @property {Locked} [locked]
 * @property {Cleared} [cleared]
 * @property {number} [garbageEntered]
 * @property {number} [levelUp]
 * @property {string} [ended]
 *
 * @typedef {object} BoardUpdate
 * @property {number} playerId
 * @property {BoardEvent[]} events
 * @property {Snapshot} snapshot
 * @property {number} targetId
 *
 * @typedef {object} Rules
 * @property {string} mode
 * @property {number} previews
 * @property {boolean} hold
 * @property {number} lockDelay
 * @property {number} garbageDelay
 *
 * @typedef {object} Member
 * @property {number} playerId
 * @property {string} name
 * @property {string} role
 * @property {boolean} ready
 * @property {boolean} bot
 * @property {boolean} away
 * @property {boolean} autoMode
 * @property {number} team
 * @property {number} wins
 * @property {boolean} claimed
 * @property {number} [rating]
 *
 * @typedef {object} RoomState
 * @property {string} name
 * @property {string} phase
 * @property {{rules: Rules, teams: number, firstTo: number, spectatorDelay: number}} settings
 * @property {Member[]} members
 * @property {number} spectators
 * @property {boolean} quickMatch
 * @property {boolean} onHold
 *
 * @typedef {{playerId: number, name: string, team: number, bot: boolean}} Entrant
 * @typedef {{round: number, startsAt: string, rules: Rules, entrants: Entrant[]}} RoundStarted
 * @typedef {{fromId: number, toId: number, rows: number}} AttackSent
 * @typedef {{playerId: number, byId: number}} KnockedOut
 *
 * @typedef {object} Standing
 * @property {number} playerId
 * @property {string} name
 * @property {number} team
 * @property {number} place
 * @property {string} ending
 * @property {number} time
 * @property {Stats} stats
 * @property {number} sent
 * @property {number} knockouts
 * @property {number} wins
 * @property {boolean} won
 *
 * @typedef {{round: number, aborted: boolean, standings: Standing[], seriesOver: boolean}} RoundEnded
 * @typedef {{url: string, join?: object}} Redirect
 *
 * @typedef {object} Welcome
 * @property {string} name
 * @property {string} resumeToken
 * @property {string} [guestToken]
 * @property {boolean} resumed
 * @property {boolean} nodeLost
 * @property {string} serverTime
 *
 * @typedef {{code: string, message: string, request: string, fatal: boolean}} Refusal
 * @typedef {{playerId: number, name: string, text: string}} Chat
 *
 * @typedef {object} ServerMessage
 * @property {BoardUpdate} [boardUpdate]
 * @property {AttackSent} [attackSent]
 * @property {KnockedOut} [knockedOut]
 * @property {{serverTime: string}} [ping]
 * @property {Welcome} [welcome]
 * @property {Refusal} [error]
 * @property {Redirect} [redirect]
 * @property {RoomState} [roomState]
 * @property {{reason: string}} [left]
 * @property {Chat} [chat]
 * @property {RoundStarted} [roundStarted]
 * @property {RoundEnded} [roundEnded]
 */
