// The game's colours and lettering, for canvases. styles/base.css has the same for elements.

export const WHITE = "#ffffff";
export const SPACE = "#05060f";
export const PANEL = "#10142a";
export const RAISED = "#1e2547";
export const EDGE = "#2b335c";
export const SOFT = "#9ba4cc";
export const FAINT = "#7b85b2";
export const GOLD = "#fde74c";
export const DANGER = "#ff4d5e";

export const DISPLAY_FONT = "Play, Inter, system-ui, sans-serif";

export const PIECES = "IOTSZJL";
export const GARBAGE = "#";

const TILE_COLOURS = ["#5bc0eb", "#fde74c", "#9b5de5", "#9bc53d", "#e55934", "#3a86ff", "#fa7921"];
const TEAM_COLOURS = ["#5bc0eb", "#fa7921", "#9bc53d", "#b585f5"];

/** @param {string} tile a piece's letter; anything else is garbage */
export const colourOf = (tile) => TILE_COLOURS[PIECES.indexOf(tile)] ?? "#5a6180";

/** @param {number} team from 1, or 0 for none */
export const wallColour = (team) => TEAM_COLOURS[team - 1] ?? FAINT;

/** @param {number} value from 0 to 255 */
const hex = (value) => Math.round(value).toString(16).padStart(2, "0");

/**
 * @param {string} colour as #rrggbb
 * @param {number} opacity
 */
export const faded = (colour, opacity) => colour + hex(255 * Math.min(Math.max(opacity, 0), 1));

/**
 * @param {string} from as #rrggbb
 * @param {string} to
 * @param {number} share
 */
export function mixed(from, to, share) {
  const parts = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return hex(a + (b - a) * share);
  });
  return `#${parts.join("")}`;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
