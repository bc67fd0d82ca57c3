// Lays real elements over the canvas: inputs for its text fields, and clear buttons and texts that a
// screen reader finds where they are drawn.

/** @import {Box, Item, Outline, Report} from "./state.js" */
import { element, setText } from "../common/dom.js";
import { tr } from "../common/translate.js";

/** A phone zooms in on a field with smaller text. */
const SMALLEST_TOUCH_TEXT = 16;

/** @type {(target: HTMLElement, box: Box, zoom: number) => void} */
function place(target, box, zoom) {
  const [left, top, width, height] = box.map((length) => `${length / zoom}px`);
  const inView = box[2] > 0 && box[3] > 0;
  Object.assign(
    target.style,
    inView ? { left, top, width, height } : { left: 0, top: 0, width: "1px", height: "1px" },
  );
}

export class Widgets {
  element = element("div", { class: "widgets" });

  /** @type {Map<string, HTMLElement>} */
  #parts = new Map();
  /** @type {Outline} */
  #outline = { items: [], focused: null, touch: false, textSize: 0 };
  #report;
  #area;
  #movesFocus;
  #composing = false;
  #arranging = false;

  /**
   * @param {HTMLElement} area has the focus while no widget does
   * @param {{report: Report, movesFocus: boolean}} options
   */
  constructor(area, { report, movesFocus }) {
    this.#area = area;
    this.#report = report;
    this.#movesFocus = movesFocus;
  }

  /**
   * @param {Outline} outline
   * @param {number} zoom the canvas's pixels for one of the page's
   */
  show(outline, zoom) {
    this.#outline = outline;
    this.#arranging = true;
    /** @type {Map<string, HTMLElement>} */
    const parts = new Map();
    let texts = 0;
    for (const item of outline.items) {
      const key = item.id === undefined ? `text ${texts++}` : `${item.role} ${item.id}`;
      if (parts.has(key)) continue;
      const part = this.#parts.get(key) ?? this.#make(item);
      parts.set(key, part);
      this.#update(part, item, zoom);
    }
    for (const [key, part] of this.#parts) if (!parts.has(key)) part.remove();
    this.#parts = parts;
    this.#putInOrder([...parts.values()]);
    if (this.#movesFocus) this.#moveFocus();
    this.#arranging = false;
  }

  /** @param {HTMLElement[]} parts moving the one that has the focus would take that away */
  #putInOrder(parts) {
    let next = this.element.firstElementChild;
    for (const part of parts) {
      if (part === next || part === document.activeElement) next = part.nextElementSibling;
      else this.element.insertBefore(part, next);
    }
  }

  /** @param {Item} item */
  #make({ id, role }) {
    if (id === undefined) return element("p");
    /** @param {Event} event */
    const focus = (event) => this.#arranging || this.#report("widgetFocused", event.timeStamp, id);
    if (role === "field") return this.#makeField(id, focus);
    return element("button", {
      type: "button",
      role: role === "switch" && role,
      "aria-description": role === "stepper" && tr("Left and right change it"),
      // A pointer's clicks reach the game by their place. A screen reader's have a detail of 0.
      click: (event) =>
        /** @type {MouseEvent} */ (event).detail === 0 &&
        this.#report("widgetChosen", event.timeStamp, id),
      focus: (event) => this.#itemWith(id)?.focusable && focus(event),
    });
  }

  /** @type {(id: number, focus: (event: Event) => void) => HTMLInputElement} */
  #makeField(id, focus) {
    /** @param {Event} event */
    const edited = (event) => {
      this.#report("fieldEdited", event.timeStamp, id, input.value);
      // The game may have refused the change.
      const kept = this.#itemWith(id)?.field?.text ?? input.value;
      if (!this.#composing && input.value !== kept) input.value = kept;
    };
    const input = element("input", {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      dir: "auto",
      focus,
      input: edited,
      compositionstart: () => (this.#composing = true),
      compositionend: (event) => {
        this.#composing = false;
        edited(event);
      },
    });
    return input;
  }

  /** @param {number | null} id */
  #itemWith(id) {
    return this.#outline.items.find((item) => item.id === id);
  }

  /** @type {(part: HTMLElement, item: Item, zoom: number) => void} */
  #update(part, { text, box, role, on, field }, zoom) {
    place(part, field ? field.box : box, zoom);
    if (role === "switch") part.setAttribute("aria-checked", String(on));
    if (!field || !(part instanceof HTMLInputElement)) return setText(part, text);
    const { touch, textSize } = this.#outline;
    part.setAttribute("aria-label", text);
    part.type = field.secret ? "password" : "text";
    part.placeholder = field.placeholder;
    part.classList.toggle("out-of-view", !field.inView);
    part.style.fontSize = `${Math.max(textSize / zoom, touch ? SMALLEST_TOUCH_TEXT : 0)}px`;
    if (!this.#composing && part.value !== field.text) part.value = field.text;
  }

  #moveFocus() {
    const item = this.#itemWith(this.#outline.focused);
    const part = item && this.#parts.get(`${item.role} ${item.id}`);
    if (part === document.activeElement) return;
    // A phone's keyboard comes up only for a field that is tapped.
    const wanted = !part || (item.field && this.#outline.touch) ? this.#area : part;
    const onOtherButton = !item && this.element.contains(document.activeElement);
    if (!onOtherButton) wanted.focus({ preventScroll: true });
  }
}
