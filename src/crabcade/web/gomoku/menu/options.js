/** The terms of the next game, which this browser remembers. */

import { choice } from "../../shell/choice.js";
import { el } from "../../shell/dom.js";
import { preference, setPreference } from "../../shell/preferences.js";

/** @typedef {import("../../shell/text.js").Translate} Translate */

const CHOICES = {
  colour: ["black", "white", "random"],
  rule: ["free", "exact"],
  size: ["15", "16", "17", "18", "19", "20"],
};

/** @param {keyof typeof CHOICES} name */
function chosen(name) {
  const value = preference(`gomoku.${name}`, "");
  return CHOICES[name].includes(value) ? value : CHOICES[name][0];
}

/** As the intents `Start` and `Invite` take them. */
export function gameOptions() {
  const [colour, size] = [chosen("colour"), Number(chosen("size"))];
  return { colour, size, exactlyFive: chosen("rule") === "exact" };
}

/** @param {Translate} t */
export function optionFields(t) {
  return [
    optionField(t, "colour", t),
    optionField(t, "rule", (rule) => t(`rule.${rule}`)),
    optionField(t, "size", (size) => size),
  ];
}

/**
 * @param {Translate} t
 * @param {keyof typeof CHOICES} name
 * @param {(value: string) => string} describe
 */
function optionField(t, name, describe) {
  /** @type {[string, string][]} */
  const options = CHOICES[name].map((value) => [value, describe(value)]);
  return choiceField(t(`option.${name}`), options, chosen(name), (value) =>
    setPreference(`gomoku.${name}`, value),
  );
}

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => void} onChoose
 */
export function choiceField(label, options, value, onChoose) {
  const caption = el("span", { "aria-hidden": true }, label);
  return el("div", { class: "field" }, caption, choice(label, options, value, onChoose));
}
