// The moderators' page. All that it shows comes over a connection that has signed in.

/** @import {Child} from "../common/dom.js" */
/** @import {Visit} from "../main.js" */
/** @import {Item} from "./connection.js" */
import { button, element, fill, setTitle, tag, userText } from "../common/dom.js";
import { matchPath, withQuery } from "../common/paths.js";
import { tr, trIn, trParts, translatable } from "../common/translate.js";
import { momentText } from "../common/wording.js";
import { feed } from "../views/feed.js";
import { heading, link, nothing, tabs } from "../views/parts.js";
import { askClub, whoAmI } from "./connection.js";
import { actionButton, carryOut, field, form, signInCard, submitButton } from "./controls.js";
import { moderate, showSanctions, strikeButton } from "./sanctions.js";

/** @type {(label: string, action: string, more: object) => HTMLElement} */
const act = (label, action, more) =>
  actionButton(label, moderate(action, more), { style: "small" });

/** @param {string} subject */
const dealWith = (subject) =>
  element(
    "button",
    { type: "button", class: "button small", click: () => showSanctions(subject) },
    tr("Moderate"),
  );

/** @type {(label: string, name: string, more?: Record<string, string | boolean>) => HTMLElement} */
const input = (label, name, more = {}) =>
  field(label, element("input", { name, maxlength: "200", ...more }));

/** @param {Record<string, string>} values */
function commandRoom({ action, subject, owners }) {
  const names = owners
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  return carryOut(moderate(action, { subject, owners: names }));
}

/**
 * Each with the action that gets it.
 * @type {[string, {title: string, tools?: () => Child[], buttons?: (item: Item) => Child[]}][]}
 */
const ALL_LISTS = [
  [
    "reports",
    {
      title: translatable("Reports"),
      buttons: ({ id, subject, matchId }) => [
        matchId !== "0" && link(matchPath(Number(matchId)), "button small", trIn("a replay", "Watch")),
        matchId !== "0" && strikeButton({ id: matchId, struck: false }),
        dealWith(subject),
        act(tr("Dismiss"), "dismiss", { id }),
      ],
    },
  ],
  [
    "players",
    {
      title: translatable("Players"),
      tools: () => [
        form(
          "card form",
          ({ who }) => showSanctions(who.trim()),
          input(tr("Any name or address"), "who", { required: true }),
          submitButton(tr("Moderate")),
        ),
      ],
      buttons: ({ subject }) => [dealWith(subject)],
    },
  ],
  [
    "sanctions",
    {
      title: translatable("Bans and mutes"),
      buttons: ({ kind, subject }) => [act(tr("Lift"), `un${kind}`, { subject })],
    },
  ],
  [
    "forbidden",
    {
      title: translatable("Forbidden names"),
      tools: () => [
        form(
          "card form",
          ({ subject }) => carryOut(moderate("forbid", { subject })),
          input(tr("A name, or *part* of any"), "subject", { required: true }),
          submitButton(tr("Forbid")),
        ),
      ],
      buttons: ({ subject }) => [act(tr("Allow"), "allow", { subject })],
    },
  ],
  [
    "standing_rooms",
    {
      title: translatable("Rooms"),
      tools: () => [
        form(
          "card form",
          commandRoom,
          input(tr("Room"), "subject", { required: true }),
          input(tr("Owners, with commas between them"), "owners"),
          element(
            "div",
            { class: "buttons" },
            submitButton(tr("Make it standing"), "make_standing"),
            submitButton(tr("Close it"), "close", ""),
          ),
        ),
        form(
          "card form",
          ({ text }) => carryOut(moderate("message", { text })),
          input(tr("Message of the day (empty for the operator's)"), "text"),
          submitButton(trIn("verb", "Set")),
        ),
      ],
      buttons: ({ kind, subject }) => [
        kind === "standing" && act(tr("Make it ordinary"), "end_standing", { subject }),
      ],
    },
  ],
  ["roles", { title: translatable("Roles") }],
  [
    "log",
    {
      title: translatable("Log"),
      buttons: ({ kind, matchId }) => [
        kind === "strike" && strikeButton({ id: matchId, struck: true }),
      ],
    },
  ],
];
const LISTS = new Map(ALL_LISTS);

/** The kinds of item that only the page shows. */
const OWN_KINDS = new Map([
  ["forbidden", translatable("forbidden")],
  ["standing", translatable("standing")],
  ["settings_file", translatable("settings file")],
  ["moderator", translatable("moderator")],
  ["organiser", translatable("organiser")],
]);

/**
 * The other kinds have the translations of tag_for in client/game/state/server_words.cpp. One that
 * it lacks keeps the name that linefall-cli gives its command.
 * @param {string} kind
 */
function kindText(kind) {
  const own = OWN_KINDS.get(kind);
  return own ? tr(own) : trIn("tag", kind.replace("_", " "));
}

/** @type {(item: Item, list: string) => HTMLElement} */
function itemRow(item, list) {
  const { kind, subject, text, by, date } = item;
  const when = Number(date) > 0 ? momentText(Number(date)) : "";
  const source = by || (list === "log" ? tr("the operator") : tr("the server"));
  const details =
    list === "sanctions"
      ? [when ? tr("Until {}", when) : tr("Until it is lifted")]
      : when
        ? trParts("{} · by {}", when, userText(source))
        : [];
  return element(
    "li",
    {},
    element(
      "div",
      {},
      element(
        "p",
        { class: "facts" },
        tag(kindText(kind), list === "reports" ? "gold" : "plain"),
        element("b", {}, userText(subject)),
      ),
      text && element("p", {}, userText(text)),
      details.length > 0 && element("p", { class: "faint" }, ...details),
    ),
    element("div", { class: "buttons" }, ...(LISTS.get(list)?.buttons?.(item) ?? [])),
  );
}

/** @param {Visit} visit */
export function moderationView({ query, signal }) {
  setTitle(tr("Moderation"));
  const list = [...LISTS.keys()].find((each) => each === query.get("list")) ?? "reports";
  const view = element("div", { class: "view", "aria-busy": "true" });
  const load = () => askClub(moderate(list));
  const choices = [...LISTS].map(([name, { title }]) => ({
    href: withQuery("/moderation", { list: name }),
    text: tr(title),
    current: name === list,
  }));

  async function show() {
    const { name, claimed, role } = await whoAmI();
    view.removeAttribute("aria-busy");
    if (!claimed)
      return fill(
        view,
        heading(tr("Moderation")),
        signInCard(tr("This page is for moderators."), { claims: false, then: show }),
      );
    if (role !== "moderator") {
      return fill(
        view,
        heading(tr("Moderation")),
        nothing(
          tr("Only for moderators"),
          tr("You are signed in as {}. The server's operator gives the role.", name),
          button(tr("Try again"), show),
        ),
      );
    }
    fill(
      view,
      heading(
        tr("Moderation"),
        element("p", { class: "soft" }, ...trParts("As {}", userText(name))),
      ),
      tabs(tr("List"), choices),
      ...(LISTS.get(list)?.tools?.() ?? []),
      feed({ path: load, signal }, ({ items }) =>
        items.length > 0
          ? element("ul", { class: "card items" }, ...items.map((item) => itemRow(item, list)))
          : nothing(tr("Nothing here"), tr("This list is empty.")),
      ),
    );
  }

  void show();
  return view;
}
