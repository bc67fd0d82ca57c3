// Asks for the password of a server or of a room.

import { button, element } from "./dom.js";
import { recall, remember } from "./memory.js";
import { tr, trIn } from "./translate.js";

/**
 * @param {"server" | "room"} what
 * @param {{wasWrong: boolean, signal: AbortSignal}} options
 * @returns {Promise<string | null>} null if the visitor declines or goes elsewhere
 */
export function askPassword(what, { wasWrong, signal }) {
  const input = element("input", {
    type: "password",
    id: "password",
    autocomplete: "current-password",
    required: true,
  });
  const dismiss = () => dialog.close();
  const dialog = element(
    "dialog",
    { class: "card", "aria-labelledby": "password-title" },
    element(
      "form",
      { method: "dialog" },
      element(
        "h2",
        { id: "password-title" },
        what === "room" ? tr("This room has a password") : tr("This server has a password"),
      ),
      element("label", { for: "password" }, tr("Password")),
      input,
      wasWrong &&
        element("p", { class: "problem", role: "alert" }, tr("That is not the password.")),
      element(
        "div",
        { class: "actions" },
        button(tr("Cancel"), dismiss),
        element(
          "button",
          { class: "button primary", value: "given" },
          trIn("with a password", "Enter"),
        ),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", dismiss);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      signal.removeEventListener("abort", dismiss);
      dialog.remove();
      resolve(dialog.returnValue === "given" ? input.value : null);
    });
  });
}

/** @type {Promise<boolean> | null} */
let asking = null;

/**
 * Gets a better password than one that the server has refused. Requests that are refused together
 * share one prompt.
 * @param {string} refused
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether there is one to try
 */
export async function renewServerPassword(refused, signal) {
  if (recall("serverPassword") !== refused) return true;
  asking ??= askPassword("server", { wasWrong: refused !== "", signal }).then((password) => {
    asking = null;
    if (password !== null) remember("serverPassword", password);
    return password !== null;
  });
  return asking;
}
