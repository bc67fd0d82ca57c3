// Reads a language's .mo file. shared/language/catalogue.cpp reads the same file for the game.

const MAGIC = 0x950412de;

/**
 * @param {Uint8Array} bytes
 * @returns {{english: string[], forms: string[]}[]} each has the singular first. A context comes
 *     before its English, with "\x04" between them. It throws if the bytes are no .mo file.
 */
export function readCatalogue(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoder = new TextDecoder();
  const word = (/** @type {number} */ at) => view.getUint32(at, true);
  if (word(0) !== MAGIC) throw new Error("not a .mo file");
  /** @type {(table: number, index: number) => string[]} */
  const texts = (table, index) => {
    const [length, start] = [word(table + 8 * index), word(table + 8 * index + 4)];
    return decoder.decode(bytes.subarray(start, start + length)).split("\0");
  };
  return Array.from({ length: word(8) }, (_, index) => ({
    english: texts(word(12), index),
    forms: texts(word(16), index),
  })).filter(({ english }) => english[0] !== "");
}

/**
 * Splits a text at each `{}`, or `{0}` to `{9}`.
 * @param {string} text
 * @returns {(string | number)[]} a number is the index of a value
 */
export function splitAtPlaceholders(text) {
  let next = 0;
  return text
    .split(/\{(\d?)\}/)
    .map((part, index) => (index % 2 === 0 ? part : part === "" ? next++ : Number(part)));
}

/**
 * Whether each form uses just the values that the English does. A plural form may leave out the
 * count. A drill's keys, such as `{hold}`, count as values.
 * @param {{english: string[], forms: string[]}} line
 */
export function placeholdersFit({ english, forms }) {
  const count = english.length > 1 ? [0] : [];
  const used = (/** @type {string} */ text) => {
    const values = splitAtPlaceholders(text).filter((part) => typeof part === "number");
    const keys = text.match(/\{[a-z_0-9]{2,}\}/g) ?? [];
    return [...new Set([...count, ...values, ...keys])].sort().join();
  };
  return forms.every((form) => used(form) === used(english[english.length - 1]));
}
