// linefall-cli's fumens against tetris-fumen, the genre's usual implementation.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { decoder, encoder, Field } from "tetris-fumen";
import { BIN } from "./rig/programs.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** @param {string[]} args */
function cli(args, input = "") {
  const output = execFileSync(join(BIN, "linefall-cli"), [...args, "--json"], { input, encoding: "utf8" });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

/** @param {string} fumen */
function pagesOfOracle(fumen) {
  return decoder.decode(fumen).map((page) => ({
    board: page.field
      .str({ garbage: false })
      .replaceAll("_", ".")
      .replaceAll("X", "G")
      .split("\n")
      .filter(Boolean),
    cells: page.operation
      ? page.mino().positions().map(({ x, y }) => [x, y]).sort((a, b) => a[0] - b[0] || a[1] - b[1])
      : null,
    comment: page.comment,
  }));
}

/** @param {number} seed */
function dice(seed) {
  return (/** @type {number} */ bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** @param {(bound: number) => number} roll */
function randomPages(roll) {
  /** @type {(choices: ArrayLike<string>) => any} */
  const pick = (choices) => choices[roll(choices.length)];
  const row = () => Array.from({ length: 10 }, () => pick("XXXXXXILOZTJS_")).join("");
  return Array.from({ length: 1 + roll(90) }, () => ({
    field: roll(12) ? undefined : Field.create(Array.from({ length: roll(12) }, row).join(""), row()),
    operation: roll(5)
      ? { type: pick("IOTSZJL"), rotation: pick(["spawn", "right", "reverse", "left"]), x: 2 + roll(6), y: 2 + roll(17) }
      : undefined,
    comment: roll(6) ? undefined : pick(["", "100% <b>\"é\"", "日本語 🙂", "x".repeat(roll(300))]),
    flags: { lock: roll(6) > 0, mirror: roll(9) === 0, rise: roll(9) === 0 },
  }));
}

test("random fumens of version 115 are read as the oracle reads them", () => {
  const roll = dice(16);
  for (let count = 0; count < 150; count++) {
    const fumen = encoder.encode(randomPages(roll));
    assert.deepEqual(cli(["fumen", "decode", "-"], fumen), pagesOfOracle(fumen), fumen);
  }
});

test("a quiz goes on from page to page as the oracle's does", () => {
  for (const pieces of ["TIOS", "ITSO", "IOST", "LJ"]) {
    const pages = [...pieces, "Z"].map((type, index) => ({
      comment: index === 0 ? "#Q=[](T)IOS" : undefined,
      operation: /** @type {any} */ ({ type, rotation: "spawn", x: 4, y: 1 + 3 * index }),
    }));
    const fumen = encoder.encode(pages);
    assert.deepEqual(cli(["fumen", "decode", fumen]), pagesOfOracle(fumen), pieces);
  }
});

// The oracle writes no version 110, so these are put together here.
test("random fumens of version 110 are read as the oracle reads them", () => {
  const roll = dice(110);
  /** @type {(value: number, digits: number) => string} */
  const number = (value, digits) =>
    Array.from({ length: digits }, (_, place) => DIGITS[Math.floor(value / 64 ** place) % 64]).join("");
  const action = () => {
    const cell = 10 * (3 + roll(15)) + 2 + roll(6);
    return number(((roll(4) * 220 + cell) * 4 + roll(4)) * 8 + roll(8), 3);
  };
  for (let count = 0; count < 60; count++) {
    let fumen = "v110@" + number(8 * 220 + 149, 2);
    for (let run = 0; run < 14; run++) fumen += number((8 + roll(9)) * 220 + 4, 2);
    const more = 1 + roll(20);
    fumen += action() + number(8 * 220 + 219, 2) + number(more - 1, 1);
    for (let page = 0; page < more; page++) fumen += action();
    assert.deepEqual(cli(["fumen", "decode", fumen]), pagesOfOracle(fumen), fumen);
  }
});

test("the oracle reads a replay's fumen as we do", () => {
  const replay = fileURLToPath(new URL("../formats/1/duel.lfreplay", import.meta.url));
  for (const board of ["1", "2"]) {
    const [{ fumen }] = cli(["fumen", "encode", replay, "--board", board]);
    const pages = pagesOfOracle(fumen);
    assert.ok(pages.length > 5);
    assert.deepEqual(cli(["fumen", "decode", fumen]), pages);
  }
});
