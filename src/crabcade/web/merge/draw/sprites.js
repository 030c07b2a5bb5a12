/** Rasterised crabs, cached at about the size that they are drawn. */

import { pixelSvg, rasterise } from "../../shell/pixels.js";
import { RAINBOW_COLORS } from "../art/costumes.js";
import { crabGrid, crabPalette, RAINBOW } from "../art/crab.js";

/**
 * @typedef {import("../art/faces.js").Mood} Mood
 * @typedef {object} Look
 * @property {Mood | "flash"} [mood] "flash" is a white silhouette.
 * @property {number} [scale]
 * @property {number} [squash] Flattens it towards the floor, whichever way up it is.
 * @property {number} [timeMs] Turns the rainbow's stripes.
 */

const SHIMMER_MS = 110;

/** @type {Map<string, ReturnType<typeof crabGrid>>} */
const grids = new Map();

/**
 * @param {number} level
 * @param {Mood} mood
 */
export function gridOf(level, mood) {
  const key = `${level} ${mood}`;
  const grid = grids.get(key) ?? crabGrid(level, mood);
  grids.set(key, grid);
  return grid;
}

/**
 * @param {number} level
 * @param {string} color
 */
function flatPalette(level, color) {
  return Object.fromEntries(Object.keys(crabPalette(level)).map((key) => [key, color]));
}

/**
 * A crab for the page around the box.
 * @param {number} level
 * @param {Mood | "unknown"} [mood] "unknown" is a silhouette in the colour of the text.
 */
export function portrait(level, mood = "calm") {
  const isKnown = mood !== "unknown";
  const palette = isKnown ? crabPalette(level) : flatPalette(level, "currentColor");
  return pixelSvg(gridOf(level, isKnown ? mood : "calm").rows, palette, { class: "portrait" });
}

export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();
  #pixelsPerUnit;

  /** @param {number} pixelsPerUnit Canvas pixels to a unit of the box. */
  constructor(pixelsPerUnit) {
    this.#pixelsPerUnit = pixelsPerUnit;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("../state/geometry.js").Placed} crab
   * @param {number} width
   * @param {Look} [look]
   */
  draw(context, { level, x, y, angle }, width, look = {}) {
    const { mood = "calm", scale = 1, squash = 0, timeMs = 0 } = look;
    const { rows, left, top, size } = gridOf(level, mood === "flash" ? "happy" : mood);
    const pixel = width / size;
    const shimmer = level === RAINBOW ? Math.floor(timeMs / SHIMMER_MS) % RAINBOW_COLORS.length : 0;
    // Enlarged by a whole number and then smoothed down, pixels stay even at any angle.
    const zoom = Math.ceil(pixel * this.#pixelsPerUnit);
    const key = `${level} ${mood} ${shimmer} ${zoom}`;
    let picture = this.#pictures.get(key);
    if (!picture) {
      const palette = mood === "flash" ? flatPalette(level, "#fff") : crabPalette(level, shimmer);
      picture = rasterise(rows, palette, zoom);
      this.#pictures.set(key, picture);
    }
    context.save();
    context.translate(x, y + squash * width * 0.35);
    context.scale(pixel * scale * (1 + squash * 0.4), pixel * scale * (1 - squash));
    context.rotate(angle);
    context.drawImage(picture, left, top, rows[0].length, rows.length);
    context.restore();
  }
}
