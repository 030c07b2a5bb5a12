/** The tables' pictures, each rasterised once, when it is first needed. */

/** @import {Figure} from "../state/figure.js" */
/** @import {ArtSheet, Grid, Named, PieceRow, Tables} from "../state/tables.js" */
import { el } from "../../shell/dom.js";
import { pixelSvg, rasterise } from "../../shell/pixels.js";

/** World pixels to one letter of a grid. */
export const DOT = 2;
export const TILE_DOTS = 16;
export const INK = "#2a1e2c";
const TILESET_COLUMNS = 32;
const FLASH_ALPHA = 0.8;

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = el("canvas", { width: Math.ceil(width), height: Math.ceil(height) });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Picture {
  /** @type {HTMLCanvasElement[]} */
  #images = [];

  /** @param {Grid} grid @param {Record<string, string>} palette */
  constructor(grid, palette) {
    this.grid = grid;
    this.palette = palette;
    this.width = grid[0].length * DOT;
    this.height = grid.length * DOT;
  }

  /** @returns {HTMLCanvasElement} */
  image(mirrored = false, flashing = false) {
    const variant = Number(mirrored) + 2 * Number(flashing);
    this.#images[variant] ??= variant
      ? this.#vary(mirrored, flashing)
      : rasterise(this.grid, this.palette);
    return this.#images[variant];
  }

  /** For the page's own elements. CSS sizes it through `--dot`. */
  element() {
    const style = { "--columns": this.grid[0].length };
    return pixelSvg(this.grid, this.palette, { class: "isle-picture", style });
  }

  /** @param {boolean} mirrored @param {boolean} flashing */
  #vary(mirrored, flashing) {
    const plain = this.image();
    const context = blankCanvas(plain.width, plain.height);
    if (mirrored) context.setTransform(-1, 0, 0, 1, plain.width, 0);
    context.drawImage(plain, 0, 0);
    if (flashing) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = `rgb(255 255 255 / ${FLASH_ALPHA})`;
      context.fillRect(0, 0, plain.width, plain.height);
    }
    return context.canvas;
  }
}

/**
 * @typedef {{poses: Record<string, Picture[]>, frameMs: number, armed: Map<string, Sprite>}} Sprite
 * @typedef {Omit<PieceRow, "frames"> & {frames: Picture[], columns: number, rows: number}} Piece
 * @typedef {{piece: Piece, column: number, row: number}} Tile Its place within its piece.
 */

/** Stands in even when a host's tables have no `stranger` or `parcel`. */
const BLANK = new Picture(["kkkk", "k..k", "k..k", "kkkk"], { k: INK });

/** @param {ArtSheet["sprites"][string]} row @param {ArtSheet["palette"]} palette @returns {Sprite} */
function spriteFrom({ poses, frameMs, weaponColours }, palette) {
  const pictures = Object.entries(poses).map(([pose, grids]) => [
    pose,
    grids.map((grid) => new Picture(grid, palette)),
  ]);
  const armed = new Map();
  for (const [weapon, colours] of Object.entries(weaponColours)) {
    armed.set(
      weapon,
      spriteFrom({ poses, frameMs, weaponColours: {} }, { ...palette, ...colours }),
    );
  }
  return { poses: Object.fromEntries(pictures), frameMs, armed };
}

export class Gallery {
  /** By place in the tileset. @type {(Tile | undefined)[]} */
  tiles = [];
  /** @type {Map<string, Sprite>} */
  #sprites = new Map();
  /** @type {Map<string, Picture>} */
  #icons = new Map();
  #tables;

  /** @param {Tables} tables */
  constructor(tables) {
    this.#tables = tables;
    for (const { palette, sprites, icons, pieces } of tables.art.sheets) {
      /** @param {Grid} grid */
      const picture = (grid) => new Picture(grid, palette);
      for (const [key, grid] of Object.entries(icons)) this.#icons.set(key, picture(grid));
      for (const [key, row] of Object.entries(sprites))
        this.#sprites.set(key, spriteFrom(row, palette));
      for (const row of Object.values(pieces)) this.#addPiece(row, row.frames.map(picture));
    }
  }

  /** @param {string} key @param {Named} [row] */
  icon(key, row) {
    return this.#icons.get(row?.sprite ?? key) ?? this.#icons.get("parcel") ?? BLANK;
  }

  /** @param {string} key */
  item(key) {
    return this.icon(key, this.#tables.items[key]);
  }

  /** @param {string} key @param {Named} row @returns {Sprite} */
  sprite(key, row) {
    const sprite = this.#sprites.get(row.sprite ?? key) ?? this.#sprites.get("stranger");
    return sprite ?? { poses: { idle: [BLANK] }, frameMs: 1000, armed: new Map() };
  }

  /** @param {Figure} figure */
  spriteOf(figure) {
    const sprite = this.sprite(figure.key, this.rowOf(figure));
    return sprite.armed.get(figure.weapon) ?? sprite;
  }

  /** @param {Figure} figure @returns {Named} */
  rowOf({ kind, key }) {
    const { classes, monsters, npcs, items } = this.#tables;
    if (kind === "hero") return classes[key];
    if (kind === "monster") return monsters[key];
    return kind === "npc" ? npcs[key] : items[key];
  }

  /** A figure at rest, which gives its size. @param {Figure} figure */
  portrait(figure) {
    return figure.kind === "drop" ? this.item(figure.key) : this.spriteOf(figure).poses.idle[0];
  }

  /** @param {PieceRow} source @param {Picture[]} frames */
  #addPiece(source, frames) {
    const { grid } = frames[0];
    const [columns, rows] = [grid[0].length / TILE_DOTS, grid.length / TILE_DOTS];
    const piece = { ...source, frames, columns, rows };
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const index = (source.row + row) * TILESET_COLUMNS + source.column + column;
        this.tiles[index] = { piece, column, row };
      }
    }
  }
}

/** @param {CanvasRenderingContext2D} context @param {Picture} picture @param {number} x @param {number} y */
export function stamp(context, picture, x, y, scale = 1) {
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.drawImage(picture.image(), x - width / 2, y - height, width, height);
}
