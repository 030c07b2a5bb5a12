/** The workshops on sale, how many to buy at a time, and the helpers who buy them unasked. */

import { choice } from "../shell/choice.js";
import { el, fill } from "../shell/dom.js";
import { picture, workshopDrawing } from "./art/sprites.js";
import { nameOf } from "./names.js";
import { StallRow } from "./stall.js";

const LOTS = ["one", "ten", "nextTen", "max"];
const ROUND_MS = 200;

export class Shop {
  /** @type {StallRow[]} */
  rows = [];
  #list = el("ul", { class: "forge-stalls" });
  #helpers = el("div", { class: "forge-helpers" });
  #teaser = el("p", { class: "forge-teaser" });
  #stocked = "";
  #turn = 0;
  #turnsDue = 0;
  #lots;
  #game;

  /** @param {import("./page.js").Game} game */
  constructor(game) {
    const { t, tables, ledger } = game;
    this.#game = game;
    /** @type {[string, string][]} */
    const lots = LOTS.map((lot) => [lot, t(`lot.${lot}`, { size: tables.rules.lotSize })]);
    this.#lots = choice(t("lot.label"), lots, ledger.view.lot, (lot) => this.#chooseLot(lot));
    this.element = el("div", {}, this.#lots, this.#helpers, this.#list, this.#teaser);
  }

  nextLot() {
    this.#chooseLot(LOTS[(LOTS.indexOf(this.#game.ledger.view.lot) + 1) % LOTS.length]);
  }

  show() {
    const { stalls, lot, helpers } = this.#game.ledger.view;
    const stocked = [...stalls.map((stall) => stall.key), ...Object.keys(helpers)].join();
    if (stocked !== this.#stocked) this.#restock();
    this.#stocked = stocked;
    for (const [index, stall] of stalls.entries()) this.rows[index].show(stall);
    for (const radio of this.#lots.querySelectorAll("input")) radio.checked = radio.value === lot;
    for (const box of this.#helpers.querySelectorAll("input")) box.checked = helpers[box.value];
  }

  /** Rows take turns, so that a dozen long prices do not all fall in one frame. */
  tick(stepMs = ROUND_MS) {
    const { rows } = this;
    this.#turnsDue += rows.length * Math.min(1, stepMs / ROUND_MS);
    for (; this.#turnsDue >= 1; this.#turnsDue--) {
      this.#turn = (this.#turn + 1) % rows.length;
      rows[this.#turn].tick();
    }
  }

  #restock() {
    const { stalls, helpers } = this.#game.ledger.view;
    const known = new Map(this.rows.map((row) => [row.element.dataset.workshop, row]));
    this.rows = stalls.map(
      (stall, at) => known.get(stall.key) ?? new StallRow(this.#game, stall, at),
    );
    // Rows that stay are not moved, as that would take the focus from them.
    for (const row of known.values()) if (!this.rows.includes(row)) row.element.remove();
    for (const [index, { element }] of this.rows.entries()) {
      if (!element.parentNode) this.#list.insertBefore(element, this.#list.children[index] ?? null);
    }
    fill(
      this.#helpers,
      Object.keys(helpers).map((helper) => this.#helperSwitch(helper)),
    );
    this.#tease();
  }

  /** The shadow of the next workshop, and how to come by it. */
  #tease() {
    const { t, tables, ledger } = this.#game;
    const shown = ledger.view.stalls.map((stall) => stall.key);
    const keys = Object.keys(tables.workshops);
    const next = keys.findIndex((key) => !shown.includes(key));
    this.#teaser.hidden = next < 0;
    if (next < 0) return;
    const inTree = Object.values(tables.legacy).some((node) => node.unlocks === keys[next]);
    const name = nameOf(t, "workshop", keys[next - 1]);
    fill(
      this.#teaser,
      el("span", { class: "forge-portrait" }, picture(workshopDrawing(keys[next]))),
      t(inTree ? "shop.inTree" : "shop.next", { name }),
    );
  }

  /** @param {string} helper */
  #helperSwitch(helper) {
    const box = el("input", { type: "checkbox", value: helper });
    box.addEventListener("change", () => {
      const intent = { type: "Automate", helper, working: box.checked };
      this.#game.orders.place(() => ({ intent }));
    });
    // A label would hand its box the focus, and Space would then flip the switch and not strike.
    const onclick = (/** @type {Event} */ event) => {
      if (event.target === box) return;
      event.preventDefault();
      box.click();
    };
    return el("label", { onclick }, box, this.#game.t(`helper.${helper}`));
  }

  /** @param {string} lot */
  #chooseLot(lot) {
    this.#game.orders.place(() => ({ intent: { type: "ChooseLot", lot } }));
  }
}
