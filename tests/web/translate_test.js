// The page's translations, dates and choice of a language, with no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterEach, it } from "node:test";
import ts from "typescript";
import { readCatalogue } from "../../server/web/page/common/catalogue.js";
import { bestLanguage } from "../../server/web/page/common/language.js";
import { ruleChangeText } from "../../server/web/page/common/server_text.js";
import {
  tr,
  trIn,
  trN,
  trParts,
  trWithNumbers,
  useLanguage,
} from "../../server/web/page/common/translate.js";
import { agoText, decimal, sentence, sentences } from "../../server/web/page/common/wording.js";
import { PO_FOLDER, compiled } from "./rig/catalogues.js";

const RUSSIAN_FORMS = Array.from({ length: 200 }, (_, count) =>
  ["one", "few", "many"].indexOf(new Intl.PluralRules("ru").select(count)),
);

/** @param {string} lines */
const useRussianOf = (lines) =>
  useLanguage({ locale: "ru", catalogue: compiled(lines), pluralForms: RUSSIAN_FORMS });

afterEach(() => useLanguage({ locale: "en" }));

it("reorders values, and leaves English what is missing, fuzzy or does not fit", () => {
  useRussianOf(`
    msgid "{} beat {}"
    msgstr "{1} lost to {0}"
    msgctxt "verb"
    msgid "Set"
    msgstr "put"
    #, fuzzy
    msgid "Ready"
    msgstr "guessed"
    msgid "{} wins"
    msgstr "somebody won"`);
  assert.equal(tr("{} beat {}", "{1}", "$&"), "$& lost to {1}");
  assert.deepEqual(trParts("{} beat {}", "Al", "Bo").filter(Boolean), ["Bo", " lost to ", "Al"]);
  assert.deepEqual(
    [trIn("verb", "Set"), tr("Set"), tr("Ready"), tr("{} wins", "Al"), tr("")],
    ["put", "Set", "Ready", "Al wins", ""],
  );
});

it("picks plural forms, also in the server's text, and writes numbers and dates the language's way", () => {
  useRussianOf(`
    msgid "{} row"
    msgid_plural "{} rows"
    msgstr[0] "{} one"
    msgstr[1] "{} few"
    msgstr[2] "many"
    msgid "Round {}"
    msgstr "{}-й"
    msgid "Lock delay"
    msgstr "Задержка"
    msgid " ms"
    msgstr " мс"`);
  assert.deepEqual(
    [1, 3, 11, 212, 321].map((count) => trN("{} row", "{} rows", count)),
    ["1 one", "3 few", "many", "many", "321 one"],
  );
  assert.equal(trWithNumbers("Round 5"), "5-й");
  assert.equal(ruleChangeText("lock delay 300 ms"), "Задержка: 300 мс");
  assert.equal(decimal(1.5, 2), "1,50");
  assert.equal(agoText(Date.now() - 5.5 * 60_000), "5 минут назад");
});

it("ends and joins sentences with the language's own stop", () => {
  useRussianOf(`msgid "{}."\nmsgstr "{}。"`);
  assert.equal(sentences(sentence("一"), sentence("二。")), "一。二。");
});

it("gives a reader of Traditional Chinese their next wish, and not Simplified", () => {
  const offered = ["en", "es", "ja", "ko", "zh-CN"].map((tag) => ({ tag, name: tag }));
  const wishes = [
    "es-419",
    "kok,ja-JP",
    "en-GB,ja",
    "zh",
    "zh-SG",
    "zh-TW,zh,ja",
    "zh-Hant",
    "zh-HK,zh-CN",
    "not a tag",
  ];
  assert.deepEqual(
    wishes.map((list) => bestLanguage(offered, list.split(",")).tag),
    ["es", "ja", "en", "zh-CN", "zh-CN", "ja", "en", "zh-CN", "en"],
  );
});

// xgettext loses its place in some JavaScript, such as a slash in a regular expression's brackets.
it("has each of the page's marked texts in the template", () => {
  const english = execFileSync("msgen", [join(PO_FOLDER, "linefall.pot")]);
  const known = readCatalogue(execFileSync("msgfmt", ["--output-file=-", "-"], { input: english }));
  const collected = new Set(known.map((line) => line.english[0]));
  /** @type {string[]} */
  const marked = [];
  /** @param {ts.Node} node */
  function visit(node) {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      /^(tr|trIn|trN|trN?Parts|translatable)$/.test(node.expression.text)
    ) {
      const keys = node.arguments.slice(0, node.expression.text === "trIn" ? 2 : 1);
      if (keys.every(ts.isStringLiteral)) marked.push(keys.map(({ text }) => text).join("\x04"));
    }
    node.forEachChild(visit);
  }
  for (const path of ts.sys.readDirectory(join(PO_FOLDER, "../server/web/page"), [".js"])) {
    visit(ts.createSourceFile(path, ts.sys.readFile(path) ?? "", ts.ScriptTarget.Latest));
  }
  assert(marked.length > 400);
  assert.deepEqual(
    marked.filter((text) => !collected.has(text)),
    [],
  );
});
