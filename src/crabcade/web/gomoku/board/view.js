/** Draws a position. It keeps the stones that are already there, so only new ones fall. */

import { el, fill, svg, update } from "../../shell/dom.js";
import { commonStart, stoneOfMove } from "../model.js";
import { RADIUS, StoneSet } from "./stones.js";
import { CELL, grid, MARGIN, wood } from "./surface.js";

/**
 * @typedef {import("../model.js").Point} Point
 * @typedef {import("../model.js").Look} Look
 *
 * @typedef {object} Scene
 * @property {number} size
 * @property {Look} look
 * @property {Point[]} moves
 * @property {Point[]} [line] The winning line.
 * @property {Point | null} [hint]
 * @property {Point | null} [mistake]
 * @property {Point[]} [variation] Moves that might have followed.
 */

export class BoardView {
  size = 0;
  /** @type {Point[]} */
  moves = [];
  /** @type {Look | undefined} */
  #look;
  /** @type {StoneSet | undefined} */
  #set;
  #markedAs = "";
  #backdrop = svg("svg", { "aria-hidden": true });
  #stones = svg("g", { class: "stones" });
  /** The last stone is kept apart, so that its fall and the aim do not repaint all the others. */
  #newest = svg("g", { class: "stones" });
  #lastMark = svg("circle", { class: "last" });
  #marks = svg("g", { class: "marks" });
  #aim = svg("g", { class: "aim" });
  #pieces = svg("svg", { "aria-hidden": true });
  #foreground = svg("svg", { "aria-hidden": true });

  constructor() {
    this.element = el("div", { class: "board" }, this.#backdrop, this.#pieces, this.#foreground);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { size, look } = scene;
    const isSameLook = look.board === this.#look?.board && look.stones === this.#look?.stones;
    if (size !== this.size || !isSameLook) this.#build(size, look);
    this.#placeStones(scene.moves);
    this.#mark(scene);
  }

  /**
   * Show where the next stone would go.
   * @param {Point | null} point
   * @param {{ghost?: boolean, guides?: boolean, cursor?: boolean}} [parts]
   */
  aim(point, { ghost, guides, cursor } = {}) {
    if (!point) return void fill(this.#aim);
    const [x, y, end] = [point[0] * CELL, point[1] * CELL, (this.size - 1) * CELL];
    const corners = "M-21-9v-12h12M9-21h12v12M21 9v12h-12M-9 21h-12v-12";
    fill(
      this.#aim,
      guides && svg("path", { class: "guides", d: `M0 ${y}H${end}M${x} 0V${end}` }),
      ghost && this.#set?.place(stoneOfMove(this.moves.length), point, "ghost"),
      cursor && outlined("cursor", { d: corners, transform: `translate(${x} ${y})` }),
    );
  }

  /**
   * The nearest point, or null well outside the grid.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point | null}
   */
  pointAt({ clientX, clientY }) {
    const matrix = this.#pieces.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    /** @type {Point} */
    const point = [Math.round(x / CELL), Math.round(y / CELL)];
    return point.every((index) => index >= 0 && index < this.size) ? point : null;
  }

  /** @param {Point} point */
  stoneAt([x, y]) {
    const index = this.moves.findIndex((move) => move[0] === x && move[1] === y);
    return index < 0 ? null : stoneOfMove(index);
  }

  /**
   * @param {number} size
   * @param {Look} look
   */
  #build(size, look) {
    const span = (size - 1) * CELL + 2 * MARGIN;
    const viewBox = [-MARGIN, -MARGIN, span, span].join(" ");
    [this.size, this.#look, this.moves, this.#markedAs] = [size, look, [], ""];
    this.#set = new StoneSet(look.stones);
    this.element.style.setProperty("--wood", look.board.dark);
    const surface = [wood(look.board, [-MARGIN, -MARGIN, span, span]), grid(look.board, size)];
    fill(update(this.#backdrop, { viewBox }), surface);
    fill(update(this.#pieces, { viewBox }), this.#set.definitions, fill(this.#stones));
    fill(update(this.#foreground, { viewBox }), fill(this.#aim), fill(this.#newest), this.#marks);
  }

  /** @param {Point[]} moves */
  #placeStones(moves) {
    const kept = commonStart(moves, this.moves);
    const before = this.moves.length;
    this.moves = moves;
    if (kept === before && kept === moves.length) return;
    const last = moves.length - 1;
    const stay = Math.max(Math.min(kept, before - 1, last), 0);
    for (let left = before - 1; left > stay; left--) this.#stones.lastElementChild?.remove();
    for (let index = stay; index < last; index++) {
      this.#stones.append(this.#numbered(index, moves[index], index + 1, ""));
    }
    const className = last === kept ? "falling" : "";
    const newest = last < 0 ? null : this.#numbered(last, moves[last], last + 1, className);
    newest?.lastElementChild?.before(this.#lastMark);
    fill(this.#newest, newest);
  }

  /**
   * @param {number} index
   * @param {Point} point
   * @param {number} number
   * @param {string} className
   */
  #numbered(index, point, number, className) {
    const stone = /** @type {StoneSet} */ (this.#set).place(stoneOfMove(index), point, className);
    stone.append(svg("text", {}, number));
    return stone;
  }

  /** @param {Scene} scene */
  #mark({ moves, line = [], hint, mistake, variation = [] }) {
    // Drawing the same marks again would restart their animations.
    const markedAs = JSON.stringify([line, hint, mistake, variation]);
    if (markedAs === this.#markedAs) return;
    this.#markedAs = markedAs;
    fill(
      this.#marks,
      variation.map((point, step) => this.#numbered(moves.length + step, point, step + 1, "maybe")),
      line.map((point, step) => ring(point, "winning", step)),
      line.length > 0 && stroke(line),
      hint && ring(hint, "hint"),
      mistake && cross(mistake),
    );
  }
}

/**
 * A mark with a dark rim, which shows on every skin.
 * @param {string} className
 * @param {import("../../shell/dom.js").Attributes} path
 */
function outlined(className, path, step = 0) {
  const attributes = { class: `mark ${className}`, style: { "--index": step } };
  return svg("g", attributes, svg("path", path), svg("path", path));
}

/**
 * @param {Point} point
 * @param {string} className
 */
function ring([x, y], className, step = 0) {
  const arc = `a${RADIUS} ${RADIUS} 0 0 0 0`;
  const d = `M${x * CELL} ${y * CELL - RADIUS}${arc} ${2 * RADIUS}${arc} ${-2 * RADIUS}z`;
  return outlined(className, { d }, step);
}

/** @param {Point[]} line */
function stroke(line) {
  const ends = [line[0], line[line.length - 1]].map(([x, y]) => `${x * CELL} ${y * CELL}`);
  return outlined("five", { d: `M${ends.join("L")}`, pathLength: 1 });
}

/** @param {Point} point */
function cross([x, y]) {
  return outlined("mistake", { d: `M${x * CELL - 9} ${y * CELL - 9}l18 18m0-18l-18 18` });
}
