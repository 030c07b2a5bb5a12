/** The numbers that float up from the anvil. */

import { el, fill, setText } from "../shell/dom.js";
import { reducedMotion } from "../shell/theme.js";
import { between } from "./particles.js";

const TIMING = { duration: 900, easing: "ease-out" };
const MAX_SHOWN = 24;

export class Gains {
  element = el("div", { class: "forge-gains", "aria-hidden": true });
  /** Used again in turn, as an animation costs more to make than to play. @type {{label: Element, flight: Animation}[]} */
  #made = [];
  #origin = { x: 0, y: 0 };

  /** @param {{x: number, y: number}} origin In CSS pixels. */
  moveTo(origin) {
    this.#origin = origin;
    this.#made = [];
    fill(this.element);
  }

  /** @param {string} text */
  float(text) {
    const isSpare = this.#made.length >= MAX_SHOWN;
    if (isSpare && this.#made[0].flight.playState === "running") return;
    const gain = (isSpare && this.#made.shift()) || this.#make();
    this.#made.push(gain);
    setText(gain.label, text);
    gain.flight.play();
  }

  #make() {
    const { x, y } = this.#origin;
    const label = el("span", { style: { left: `${x}px`, top: `${y}px`, opacity: 0 } });
    const drift = between(-0.32, 0.32) * x;
    const [start, end] = [`${drift * 0.4}px ${-y * 0.08}px`, `${drift}px ${-y * 0.5}px`];
    const motion = {
      translate: [reducedMotion() ? end : start, end],
      opacity: [1, 1, 1, 1, 1, 0],
    };
    this.element.append(label);
    return { label, flight: new Animation(new KeyframeEffect(label, motion, TIMING)) };
  }
}
