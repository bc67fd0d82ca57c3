// Command lines and links for the visitor to copy.

import { button, element } from "./dom.js";

const CONFIRMATION_MS = 1500;

/**
 * One word for a POSIX shell. A room's name is a stranger's text, and must not run when pasted.
 * @param {string} word
 */
export const quoted = (word) =>
  /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** This server, as `--server` takes it. A bare host would mean the game's own default port. */
export function serverAddress() {
  const { protocol, host, port, origin } = location;
  if (protocol === "https:") return origin;
  return port ? host : `${host}:80`;
}

/** @param {string} [room] */
export const gameCommand = (room) =>
  `linefall --server ${quoted(serverAddress())}${room ? ` --room ${quoted(room)}` : ""}`;

/** @param {string} text */
export function copyable(text) {
  // A line breaks between a command's options, rather than at one of their dashes.
  const parts = text.split(/ (?=--)/).flatMap((part) => [" ", element("span", {}, part)]);
  const code = element("code", {}, ...parts.slice(1));
  const copy = button("Copy", async () => {
    getSelection()?.selectAllChildren(code);
    // The clipboard's own interface needs HTTPS, which a server on a LAN seldom has.
    const copied = await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    copy.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => (copy.textContent = "Copy"), CONFIRMATION_MS);
  });
  return element("div", { class: "copyable" }, code, copy);
}
