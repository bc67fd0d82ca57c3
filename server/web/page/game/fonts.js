// Measures and draws text for the module, with the game's fonts and any that the browser has.

/** @import {Imports, Runtime} from "./runtime.js" */

/** In the order of the module's faces. */
const FACES = [
  { weight: "normal", families: '"Linefall Body"' },
  { weight: "bold", families: '"Linefall Display", "Linefall Body"' },
];
/**
 * The usual fonts of Linux, Apple's systems and Windows, since few browsers let a canvas have a
 * language. Each draws Han characters in its language's way.
 * @type {Record<string, string | undefined>}
 */
const HAN_FAMILIES = {
  ja: '"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic UI"',
  ko: '"Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"',
  "zh-CN": '"Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei UI"',
};
/** Small text is measured in whole pixels on some systems, and would be spaced unevenly. */
const MEASURING_SIZE = 100;

/** Without them the game has the system's letters, so a failure is no reason to stop. */
export function loadFonts() {
  const faces = [
    new FontFace("Linefall Body", "url(/page/body-font.otf)", { weight: "400 700" }),
    // This font has empty glyphs for the arrows.
    new FontFace("Linefall Display", "url(/page/font.ttf)", {
      weight: "bold",
      unicodeRange: "U+0-218F, U+2200-10FFFF",
    }),
  ];
  return Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));
}

/**
 * @param {Runtime} runtime
 * @returns {Imports}
 */
export function textImports(runtime) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  let font = "";
  let fallbacks = "system-ui, sans-serif";

  /** @type {(face: number, size: number) => void} */
  function choose(face, size) {
    const wanted = `${FACES[face].weight} ${size}px ${FACES[face].families}, ${fallbacks}`;
    if (font === wanted) return;
    pen.font = font = wanted;
    pen.fillStyle = "white";
    pen.textRendering = "geometricPrecision";
    pen.textAlign = "left";
    // A word must be as wide within a line that is drawn whole as it is letter by letter.
    pen.fontKerning = "none";
  }

  return {
    setTextLanguage() {
      canvas.lang = runtime.takeText();
      fallbacks = [HAN_FAMILIES[canvas.lang], "system-ui, sans-serif"].filter(Boolean).join(", ");
    },
    measureText(face, size) {
      choose(face, MEASURING_SIZE);
      return (pen.measureText(runtime.takeText()).width * size) / MEASURING_SIZE;
    },
    drawText(face, size, rightToLeft, shift, box) {
      const text = runtime.takeText();
      const direction = rightToLeft ? "rtl" : "ltr";
      choose(face, size);
      pen.direction = direction;
      const ink = pen.measureText(text);
      const [left, top] = [
        Math.floor(-ink.actualBoundingBoxLeft) - 1,
        Math.ceil(ink.actualBoundingBoxAscent) + 1,
      ];
      const width = Math.max(Math.ceil(ink.actualBoundingBoxRight) + 2 - left, 1);
      const height = Math.max(Math.ceil(ink.actualBoundingBoxDescent) + 1 + top, 1);
      if (width > canvas.width || height > canvas.height) {
        Object.assign(canvas, {
          width: Math.max(width, canvas.width),
          height: Math.max(height, canvas.height),
        });
        font = "";
        choose(face, size);
        pen.direction = direction;
      }
      pen.clearRect(0, 0, width, height);
      pen.fillText(text, shift - left, top);
      runtime.give(new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer));
      runtime.numbersAt(box, 4).set([left, top, width, height]);
    },
  };
}
