/** The claw, pause and restart buttons. */

import { el, update } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { pixelSvg } from "../../shell/pixels.js";
import { PROP_COLORS } from "../art/props.js";
import { GRABBER } from "../art/scenery.js";

/**
 * Its words and key show only where there is room for them.
 * @param {Element} picture
 * @param {string} label
 * @param {string} key
 * @param {() => void} onclick
 */
export function controlButton(picture, label, key, onclick) {
  return el(
    "button",
    { type: "button", class: "button", "aria-label": label, "aria-keyshortcuts": key, onclick },
    picture,
    el("span", { class: "label" }, label),
    el("kbd", { "data-text": key }),
  );
}

export class PlayButtons {
  #count = el("b", { class: "count" });
  #shown = "";
  #claw;
  #t;

  /**
   * @param {import("../../shell/text.js").Translate} t
   * @param {import("../input.js").Controls} controls
   */
  constructor(t, { claw, pause, restart }) {
    this.#t = t;
    const grabber = pixelSvg(GRABBER, PROP_COLORS, { class: "grabber" });
    this.#claw = controlButton(grabber, t("claw"), "C", claw);
    this.#claw.classList.add("claw");
    this.#claw.append(this.#count);
    this.elements = [
      this.#claw,
      controlButton(icon("pause"), t("pause"), "P", pause),
      controlButton(icon("restart"), t("restart"), "R", restart),
    ];
  }

  /**
   * @param {number} claws
   * @param {boolean} isClawing
   */
  update(claws, isClawing) {
    if (this.#shown === `${claws} ${isClawing}`) return;
    this.#shown = `${claws} ${isClawing}`;
    update(this.#count, { "data-text": claws });
    update(this.#claw, {
      "aria-label": this.#t("claw.held", { count: claws }),
      "aria-pressed": isClawing,
      "aria-disabled": claws === 0,
    });
  }
}
