/** Light and dark, and how much motion the player wants. */

import { el } from "./dom.js";
import { preference, setPreference } from "./preferences.js";

export const THEMES = ["auto", "light", "dark"];

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
// Kept, as every frame asks several times and each answer is worked out afresh.
let wantsLessMotion = lessMotion.matches;
lessMotion.addEventListener("change", ({ matches }) => {
  wantsLessMotion = matches;
});

export function chosenTheme() {
  return preference("theme", "auto");
}

/** @param {string} theme */
export function chooseTheme(theme) {
  setPreference("theme", theme);
  applyTheme();
}

export function watchTheme() {
  systemDark.addEventListener("change", applyTheme);
  applyTheme();
}

function applyTheme() {
  const theme = chosenTheme();
  const dark = theme === "auto" ? systemDark.matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.dispatchEvent(new Event("themechange"));
}

/** `document` gets a `themechange` event when this changes. */
export function isDark() {
  return document.documentElement.dataset.theme === "dark";
}

export function reducedMotion() {
  return wantsLessMotion;
}

/**
 * A colour token as a canvas can use it. It forces a style pass, so keep the result.
 * @param {string} token Such as `--ink`.
 * @param {Element} [within]
 */
export function cssColor(token, within = document.body) {
  const probe = within.appendChild(el("i", { hidden: true, style: { color: `var(${token})` } }));
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
