// Command lines and links for the visitor to copy.

import { copyText } from "./clipboard.js";
import { button, element } from "./dom.js";
import { recall } from "./memory.js";
import { withQuery } from "./paths.js";
import { tr } from "./translate.js";

const CONFIRMATION_MS = 1500;

/** Its slash is escaped, since xgettext would take it for the end. */
const PLAIN_WORD = /^[\w.:\x2f-]+$/;

/**
 * One word for a POSIX shell. A room's name is a stranger's text, and must not run when pasted.
 * @param {string} word
 */
export const quoted = (word) =>
  PLAIN_WORD.test(word) ? word : "'" + word.replaceAll("'", "'\\''") + "'";

/** This server, as `--server` takes it. A bare host would mean the game's own default port. */
function serverAddress() {
  const { protocol, host, port, origin } = location;
  if (protocol === "https:") return origin;
  return port ? host : `${host}:80`;
}

/**
 * An option with its value. One that starts with a dash would be taken for another option.
 * @type {(flag: string, value: string) => string}
 */
export const option = (flag, value) =>
  value ? ` --${flag}${value.startsWith("-") ? "=" : " "}${quoted(value)}` : "";

/** With the server's password, if the visitor has given one. */
export const serverOptions = () =>
  option("server", serverAddress()) + option("server-password", recall("serverPassword"));

export const gameCommand = (room = "", password = "") =>
  `linefall${serverOptions()}${option("room", room)}${option("password", password)}`;

/**
 * The address of a room's or a tournament's boards alone, for a stream. A stream has no keyboard, so
 * the address has the passwords, after "#".
 * @param {string} path
 * @param {{password?: string, follow?: string}} wishes
 */
export function streamLink(path, { password, follow } = {}) {
  const query = withQuery("", { follow }).replace("?", "&");
  const secrets = withQuery("", { password, serverPassword: recall("serverPassword") });
  return `${location.origin}${path}?bare${query}${secrets.replace("?", "#")}`;
}

/** @param {string} text */
export function copyable(text) {
  // A line breaks between a command's options, rather than at one of their dashes.
  const parts = text.split(/ (?=--)/).flatMap((part) => [" ", element("span", {}, part)]);
  const code = element("code", {}, ...parts.slice(1));
  const copy = button(tr("Copy"), () => {
    copy.textContent = copyText(text) ? tr("Copied") : tr("Selected");
    getSelection()?.selectAllChildren(code);
    setTimeout(() => (copy.textContent = tr("Copy")), CONFIRMATION_MS);
  });
  return element("div", { class: "copyable" }, code, copy);
}
