// What the server says in English, in the page's language. shared/wire/sentence_wire.cpp does the
// same for the game.

import { currentLanguage, serverSentences } from "./language.js";
import { hasTranslation, tr, trIn, trTemplate, trWithNumbers } from "./translate.js";
import { capitalised } from "./wording.js";

/**
 * @param {string} meaning of the refusal's kind, in English
 * @param {string} message which names the cause
 */
export function uncodedRefusal(meaning, message) {
  const known = trWithNumbers(message);
  if (known !== message || !hasTranslation(meaning)) return known;
  // Translators: a refusal in your language, and then its details in English.
  return trIn("a refusal", "{} ({})", tr(meaning), message);
}

/** @typedef {{code: string, values?: string[]}} Sentence */

/**
 * @param {Sentence} [sentence]
 * @returns {Promise<string | undefined>} nothing if the English beside it should be shown
 */
export async function translatedSentence(sentence) {
  if (currentLanguage === "en" || !sentence) return undefined;
  const { english, phraseFirst } = await serverSentences();
  const template = english[sentence.code];
  const values = (sentence.values ?? []).map((value, index) =>
    index === 0 && phraseFirst.includes(sentence.code) ? tr(value) : value,
  );
  return template ? trTemplate(template, values) : undefined;
}

/** @param {{code: string, message: string, sentence?: Sentence}} error */
export async function refusalText({ code, message, sentence }) {
  if (currentLanguage === "en") return message;
  const coded = await translatedSentence(sentence);
  return coded ?? uncodedRefusal((await serverSentences()).english[code], message);
}

/**
 * Such as "lock delay 300 ms": a rule's label, in small letters, and its value.
 * @param {string} phrase
 */
export function ruleChangeText(phrase) {
  const words = capitalised(phrase).split(" ");
  for (let length = words.length - 1; length > 0 && !hasTranslation(phrase); length--) {
    const [label, value] = [words.slice(0, length).join(" "), words.slice(length).join(" ")];
    if (hasTranslation(label))
      return tr(
        "{}: {}",
        tr(label),
        value.replace(/ \D+$|^\D+$/, (word) => tr(word)),
      );
  }
  return tr(phrase);
}
