/** A row of options of which one is chosen. Real radio buttons bring the keyboard with them. */

import { el } from "./dom.js";

let groups = 0;

/**
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} options Each value, with its text.
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function choice(label, options, chosen, onChoose) {
  const name = `choice-${++groups}`;
  return el(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": label },
    options.map(([value, text]) => {
      const radio = { type: "radio", name, value, checked: value === chosen };
      const input = el("input", { ...radio, onchange: () => onChoose(value) });
      return el("label", {}, input, el("span", {}, text));
    }),
  );
}
