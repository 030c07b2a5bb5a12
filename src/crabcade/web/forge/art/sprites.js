/** Turns drawings into canvases, each frame once. */

import { Brush } from "./brush.js";
import { trimOf } from "./palette.js";
import { aeon, comet, magma, star, tide } from "./wonders.js";
import { apprentice, bellows, conveyor, furnace, machine, refinery, shed, tower } from "./yard.js";

/**
 * @typedef {object} Drawing
 * @property {[number, number]} size
 * @property {(brush: Brush, phase: number, trim: import("./palette.js").Ramp) => void} paint
 *   `phase` runs from 0 to 1 over the animation's loop.
 * @property {[number, number]} [chimney] Where smoke rises, from the middle of the base.
 * @property {boolean} [floats]
 */

export const FRAMES = 8;

/** @type {Map<string, Drawing>} */
const WORKSHOPS = new Map([
  ...Object.entries({ apprentice, bellows, furnace, machine, conveyor, refinery, tower }),
  ...Object.entries({ star, tide, magma, comet, aeon }),
]);

/** @type {Map<Drawing, HTMLCanvasElement[]>} */
const painted = new Map();

/** @param {string} key */
export function workshopDrawing(key) {
  return WORKSHOPS.get(key) ?? shed;
}

/** A shared canvas, to draw from. @param {Drawing} drawing */
export function sprite(drawing, frame = 0, level = 0) {
  const frames = painted.get(drawing) ?? [];
  painted.set(drawing, frames);
  const index = level * FRAMES + frame;
  if (!frames[index]) {
    const brush = new Brush(...drawing.size);
    drawing.paint(brush, frame / FRAMES, trimOf(level));
    frames[index] = brush.toCanvas();
  }
  return frames[index];
}

/** @param {Drawing} drawing @param {number} frame @param {number} level */
export function isPainted(drawing, frame, level) {
  return painted.get(drawing)?.[level * FRAMES + frame] !== undefined;
}

/** A canvas of its own, to put in the page. @param {Drawing} drawing */
export function picture(drawing, { frame = 5, level = 0 } = {}) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = drawing.size;
  canvas.className = "forge-picture";
  canvas.ariaHidden = "true";
  canvas.getContext("2d")?.drawImage(sprite(drawing, frame, level), 0, 0);
  return canvas;
}
