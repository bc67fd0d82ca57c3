// The masthead and the footer, which stand around the views.

import { element, setText } from "../common/dom.js";
import { chooseLanguage, languageChoice, languages } from "../common/language.js";
import { tr, translatable } from "../common/translate.js";
import { sentence } from "../common/wording.js";
import { tile } from "./parts.js";

const SECTIONS = [
  ["/", translatable("Rooms")],
  ["/tournaments", translatable("Tournaments")],
  ["/leaderboard", translatable("Leaderboards")],
  ["/matches", translatable("Matches")],
  ["/join", translatable("Join")],
];

function logo() {
  const bars = [..."ZLOSIJT"].map(tile);
  return element("a", { class: "logo", href: "/" }, "Linefall", element("span", {}, ...bars));
}

/** @param {string | undefined} current one of the sections' paths */
export function masthead(current) {
  const links = SECTIONS.map(([href, label]) =>
    element("a", { href, "aria-current": href === current && "page" }, tr(label)),
  );
  const play = element("a", { href: "/play", class: "play" }, tr("Play"));
  return element("header", { class: "masthead" }, logo(), element("nav", {}, ...links, play));
}

/** @param {() => void} changed */
function languageChooser(changed) {
  const choices = [{ tag: "", name: tr("The browser's language") }, ...languages];
  const problem = element("span", { class: "problem", role: "alert" });
  const list = element(
    "select",
    {
      "aria-label": tr("Language"),
      async change() {
        if (await chooseLanguage(list.value)) changed();
        else setText(problem, sentence(tr("that language could not be downloaded")));
      },
    },
    ...choices.map(({ tag, name }) =>
      element(
        "option",
        { value: tag, lang: tag || undefined, selected: tag === languageChoice },
        name,
      ),
    ),
  );
  return element("span", { class: "language" }, list, problem);
}

/** @param {() => void} languageChanged */
export const footer = (languageChanged) =>
  element(
    "footer",
    {},
    element("span", {}, tr("A Linefall server at {}", location.host)),
    element("a", { href: "/moderation" }, tr("Moderation")),
    languageChooser(languageChanged),
  );
