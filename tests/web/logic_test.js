// The parts of the page that need no browser: layout, the snapshots' buffer, and wording.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { it } from "node:test";
import { quoted } from "../../server/web/page/common/command.js";
import { clockText, signed } from "../../server/web/page/common/wording.js";
import { equalPlaces, featuredPlaces } from "../../server/web/page/draw/layout.js";
import { socketUrl } from "../../server/web/page/live/dialer.js";
import { BUFFER_MS, RemoteBoard } from "../../server/web/page/live/remote_board.js";

/** @import {Place} from "../../server/web/page/draw/layout.js" */

const STAGES = [
  { w: 296, h: 280, pixelRatio: 2 },
  { w: 366, h: 585, pixelRatio: 3 },
  { w: 912, h: 626, pixelRatio: 1 },
  { w: 1904, h: 1064, pixelRatio: 1.25 },
];

/** @param {Place} place */
const edges = ({ x, y, cell, shape }) => ({
  x,
  y,
  right: x + shape.w * cell,
  bottom: y + shape.h * cell,
});

it("places 1 to 100 boards within the stage, and none over another", () => {
  for (const stage of STAGES) {
    for (let count = 1; count <= 100; count++) {
      for (const arrange of count > 1 ? [equalPlaces, featuredPlaces] : [equalPlaces]) {
        const boxes = arrange(count, stage).map(edges);
        const what = `${arrange.name} of ${count} in ${stage.w}×${stage.h}`;
        assert.equal(boxes.length, count, what);
        boxes.forEach((a, index) => {
          assert(a.x >= 0 && a.y >= 0 && a.right <= stage.w + 1 && a.bottom <= stage.h + 1, what);
          const touches = (/** @type {typeof a} */ b) =>
            Math.min(a.right - b.x, b.right - a.x, a.bottom - b.y, b.bottom - a.y) > 1;
          assert(!boxes.slice(0, index).some(touches), what);
        });
      }
    }
  }
});

/**
 * @param {number} time
 * @param {string[]} rows
 * @param {number} keptRows
 */
const update = (time, rows = [], keptRows = 0) => ({
  playerId: 1,
  targetId: 0,
  events: [],
  snapshot: { ...new RemoteBoard().view, phase: "PHASE_PLAYING", time, rows, keptRows },
});

it("puts a snapshot's rows on those that it keeps, even of one not yet shown", () => {
  const board = new RemoteBoard();
  board.receive(update(0, ["T.........", "#########."]), 0);
  board.receive(update(100, ["OO........", "TOO......."], 1), 100);
  board.receive(update(200, ["IIII......"], 2), 200);
  board.play(1000);
  assert.deepEqual(board.view.stack, ["#########.", "TOO.......", "IIII......"]);
});

it("shows snapshots that arrive in a bunch at the pace they were played", () => {
  const board = new RemoteBoard();
  board.receive(update(0), 5000);
  board.receive(update(100), 5200);
  board.receive(update(200), 5200);
  const shownAt = (/** @type {number} */ now) => (board.play(now), board.view.time);
  assert.deepEqual([5200, 5130 + BUFFER_MS, 5230 + BUFFER_MS].map(shownAt), [0, 100, 200]);
});

it("quotes a room's name so that a shell gets it back as one word", () => {
  for (const name of [
    "club",
    "friday night",
    "it's",
    "$(echo no) `echo no`",
    'a"b\\',
    "*",
    "#1; echo",
  ]) {
    assert.equal(
      execFileSync("sh", ["-c", `printf '[%s]' ${quoted(name)}`], { encoding: "utf8" }),
      `[${name}]`,
    );
  }
});

it("takes a redirect in any form that --server takes", () => {
  assert.equal(socketUrl("example.org"), "ws://example.org:7420/");
  assert.equal(socketUrl("example.org:80"), "ws://example.org/");
  assert.equal(socketUrl("https://example.org/room/club"), "wss://example.org/");
  assert.equal(socketUrl("ftp://example.org"), null);
});

it("never rounds a time up, and signs a change of rating", () => {
  assert.deepEqual(
    [clockText(59_999), clockText(59_999, 1), clockText(60_007, 3)],
    ["0:59", "0:59.9", "1:00.007"],
  );
  assert.deepEqual([162.3, -162.3].map(signed), ["+162", "−162"]);
});
