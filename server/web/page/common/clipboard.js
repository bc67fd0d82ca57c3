// Puts text on the clipboard. The clipboard's own interface needs HTTPS, which a LAN seldom has.

/**
 * It works only from within a key press, a click or a tap.
 * @param {string} text
 * @returns {boolean} whether it did
 */
export function copyText(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  const selected = Object.assign(document.createElement("span"), { textContent: text });
  Object.assign(selected.style, { position: "fixed", opacity: "0", userSelect: "text" });
  document.body.append(selected);
  getSelection()?.selectAllChildren(selected);
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  selected.remove();
  return copied;
}
