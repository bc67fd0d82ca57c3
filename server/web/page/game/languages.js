// Gives the module the page's language. client/browser/page_languages.cpp is the other side.

/** @import {Imports, Runtime} from "./runtime.js" */
import {
  catalogueOf,
  currentLanguage,
  languageChoice,
  languages,
  systemLanguage,
} from "../common/language.js";
import { tr } from "../common/translate.js";

/** @type {(runtime: Runtime, tag: string) => Promise<boolean>} */
const giveCatalogue = (runtime, tag) =>
  catalogueOf(tag).then(
    (bytes) => Boolean(runtime.call("addCatalogue", tag, bytes)),
    () => false,
  );

/** @type {(runtime: Runtime) => Imports} */
export const languageImports = (runtime) => ({
  fetchCatalogue() {
    void giveCatalogue(runtime, runtime.takeText()).then(
      (given) => given || runtime.call("showProblem", tr("that language could not be downloaded")),
    );
  },
});

/**
 * Call it before the game starts, so that its first frame is in the right language.
 * @param {Runtime} runtime
 */
export async function offerLanguages(runtime) {
  const others = languages.slice(1);
  const names = others.flatMap(({ tag, name }) => [tag, name]);
  runtime.call("offerLanguages", others.length, systemLanguage().tag, ...names);
  runtime.call("setOption", "language", currentLanguage);
  runtime.call("setOption", "languageChoice", languageChoice);
  if (currentLanguage !== "en") await giveCatalogue(runtime, currentLanguage);
}
