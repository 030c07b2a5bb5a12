/** Pixel art from text grids: one character a pixel, and clear wherever the palette has none. */

import { finish, sketch } from "./canvas.js";
import { svg } from "./dom.js";

/** @typedef {Record<string, string>} Palette */

/**
 * The stretches of each character, so that a colour is taken up only once.
 * @param {readonly string[]} rows
 */
function runsByKey(rows) {
  /** @type {Map<string, {x: number, y: number, length: number}[]>} */
  const found = new Map();
  rows.forEach((row, y) => {
    for (let x = 0, end = 1; x < row.length; x = end++) {
      while (end < row.length && row[end] === row[x]) end++;
      const runs = found.get(row[x]) ?? [];
      runs.push({ x, y, length: end - x });
      found.set(row[x], runs);
    }
  });
  return found;
}

/** @param {readonly string[]} rows */
function widthOf(rows) {
  return Math.max(...rows.map((row) => row.length));
}

/**
 * A grid as a bitmap, to be kept and stamped with `drawImage`.
 * @param {readonly string[]} rows
 * @param {Palette} palette
 */
export function rasterise(rows, palette, scale = 1) {
  const context = sketch(widthOf(rows) * scale, rows.length * scale);
  paintGrid(context, rows, palette, scale);
  return finish(context);
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {readonly string[]} rows
 * @param {Palette} palette
 */
export function paintGrid(context, rows, palette, scale = 1) {
  for (const [key, runs] of runsByKey(rows)) {
    if (!palette[key]) continue;
    context.fillStyle = palette[key];
    for (const { x, y, length } of runs) {
      context.fillRect(x * scale, y * scale, length * scale, scale);
    }
  }
}

/**
 * A grid as a decorative SVG that stays crisp at any size.
 * @param {readonly string[]} rows
 * @param {Palette} palette
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function pixelSvg(rows, palette, attributes = {}) {
  const paths = [...runsByKey(rows)].map(([key, runs]) => {
    const d = runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1h${-length}z`).join("");
    return palette[key] ? svg("path", { d, fill: palette[key] }) : null;
  });
  const viewBox = `0 0 ${widthOf(rows)} ${rows.length}`;
  return svg(
    "svg",
    { viewBox, "shape-rendering": "crispEdges", "aria-hidden": true, ...attributes },
    paths,
  );
}
