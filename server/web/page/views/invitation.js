// The link and the QR code that take others to the game on this server.

/** @import {Invitation} from "../common/api.js" */
import { copyable } from "../common/command.js";
import { element } from "../common/dom.js";
import { withQuery } from "../common/paths.js";
import { tr } from "../common/translate.js";

const MARGIN = 3;

export const invitationPath = () => withQuery("/api/invitation", { from: location.origin });

/** @param {string[]} rows */
function qrCode(rows) {
  const side = String(rows.length + 2 * MARGIN);
  const canvas = element("canvas", {
    class: "qr-code",
    width: side,
    height: side,
    role: "img",
    "aria-label": tr("The link as a QR code"),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  rows.forEach((row, y) =>
    [...row].forEach((module, x) => module === "#" && pen.fillRect(MARGIN + x, MARGIN + y, 1, 1)),
  );
  return canvas;
}

/** @param {Invitation} invitation */
export const invitationCard = ({ link, thisComputerOnly, qrCode: rows }) =>
  element(
    "div",
    { class: "card invitation" },
    element(
      "h2",
      { class: "caption" },
      thisComputerOnly ? tr("This computer only") : tr("Invite others"),
    ),
    thisComputerOnly
      ? element(
          "p",
          { class: "soft" },
          tr("The server does not listen on the network, so nobody else can come."),
        )
      : qrCode(rows),
    copyable(link),
  );
