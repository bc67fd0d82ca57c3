// Builds elements. A string child always becomes a text node, so no text is ever parsed as HTML.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes a function listens to the event of its name
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (typeof value === "string") made.setAttribute(name, value);
    else if (value) made.setAttribute(name, "");
  }
  fill(made, ...children);
  return made;
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * Like `fill`, but leaves children that look the same alone, and gives the focus back to the
 * successor of the element that had it, which is known by its `data-key`. A bracket stays
 * where it was scrolled to.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const next = /** @type {Element} */ (parent.cloneNode());
  fill(next, ...children);
  if (next.isEqualNode(parent)) return;
  const focused = parent.querySelector(":focus")?.getAttribute("data-key");
  const scrolled = parent.querySelector(".bracket")?.scrollLeft;
  parent.replaceChildren(...next.childNodes);
  if (scrolled) parent.querySelector(".bracket")?.scrollTo(scrolled, 0);
  const successor = focused && parent.querySelector(`[data-key="${CSS.escape(focused)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Sets an element's text, and costs no layout if it is the same.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Text that a user wrote, kept from changing the direction of what is around it.
 * @param {string} text
 */
export const userText = (text) => element("bdi", {}, text);

/**
 * @param {string} text
 * @param {"plain" | "accent" | "gold" | "good" | "danger" | "violet"} tone
 */
export const tag = (text, tone = "plain") => element("span", { class: `tag ${tone}` }, text);

/**
 * @param {string} label
 * @param {() => void} click
 */
export const button = (label, click) =>
  element("button", { type: "button", class: "button", click }, label);

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Linefall`;
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {Blob} bytes
 */
export function saveAs(name, bytes) {
  const keptForMs = 60_000;
  const href = URL.createObjectURL(bytes);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), keptForMs);
}
