/** The held crab and where it is aimed. Aim is the page's own: the room hears only of drops. */

import { withinWalls } from "./geometry.js";

const FOLLOW_MS = 28;

export class Hand {
  /** @type {number | undefined} Unknown between a drop and its confirmation. */
  next;
  /** @type {import("./box.js").Crab | undefined} The crab that the claw would take. */
  target;
  isClawing = false;
  #waitMs = 0;
  #rules;

  /** @param {import("../messages.js").Scene} scene */
  constructor({ rules, held, next }) {
    this.#rules = rules;
    this.held = held;
    this.next = next;
    this.aim = rules.play.box.width / 2;
    this.x = this.aim;
  }

  /** From 0 just after a drop to 1 when the next may follow. */
  get readiness() {
    return 1 - this.#waitMs / this.#rules.play.drops.cooldownMs;
  }

  /** @param {number} x */
  aimAt(x) {
    this.aim = withinWalls(this.#rules, this.held, x);
  }

  /** Let the held crab go, and take up the next. */
  release() {
    this.x = this.aim;
    [this.held, this.next] = [this.next ?? this.held, undefined];
    this.#waitMs = this.#rules.play.drops.cooldownMs;
    this.aimAt(this.aim);
  }

  /** @param {{held: number, next: number}} pieces */
  confirm({ held, next }) {
    [this.held, this.next] = [held, next];
    this.aimAt(this.aim);
  }

  /** @param {number} stepMs */
  advance(stepMs) {
    this.#waitMs = Math.max(this.#waitMs - stepMs, 0);
    this.x += (this.aim - this.x) * (1 - Math.exp(-stepMs / FOLLOW_MS));
  }
}
