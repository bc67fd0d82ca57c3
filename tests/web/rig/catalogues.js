// The catalogues of po/, and ones that a test writes.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readCatalogue } from "../../../server/web/page/common/catalogue.js";

export const PO_FOLDER = fileURLToPath(new URL("../../../po", import.meta.url));

const HEADER = String.raw`msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
`;

/** @param {string | Buffer} input */
const msgfmt = (input) => execFileSync("msgfmt", ["--output-file=-", "-"], { input });

/** @param {string} lines those of a .po file, without its header */
export const compiled = (lines) => msgfmt(HEADER + lines);

/** @type {Map<string, ReturnType<typeof readCatalogue>>} */
const catalogues = new Map([["en", []]]);

/** @type {(tag: string, text: string) => string} */
export function translationOf(tag, text) {
  const path = join(PO_FOLDER, `${tag.replace("-", "_")}.po`);
  const lines = catalogues.get(tag) ?? readCatalogue(msgfmt(readFileSync(path)));
  catalogues.set(tag, lines);
  return lines.find(({ english }) => english[0] === text)?.forms[0] ?? text;
}
