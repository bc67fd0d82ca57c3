// Text for visitors, in the page's language. A line that the language lacks stays English.
// `./run translations` collects the literals that are given to these functions.

/** @import {Child} from "./dom.js" */
import { placeholdersFit, readCatalogue, splitAtPlaceholders } from "./catalogue.js";

/** @type {Map<string, string[]>} the forms of each translation, by its English */
let lines = new Map();
/** @type {number[]} */
let pluralForms = [];

/** For Intl. It may name a region as well as the language. */
export let locale = "en";

/**
 * @param {object} language
 * @param {string} language.locale
 * @param {Uint8Array} [language.catalogue] a .mo file; English has none
 * @param {number[]} [language.pluralForms] the form for each count from 0 to 199
 */
export function useLanguage(language) {
  const fitting = language.catalogue
    ? readCatalogue(language.catalogue).filter(placeholdersFit)
    : [];
  lines = new Map(fitting.map(({ english, forms }) => [english[0], forms]));
  pluralForms = language.pluralForms ?? [];
  locale = language.locale;
}

/**
 * @template Value
 * @param {string} text
 * @param {Value[]} values
 */
const withValues = (text, values) =>
  splitAtPlaceholders(text).map((part) => (typeof part === "number" ? values[part] : part));

/** @type {(text: string, values: (string | number)[]) => string} */
const filled = (text, values) => (values.length > 0 ? withValues(text, values).join("") : text);

/** @type {(english: string, count: number) => string | undefined} */
function formFor(english, count) {
  const forms = lines.get(english);
  const index = count < pluralForms.length ? count : 100 + (count % 100);
  return forms?.[forms.length > 1 ? pluralForms[index] : 0];
}

/**
 * Marks a literal in a table. Call `tr` on it where it is shown.
 * @param {string} english
 */
export const translatable = (english) => english;

/** @param {string} english */
export const hasTranslation = (english) => lines.has(english);

/** @type {(english: string, ...values: (string | number)[]) => string} */
export const tr = (english, ...values) => filled(lines.get(english)?.[0] || english, values);

/**
 * For a short text with two meanings. Translators see the context, and visitors do not.
 * @type {(context: string, english: string, ...values: (string | number)[]) => string}
 */
export const trIn = (context, english, ...values) =>
  filled(lines.get(`${context}\x04${english}`)?.[0] || english, values);

/**
 * The count picks the form, and is also the first value.
 * @type {(one: string, many: string, count: number, ...values: (string | number)[]) => string}
 */
export const trN = (one, many, count, ...values) =>
  filled(formFor(one, count) || (count === 1 ? one : many), [
    count.toLocaleString(locale),
    ...values,
  ]);

/**
 * For a sentence with elements in it, such as a name that is a link.
 * @type {(english: string, ...values: Child[]) => Child[]}
 */
export const trParts = (english, ...values) => withValues(tr(english), values);

/**
 * The same for a sentence whose first value is a count.
 * @type {(one: string, many: string, count: number, ...values: Child[]) => Child[]}
 */
export const trNParts = (one, many, count, ...values) =>
  withValues(formFor(one, count) || (count === 1 ? one : many), [
    count.toLocaleString(locale),
    ...values,
  ]);

/**
 * For a template of the server's. If it has plural forms, its first value picks one.
 * @type {(english: string, values: string[]) => string}
 */
export const trTemplate = (english, values) =>
  filled(formFor(english, parseInt(values[0]) || 0) || english, values);

/**
 * For text of the server's that comes with no code. It is looked up as it is, and then with `{}`
 * for each of its numbers: "Round 3" is found as "Round {}".
 * @param {string} english
 */
export function trWithNumbers(english) {
  const numbers = /\d+(\.\d+)?/g;
  const pattern = english.replace(numbers, "{}");
  if (lines.has(english) || !lines.has(pattern)) return tr(english);
  return trTemplate(pattern, english.match(numbers) ?? []);
}
