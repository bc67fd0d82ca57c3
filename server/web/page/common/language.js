// Which language the page and the game speak, and the download of its catalogue.

import { useLanguage } from "./translate.js";

/** @typedef {{tag: string, name: string, pluralForms?: number[]}} Language */

const STORAGE_KEY = "linefall-language";
/** The one that service_worker.js answers from when there is no network. */
const CACHE = "linefall";
/** A catalogue that takes longer leaves the page in English. */
const LONGEST_WAIT_MS = 10_000;
/** @type {Language} */
const ENGLISH = { tag: "en", name: "English" };

export let languages = [ENGLISH];
/** What the visitor has chosen: a tag, or "" for the browser's language. */
export let languageChoice = "";
/** The tag of the language that `tr` gives now. */
export let currentLanguage = ENGLISH.tag;

/** @type {Map<string, Promise<Uint8Array>>} by tag */
const catalogues = new Map();

/**
 * Such as "zh-Hant" for "zh-TW", and "es-Latn" for "es-MX".
 * @param {string} tag
 */
function writtenLanguage(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replace("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return "";
  }
}

/** @type {(offered: Language[], wish: string) => Language | undefined} */
const suiting = (offered, wish) =>
  offered.find(({ tag }) => tag.toLowerCase() === wish.toLowerCase()) ??
  offered.find(({ tag }) => writtenLanguage(tag) === writtenLanguage(wish));

/**
 * A reader of one Chinese script is not given the other, but their next wish.
 * @param {Language[]} offered
 * @param {readonly string[]} wishes best first
 */
export function bestLanguage(offered, wishes) {
  const traditional = wishes.findIndex((wish) => writtenLanguage(wish) === "zh-Hant");
  // Browsers put a bare "zh" after "zh-TW" by themselves.
  const meant = wishes.filter((wish, at) => wish !== "zh" || traditional < 0 || at < traditional);
  return meant.map((wish) => suiting(offered, wish)).find(Boolean) ?? ENGLISH;
}

export const systemLanguage = () => bestLanguage(languages, navigator.languages);

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(`/page/${name}`, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} tag */
async function downloadCatalogue(tag) {
  const response = await fetchFile(`languages/${tag}.mo`);
  const copy = response.clone();
  // Only a page that came over HTTPS has a cache.
  globalThis.caches
    ?.open(CACHE)
    .then((cache) => cache.put(response.url, copy))
    .catch(() => {});
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * The page and the game share one download.
 * @param {string} tag
 */
export function catalogueOf(tag) {
  const catalogue = catalogues.get(tag) ?? downloadCatalogue(tag);
  catalogues.set(tag, catalogue);
  catalogue.catch(() => catalogues.delete(tag));
  return catalogue;
}

/** @type {Promise<{english: Record<string, string>, phraseFirst: string[]}> | null} */
let sentences = null;

/**
 * The English of the server's sentences by their codes, and the codes whose first value is a
 * phrase to translate. Both are empty if the file cannot be had.
 */
export const serverSentences = () =>
  (sentences ??= fetchFile("languages/sentences.json")
    .then((response) => response.json())
    .catch(() => ((sentences = null), { english: {}, phraseFirst: [] })));

/** @returns {Promise<boolean>} false if the catalogue could not be had, and nothing has changed */
async function useChoice() {
  const choice = languageChoice;
  const { tag, pluralForms } = suiting(languages, choice) ?? systemLanguage();
  // Dates and numbers are written as in the visitor's own region, if it has this language.
  const locale = navigator.languages.find((wish) => writtenLanguage(wish) === writtenLanguage(tag));
  try {
    const catalogue = tag === ENGLISH.tag ? undefined : await catalogueOf(tag);
    if (choice !== languageChoice) return true; // A later choice has overtaken this one.
    useLanguage({ locale: locale ?? tag, catalogue, pluralForms });
  } catch {
    return false;
  }
  document.documentElement.lang = currentLanguage = tag;
  return true;
}

function storedChoice() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

/** Call it before any text is made. `?language=` chooses for this visit, as for a stream's overlay. */
export async function loadLanguage() {
  const offered = await fetch("/page/languages.json")
    .then((response) => (response.ok ? response.json() : []))
    .catch(() => []);
  languages = [ENGLISH, ...offered];
  const wish = new URLSearchParams(location.search).get("language") ?? storedChoice();
  languageChoice = suiting(languages, wish)?.tag ?? "";
  await useChoice();
}

/**
 * Keeps the choice for later visits.
 * @param {string} choice a tag, or "" for the browser's language
 */
export function chooseLanguage(choice) {
  languageChoice = choice;
  try {
    localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // It then lasts until the page is loaded again.
  }
  return useChoice();
}
