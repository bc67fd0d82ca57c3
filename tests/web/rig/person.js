// A person on a thin seat, who does exactly what a test says.

/** @import {TestContext} from "node:test" */
import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { eventually } from "./waiting.js";

/**
 * @param {TestContext} test
 * @param {{address: string}} server
 * @param {{name: string, serverPassword?: string}} hello
 */
export async function connectPerson(test, { address }, hello) {
  const socket = new WebSocket(`ws://${address}`);
  test.after(() => socket.terminate());
  /** @type {Record<string, any>[]} */
  const unread = [];
  /** @type {Record<string, any>} the last message of each kind */
  const latest = {};
  /** @type {Record<string, any>[]} of its own board */
  const snapshots = [];
  /** @type {Map<number, Record<string, any>>} the last snapshot of each board, by its player */
  const boards = new Map();
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  socket.on("error", (error) => (latest.error = error));
  socket.on("message", (frame) => {
    for (const message of JSON.parse(String(frame)).messages) {
      if (message.ping) send({ pong: { serverTime: message.ping.serverTime } });
      if (message.boardUpdate) snapshots.push(message.boardUpdate.snapshot);
      if (message.boardUpdate)
        boards.set(message.boardUpdate.playerId, message.boardUpdate.snapshot);
      unread.push(message);
      Object.assign(latest, message);
    }
  });

  /** @param {string} kind */
  const next = (kind) =>
    eventually(() => {
      const at = unread.findIndex((message) => kind in message);
      assert(at >= 0, `no ${kind} came; the last error was ${JSON.stringify(latest.error)}`);
      return unread.splice(at, 1)[0][kind];
    });

  await once(socket, "open");
  send({ hello: { protocolVersion: 1, ...hello } });
  await next("welcome");
  return {
    send,
    next,
    latest,
    snapshots,
    boards,
    /**
     * @param {object} request
     * @param {string} answer its kind
     */
    ask(request, answer) {
      unread.length = 0;
      send(request);
      return next(answer);
    },
    /** Says that it is ready, and waits for a piece. */
    async start() {
      delete latest.boardUpdate;
      send({ setReady: { ready: true } });
      await eventually(() => assert.equal(latest.boardUpdate?.snapshot.phase, "PHASE_PLAYING"));
    },
    /** Drops pieces until the game is over, and waits until it is saved. */
    topOut() {
      send({ act: { actions: Array(30).fill("hardDrop") } });
      return next("saved");
    },
  };
}
