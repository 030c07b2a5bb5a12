/** Answers each thing that happens in the box with light and sound. */

import { announce } from "../shell/toast.js";
import { COSTUMES, RAINBOW_COLORS } from "./art/costumes.js";
import { RAINBOW } from "./art/crab.js";
import { Effects } from "./draw/effects.js";
import { sounds } from "./sounds.js";
import { shapeOf } from "./state/geometry.js";

/**
 * @typedef {import("./state/box.js").Box} Box
 * @typedef {import("./state/box.js").Crab} Crab
 */

const GOLD = "#ffd84d";
const COMBO_COLORS = ["#fff", "#fff3b0", GOLD, "#ffab4a", "#ff8a9a"];
/** One merge can raise several of these and a new crab's card, which lies under the combo. */
const DEPTHS = { combo: 0.05, countdown: 0.22, fever: 0.45, ascension: 0.68, claw: 0.92 };

export class Fanfare {
  effects = new Effects();
  #box;
  #t;
  #claws;
  #wasFeverish;
  #lastFallY = Infinity;

  /**
   * @param {Box} box
   * @param {import("../shell/text.js").Translate} t
   */
  constructor(box, t) {
    this.#box = box;
    this.#t = t;
    this.#claws = box.claws;
    this.#wasFeverish = box.fever > 0;
  }

  /** @param {number} stepMs */
  advance(stepMs) {
    this.effects.advance(stepMs);
    const { falling, crabs, rules } = this.#box;
    const diver = falling ?? [...crabs.values()].findLast((crab) => crab.fall);
    const surface = rules.play.box.dangerY;
    if (diver && this.#lastFallY < surface && diver.y >= surface) {
      const spray = { count: 9, reach: 26 + diver.level * 6, colors: ["#fff", "#bff0f7"] };
      this.effects.burst({ x: diver.x, y: surface }, { ...spray, upward: true });
      sounds.splash();
    }
    this.#lastFallY = diver?.y ?? Infinity;
  }

  /**
   * @param {Crab} crab
   * @param {number} force
   */
  impact(crab, force) {
    sounds.thud(crab.level, force);
    const { rules } = this.#box;
    const { width } = shapeOf(rules, crab.level);
    if (crab.y + width * 0.55 < rules.play.box.height) return;
    const dust = { count: 8, reach: width * 0.7, colors: ["#fbe3a6", "#e6bf78"], upward: true };
    this.effects.burst({ x: crab.x, y: rules.play.box.height - 4 }, dust);
  }

  /**
   * @param {import("./messages.js").TimedEvent} event
   * @param {Crab[]} gone
   */
  greet(event, gone) {
    const { rules } = this.#box;
    if (event.type === "Merged") {
      if (event.crab === null) this.#ascension(event, gone);
      else this.#merge(event, gone);
      this.#points(event);
      this.#prizes(event);
    } else if (event.type === "Clawed") {
      for (const crab of gone) this.effects.haul(crab, shapeOf(rules, crab.level).width);
      sounds.grab();
    } else if (event.type === "Countdown" && event.seconds) {
      const style = { tag: "countdown", size: 96, color: "#ff6b7a", durationMs: 1000 };
      this.effects.banner(`${event.seconds}`, this.#place(DEPTHS.countdown), style);
      announce(this.#t("danger", { count: event.seconds }));
      sounds.warning(event.seconds);
    } else if (event.type === "FeverEnded") {
      this.#wasFeverish = false;
      sounds.feverEnded();
    } else if (event.type === "Finished") {
      this.effects.shake(10);
      sounds.gameOver();
    }
    this.#claws = this.#box.claws;
  }

  /**
   * @param {import("./messages.js").Merged} event
   * @param {Crab[]} parents
   */
  #merge(event, parents) {
    const { width } = shapeOf(this.#box.rules, event.level);
    const isRainbow = parents.some((crab) => crab.level === RAINBOW);
    const colors = isRainbow ? RAINBOW_COLORS : COSTUMES[event.level].shades.slice(1);
    for (const parent of parents) this.effects.absorb(parent, event);
    this.effects.ring(event, width * 0.85);
    this.effects.burst(event, { count: 10 + event.level * 3, reach: width * 0.9 + 14, colors });
    this.effects.shake(Math.max(event.level - 5, 0) * 2.2);
    sounds.merge(event.level, event.chain);
  }

  /**
   * @param {import("./messages.js").Merged} event
   * @param {Crab[]} parents
   */
  #ascension(event, parents) {
    const { width } = shapeOf(this.#box.rules, event.level);
    for (const parent of parents) this.effects.ascend(parent, width);
    this.effects.burst(event, { count: 70, reach: 300, colors: [GOLD, ...RAINBOW_COLORS] });
    this.effects.shake(16);
    const style = { tag: "ascension", size: 54, color: "#fff", durationMs: 2200 };
    this.effects.banner(this.#t("ascension"), this.#place(DEPTHS.ascension), style);
    sounds.ascension();
  }

  /** @param {import("./messages.js").Merged} event */
  #points({ x, y, level, points, chain, multiplier }) {
    const { rules } = this.#box;
    const text = `+${points}`;
    const pixel = 2.6 + level * 0.32;
    const margin = text.length * 2.6 * pixel;
    const at = {
      x: Math.min(Math.max(x, margin), rules.play.box.width - margin),
      y: y - shapeOf(rules, level).width * 0.35,
    };
    this.effects.number(text, at, pixel, this.#wasFeverish ? GOLD : "#fff");
    if (chain < 2) return;
    const heat = Math.min(chain - 1, COMBO_COLORS.length - 1);
    const style = { tag: "combo", size: 22 + heat * 3, color: COMBO_COLORS[heat] };
    const words = this.#t("combo", { count: chain, multiplier });
    this.effects.banner(words, this.#place(DEPTHS.combo), style);
  }

  /** @param {import("./messages.js").Merged} event */
  #prizes({ feverFrames, claws }) {
    if (feverFrames > 0 && !this.#wasFeverish) {
      const { multiplier } = this.#box.rules.play.fever;
      const text = this.#t("fever.start", { multiplier });
      const middle = this.#place(DEPTHS.fever);
      const style = { tag: "fever", size: 52, color: GOLD, durationMs: 1500 };
      this.effects.banner(text, middle, style);
      this.effects.burst(middle, { count: 40, reach: 200, colors: RAINBOW_COLORS });
      announce(text);
      sounds.fever();
    }
    this.#wasFeverish = feverFrames > 0;
    if (claws > this.#claws) {
      const style = { tag: "claw", size: 28, color: "#a8ecff", durationMs: 1800 };
      this.effects.banner(this.#t("claw.earned"), this.#place(DEPTHS.claw), style);
      announce(this.#t("claw.earned"));
      sounds.clawEarned();
    }
  }

  /** @param {number} depth From 0 at the danger line to 1 at the floor. */
  #place(depth) {
    const { width, height, dangerY } = this.#box.rules.play.box;
    return { x: width / 2, y: dangerY + (height - dangerY) * depth };
  }
}
