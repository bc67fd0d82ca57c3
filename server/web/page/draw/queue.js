// Draws the panels of the held piece and the previews.

/** @import {Rules} from "../live/protocol.js" */
/** @import {View} from "../live/remote_board.js" */
/** @import {Box, Pen} from "./tiles.js" */
import { DISPLAY_FONT, EDGE, FAINT, GARBAGE, PANEL, faded } from "./theme.js";
import { drawPiece, hairOf, rounded } from "./tiles.js";

/** In cells. */
const CAPTION_HEIGHT = 1;
const PITCH = 1.9;
const MOST_PREVIEWS_ACROSS = 4;

/**
 * @param {Pen} pen
 * @param {Box} box
 * @param {number} cell
 */
function drawPanel(pen, box, cell) {
  pen.lineWidth = hairOf(cell);
  rounded(pen, box, cell * 0.3, pen.lineWidth / 2);
  pen.fillStyle = faded(PANEL, 0.95);
  pen.strokeStyle = faded(EDGE, 0.7);
  pen.fill();
  pen.stroke();
}

/**
 * A captioned panel that hangs from the top of a box, with a place for each of `count` pieces.
 * @param {Pen} pen
 * @param {Box} box
 * @param {{caption: string, count: number, cell: number}} panel
 * @returns {Box[]}
 */
function drawColumn(pen, box, { caption, count, cell }) {
  drawPanel(pen, { ...box, h: Math.round((CAPTION_HEIGHT + PITCH * count + 0.3) * cell) }, cell);
  pen.font = `700 ${Math.max(cell * 0.42, 9 * devicePixelRatio)}px ${DISPLAY_FONT}`;
  pen.textBaseline = "middle";
  pen.textAlign = "left";
  pen.fillStyle = FAINT;
  pen.fillText(caption, box.x + cell * 0.35, box.y + cell * 0.62);
  return Array.from({ length: count }, (_, index) => ({
    ...box,
    y: box.y + (CAPTION_HEIGHT + PITCH * index) * cell,
    h: PITCH * cell,
  }));
}

/**
 * A low panel that fills a box, with its places side by side.
 * @param {Pen} pen
 * @param {Box} box
 * @param {{count: number, cell: number}} panel
 * @returns {Box[]}
 */
function drawStrip(pen, box, { count, cell }) {
  drawPanel(pen, box, cell);
  const length = Math.min(count, MOST_PREVIEWS_ACROSS);
  const w = (box.w - cell * 0.2) / length;
  return Array.from({ length }, (_, index) => ({ ...box, x: box.x + cell * 0.1 + w * index, w }));
}

/**
 * @param {Pen} pen
 * @param {{hold: Box, next: Box, cell: number}} places
 * @param {View} view
 * @param {Rules} rules
 */
export function drawQueue(pen, { hold, next, cell }, view, rules) {
  const draw = next.h > next.w ? drawColumn : drawStrip;
  if (rules.hold) {
    const [place] = draw(pen, hold, { caption: "HOLD", count: 1, cell });
    drawPiece(pen, place, view.hold, view.holdUsed ? GARBAGE : view.hold);
  }
  if (rules.previews > 0) {
    const places = draw(pen, next, { caption: "NEXT", count: rules.previews, cell });
    places.forEach((place, index) => drawPiece(pen, place, view.previews[index]));
  }
}
