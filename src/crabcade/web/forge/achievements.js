/** One card for each measure: the ranks won, and the way to the next. */

import { el, fill, setText } from "../shell/dom.js";
import { amount, ONE, ratio } from "./amounts.js";
import { ICONS } from "./art/icons.js";
import { picture } from "./art/sprites.js";

/** @typedef {import("./page.js").Game} Game */

/** @type {Record<string, import("./art/sprites.js").Drawing>} */
const BADGES = {
  lifetime: ICONS.ingot,
  rate: ICONS.bolt,
  strikes: ICONS.hammer,
  workshops: ICONS.gear,
  upgrades: ICONS.scroll,
  reforges: ICONS.anvil,
  embers: ICONS.ember,
  legacy: ICONS.tree,
  away: ICONS.moon,
};

/** @param {string} measure */
export function badge(measure) {
  return picture(BADGES[measure], { level: 2 });
}

/** What a rank asks for. @param {Game} game @param {string} measure @param {number} rank */
export function describeGoal({ notation, t, tables }, measure, rank) {
  const goal = amount(tables.achievements[measure][rank - 1]);
  return t(`goal.${measure}`, { count: goal === ONE ? 1 : notation.price(goal) });
}

export class Achievements {
  #tally = el("p", { class: "muted" });
  #cards;
  #game;

  /** @param {Game} game */
  constructor(game) {
    const { t, tables } = game;
    this.#game = game;
    this.#cards = Object.keys(tables.achievements)
      .filter((measure) => tables.achievements[measure].length > 0)
      .map((measure) => ({
        measure,
        pips: el("span", { class: "forge-pips", role: "img" }),
        goal: el("small"),
        bar: el("progress", { class: "forge-bar", "aria-label": t(`award.${measure}`) }),
      }));
    const items = this.#cards.map(({ measure, pips, goal, bar }) => {
      const portrait = el("span", { class: "forge-portrait" }, badge(measure));
      return el("li", {}, portrait, el("b", {}, t(`award.${measure}`)), pips, goal, bar);
    });
    const heading = el("div", { class: "forge-heading" }, el("h2", {}, t("awards")), this.#tally);
    this.element = el("div", {}, heading, el("ul", { class: "forge-awards" }, items));
  }

  show() {
    const { ledger, t, tables } = this.#game;
    const tally = { won: 0, all: 0 };
    for (const { measure, pips, goal } of this.#cards) {
      const goals = tables.achievements[measure];
      const won = Math.min(goals.length, ledger.view.achievements[measure] ?? 0);
      tally.won += won;
      tally.all += goals.length;
      pips.ariaLabel = t("awards.tally", { won, all: goals.length });
      fill(
        pips,
        goals.map((_, rank) => el("i", { "data-won": rank < won })),
      );
      const done = won === goals.length;
      setText(goal, done ? t("awards.done") : describeGoal(this.#game, measure, won + 1));
    }
    setText(this.#tally, t("awards.tally", tally));
  }

  tick() {
    const { ledger, tables } = this.#game;
    const { measures, achievements, purse } = ledger.view;
    /** @type {Record<string, bigint>} */
    const running = { lifetime: ledger.lifetime, strikes: amount(purse.statistics.strikes) };
    for (const { measure, bar } of this.#cards) {
      const goal = tables.achievements[measure][achievements[measure] ?? 0];
      const value = running[measure] ?? amount(measures[measure]);
      bar.value = goal ? Math.min(1, ratio(value, amount(goal))) : 1;
    }
  }
}
