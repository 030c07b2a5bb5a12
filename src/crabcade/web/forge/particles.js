/** Sparks, smoke and flying ingots, in the scene's pixels. */

import { RAMPS } from "./art/palette.js";

const MAX_PARTICLES = 300;
const GRAVITY = 260;
const FLOOR = 172;

/**
 * @typedef {object} Particle
 * @property {"spark" | "smoke" | "ingot" | "ember"} kind
 * @property {number} x
 * @property {number} y
 * @property {number} dx
 * @property {number} dy
 * @property {number} age In seconds, like `life`.
 * @property {number} life
 */

/** @type {(low: number, high: number) => number} */
export const between = (low, high) => low + Math.random() * (high - low);

export class Particles {
  /** @type {Particle[]} */
  #all = [];

  /** @type {(x: number, y: number, count: number, force?: number) => void} */
  sparks(x, y, count, force = 1) {
    for (let made = 0; made < count; made++) {
      const [angle, speed] = [between(-Math.PI, 0), between(60, 190) * force];
      this.#add("spark", x, y, Math.cos(angle) * speed, Math.sin(angle) * speed, between(0.3, 0.9));
    }
  }

  /** @param {number} x @param {number} y */
  ingot(x, y) {
    const side = Math.random() < 0.5 ? -1 : 1;
    this.#add("ingot", x, y, side * between(25, 70), between(-130, -80), 1.5);
  }

  /** @param {number} x @param {number} y */
  smoke(x, y) {
    this.#add("smoke", x, y, between(1, 5), between(-11, -7), between(1.4, 2.4));
  }

  /** @param {number} x @param {number} y @param {number} speed */
  ember(x, y, speed) {
    this.#add("ember", x, y, between(-6, 6), -speed * between(0.6, 1.4), between(1, 2.2));
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} seconds Since the last frame. */
  draw(pen, seconds) {
    this.#all = this.#all.filter((particle) => particle.age + seconds < particle.life);
    for (const particle of this.#all) {
      move(particle, seconds);
      paint(pen, particle);
    }
    pen.globalAlpha = 1;
  }

  /** @type {(kind: Particle["kind"], x: number, y: number, dx: number, dy: number, life: number) => void} */
  #add(kind, x, y, dx, dy, life) {
    if (this.#all.length < MAX_PARTICLES) this.#all.push({ kind, x, y, dx, dy, age: 0, life });
  }
}

/** @param {Particle} particle @param {number} seconds */
function move(particle, seconds) {
  particle.age += seconds;
  particle.x += particle.dx * seconds;
  particle.y += particle.dy * seconds;
  if (particle.kind === "smoke" || particle.kind === "ember") return;
  particle.dy += GRAVITY * seconds;
  if (particle.y > FLOOR && particle.dy > 0) {
    particle.y = FLOOR;
    particle.dy *= -0.35;
    particle.dx *= 0.6;
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Particle} particle */
function paint(pen, { kind, x, y, dx, dy, age, life }) {
  const [left, top, spent] = [Math.round(x), Math.round(y), age / life];
  if (kind === "smoke") {
    const size = 2 + Math.round(spent * 4);
    pen.globalAlpha = 0.4 * (1 - spent);
    pen.fillStyle = "#f1e4e0";
    pen.fillRect(left - (size >> 1), top, size, size - 1);
    pen.fillRect(left - (size >> 1) + 1, top - 1, size - 2, size + 1);
  } else if (kind === "ingot") {
    pen.globalAlpha = Math.min(1, (1 - spent) * 5);
    RAMPS.gold.forEach((color, row) => {
      pen.fillStyle = color;
      pen.fillRect(left - 3 + (row >> 1), top - row, 7 - (row & 2), 1);
    });
  } else {
    pen.globalAlpha = 1;
    pen.fillStyle = RAMPS.fire[2 - Math.floor(spent * 3)];
    const [size, tail] = kind === "spark" ? [spent < 0.5 ? 2 : 1, spent < 0.5 ? 3 : 1] : [1, 0];
    pen.fillRect(left, top, size, size);
    for (let step = 1; step <= tail; step++) {
      pen.fillRect(Math.round(x - (dx * step) / 140), Math.round(y - (dy * step) / 140), 1, 1);
    }
  }
}
