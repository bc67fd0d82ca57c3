// The moderators' page. All that it shows comes over a connection that has signed in.

/** @import {Child} from "../common/dom.js" */
/** @import {Visit} from "../main.js" */
/** @import {Item} from "./connection.js" */
import { button, element, fill, setTitle, tag, userText } from "../common/dom.js";
import { matchPath, withQuery } from "../common/paths.js";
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
    "Moderate",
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
      title: "Reports",
      buttons: ({ id, subject, matchId }) => [
        matchId !== "0" && link(matchPath(Number(matchId)), "button small", "Watch"),
        matchId !== "0" && strikeButton({ id: matchId, struck: false }),
        dealWith(subject),
        act("Dismiss", "dismiss", { id }),
      ],
    },
  ],
  [
    "players",
    {
      title: "Players",
      tools: () => [
        form(
          "card form",
          ({ who }) => showSanctions(who.trim()),
          input("Any name or address", "who", { required: true }),
          submitButton("Moderate"),
        ),
      ],
      buttons: ({ subject }) => [dealWith(subject)],
    },
  ],
  [
    "sanctions",
    {
      title: "Bans and mutes",
      buttons: ({ kind, subject }) => [act("Lift", `un${kind}`, { subject })],
    },
  ],
  [
    "forbidden",
    {
      title: "Forbidden names",
      tools: () => [
        form(
          "card form",
          ({ subject }) => carryOut(moderate("forbid", { subject })),
          input("A name, or *part* of any", "subject", { required: true }),
          submitButton("Forbid"),
        ),
      ],
      buttons: ({ subject }) => [act("Allow", "allow", { subject })],
    },
  ],
  [
    "standing_rooms",
    {
      title: "Rooms",
      tools: () => [
        form(
          "card form",
          commandRoom,
          input("Room", "subject", { required: true }),
          input("Owners, with commas between them", "owners"),
          element(
            "div",
            { class: "buttons" },
            submitButton("Make it standing", "make_standing"),
            submitButton("Close it", "close", ""),
          ),
        ),
        form(
          "card form",
          ({ text }) => carryOut(moderate("message", { text })),
          input("Message of the day (empty for the operator's)", "text"),
          submitButton("Set"),
        ),
      ],
      buttons: ({ kind, subject }) => [
        kind === "standing" && act("Make it ordinary", "end_standing", { subject }),
      ],
    },
  ],
  ["roles", { title: "Roles" }],
  [
    "log",
    {
      title: "Log",
      buttons: ({ kind, matchId }) => [
        kind === "strike" && strikeButton({ id: matchId, struck: true }),
      ],
    },
  ],
];
const LISTS = new Map(ALL_LISTS);

/** @type {(item: Item, list: string) => HTMLElement} */
function itemRow(item, list) {
  const { kind, subject, text, by, date } = item;
  const when = Number(date) > 0 ? momentText(Number(date)) : "";
  const source = by || (list === "log" ? "the operator" : "the server");
  const details =
    list === "sanctions"
      ? [when ? `Until ${when}` : "Until it is lifted"]
      : when
        ? [`${when} · by `, userText(source)]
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
        tag(kind.replace("_", " "), list === "reports" ? "gold" : "plain"),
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
  setTitle("Moderation");
  const list = [...LISTS.keys()].find((each) => each === query.get("list")) ?? "reports";
  const view = element("div", { class: "view", "aria-busy": "true" });
  const load = () => askClub(moderate(list));
  const choices = [...LISTS].map(([name, { title }]) => ({
    href: withQuery("/moderation", { list: name }),
    text: title,
    current: name === list,
  }));

  async function show() {
    const { name, claimed, role } = await whoAmI();
    view.removeAttribute("aria-busy");
    if (!claimed)
      return fill(
        view,
        heading("Moderation"),
        signInCard("This page is for moderators.", { claims: false, then: show }),
      );
    if (role !== "moderator") {
      return fill(
        view,
        heading("Moderation"),
        nothing(
          "Only for moderators",
          `You are signed in as ${name}. The server's operator gives the role.`,
          button("Try again", show),
        ),
      );
    }
    fill(
      view,
      heading("Moderation", element("p", { class: "soft" }, "As ", userText(name))),
      tabs("List", choices),
      ...(LISTS.get(list)?.tools?.() ?? []),
      feed({ path: load, signal }, ({ items }) =>
        items.length > 0
          ? element("ul", { class: "card items" }, ...items.map((item) => itemRow(item, list)))
          : nothing("Nothing here", "This list is empty."),
      ),
    );
  }

  void show();
  return view;
}
