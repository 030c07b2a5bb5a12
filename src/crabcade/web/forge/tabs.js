/** Shows one panel at a time. Only that one is kept up to date. */

import { el, update } from "../shell/dom.js";

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {() => void} show The room has sent a new view.
 * @property {(stepMs?: number) => void} tick Time has passed. Without a step, catch up in full.
 * @property {boolean} [beckons] Something in it is worth a look.
 */

export class Tabs {
  #tabs;
  #current;
  #body = el("div", { class: "forge-panel", role: "tabpanel", tabindex: 0 });

  /** @param {import("../shell/text.js").Translate} t @param {Record<string, Panel>} panels */
  constructor(t, panels) {
    this.#tabs = Object.entries(panels).map(([key, panel]) => {
      const dot = el("i", { role: "img", "aria-label": t("tab.news"), hidden: true });
      const attributes = { type: "button", role: "tab", id: `forge-tab-${key}` };
      const onclick = () => this.open(key);
      return {
        key,
        panel,
        dot,
        button: el("button", { ...attributes, onclick }, t(`tab.${key}`), dot),
      };
    });
    this.#current = this.#tabs[0];
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#step(event);
    const buttons = this.#tabs.map((tab) => tab.button);
    const list = el("div", { class: "forge-tabs", role: "tablist", onkeydown }, buttons);
    this.element = el("div", { class: "forge-side" }, list, this.#body);
    this.open(this.#current.key);
  }

  /** @param {string} key */
  open(key) {
    for (const tab of this.#tabs) {
      if (tab.key === key) this.#current = tab;
      update(tab.button, { "aria-selected": tab.key === key, tabindex: tab.key === key ? 0 : -1 });
    }
    update(this.#body, { "aria-labelledby": this.#current.button.id });
    this.#body.replaceChildren(this.#current.panel.element);
    this.#body.scrollTop = 0;
    this.show();
    this.tick();
  }

  show() {
    this.#current.panel.show();
  }

  /** @param {number} [stepMs] */
  tick(stepMs) {
    this.#current.panel.tick(stepMs);
    for (const { panel, dot } of this.#tabs) dot.toggleAttribute("hidden", !panel.beckons);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const tab = this.#tabs.at((this.#tabs.indexOf(this.#current) + step) % this.#tabs.length);
    if (tab) this.open(tab.key);
    tab?.button.focus();
  }
}
