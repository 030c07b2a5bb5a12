/** Pixel art from text grids: one character a pixel, and clear wherever the palette has none. */

import { el, svg } from "./dom.js";

/** @typedef {Record<string, string>} Palette */

/**
 * @param {readonly string[]} rows
 * @returns {Generator<{key: string, x: number, y: number, length: number}>}
 */
function* runs(rows) {
  for (const [y, row] of rows.entries()) {
    for (const run of row.matchAll(/(.)\1*/g)) {
      yield { key: run[1], x: run.index, y, length: run[0].length };
    }
  }
}

/** @param {readonly string[]} rows */
function widthOf(rows) {
  return Math.max(...rows.map((row) => row.length));
}

/**
 * Draw a grid onto a canvas of its own, to be kept and stamped with `drawImage`.
 * @param {readonly string[]} rows
 * @param {Palette} palette
 */
export function rasterise(rows, palette, scale = 1) {
  const canvas = el("canvas", { width: widthOf(rows) * scale, height: rows.length * scale });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const { key, x, y, length } of runs(rows)) {
    if (!palette[key]) continue;
    context.fillStyle = palette[key];
    context.fillRect(x * scale, y * scale, length * scale, scale);
  }
  return canvas;
}

/**
 * A grid as a decorative SVG that stays crisp at any size.
 * @param {readonly string[]} rows
 * @param {Palette} palette
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function pixelSvg(rows, palette, attributes = {}) {
  /** @type {Record<string, string>} */
  const outlines = {};
  for (const { key, x, y, length } of runs(rows)) {
    if (palette[key]) outlines[key] = `${outlines[key] ?? ""}M${x} ${y}h${length}v1h${-length}z`;
  }
  const viewBox = `0 0 ${widthOf(rows)} ${rows.length}`;
  return svg(
    "svg",
    { viewBox, "shape-rendering": "crispEdges", "aria-hidden": true, ...attributes },
    Object.entries(outlines).map(([key, d]) => svg("path", { d, fill: palette[key] })),
  );
}
