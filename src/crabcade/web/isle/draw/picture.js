/** One grid of art, rasterised when it is first needed. */

/** @import {Grid} from "../state/tables.js" */
import { pixelSvg, rasterise } from "../../shell/pixels.js";

/** World pixels to one letter of a grid. */
export const DOT = 2;
export const TILE_DOTS = 16;
export const INK = "#2a1e2c";
const FLASH_ALPHA = 0.8;

/**
 * Something to paint on once, and then `finish`.
 * @param {number} width @param {number} height
 */
export function sketch(width, height) {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  return /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** A bitmap is much cheaper to stamp than a canvas. @param {OffscreenCanvasRenderingContext2D} context */
export function finish(context) {
  return context.canvas.transferToImageBitmap();
}

export class Picture {
  /** @type {ImageBitmap[]} */
  #images = [];

  /** @param {Grid} grid @param {Record<string, string>} palette */
  constructor(grid, palette) {
    this.grid = grid;
    this.palette = palette;
    this.width = grid[0].length * DOT;
    this.height = grid.length * DOT;
  }

  image(mirrored = false, flashing = false) {
    const variant = Number(mirrored) + 2 * Number(flashing);
    this.#images[variant] ??= this.#paint(mirrored, flashing);
    return this.#images[variant];
  }

  /** For the page's own elements. CSS sizes it through `--dot`. */
  element() {
    const style = { "--columns": this.grid[0].length };
    return pixelSvg(this.grid, this.palette, { class: "isle-picture", style });
  }

  /** @param {boolean} mirrored @param {boolean} flashing */
  #paint(mirrored, flashing) {
    const plain = rasterise(this.grid, this.palette);
    const context = sketch(plain.width, plain.height);
    if (mirrored) context.setTransform(-1, 0, 0, 1, plain.width, 0);
    context.drawImage(plain, 0, 0);
    if (flashing) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = `rgb(255 255 255 / ${FLASH_ALPHA})`;
      context.fillRect(0, 0, plain.width, plain.height);
    }
    return finish(context);
  }
}

/** @param {CanvasRenderingContext2D} context @param {Picture} picture @param {number} x @param {number} y */
export function stamp(context, picture, x, y, scale = 1) {
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.drawImage(picture.image(), x - width / 2, y - height, width, height);
}
