/** What reforging would give, how far the next ember is, and the legacy tree below it. */

import { confirmDialog } from "../shell/dialog.js";
import { el, setText, update } from "../shell/dom.js";
import { amount, ONE } from "./amounts.js";
import { ICONS } from "./art/icons.js";
import { picture } from "./art/sprites.js";
import { LegacyTree } from "./legacy-tree.js";
import { notYet } from "./sounds.js";

export class ReforgePanel {
  #gain = el("b", { class: "forge-due" });
  #multiplier = el("span");
  #distance = el("p", { class: "forge-distance" });
  #held = el("span");
  #isLooking = false;
  #bar;
  #button;
  #tree;
  #game;

  /** @param {import("./page.js").Game} game */
  constructor(game) {
    const { t } = game;
    this.#game = game;
    this.#tree = new LegacyTree(game);
    this.#bar = el("progress", { class: "forge-bar", "aria-label": t("reforge.progress") });
    const attributes = { type: "button", class: "button primary", onclick: () => this.ask() };
    this.#button = el("button", attributes, t("reforge.button"));
    const offer = el(
      "div",
      { class: "forge-reforge panel" },
      picture(ICONS.ember),
      el("p", {}, this.#gain, this.#multiplier),
      this.#button,
      this.#bar,
      this.#distance,
    );
    const heading = el(
      "div",
      { class: "forge-heading" },
      el("h2", {}, t("legacy.title")),
      el("p", { class: "forge-price" }, picture(ICONS.ember), this.#held),
    );
    const about = (/** @type {string} */ key) => el("p", { class: "forge-about" }, t(key));
    const parts = [offer, about("reforge.about"), heading, about("legacy.about")];
    this.element = el("div", {}, parts, this.#tree.element);
  }

  /** Whether reforging would double the embers, or there is a node to spend them on. */
  get beckons() {
    const { ledger } = this.#game;
    const due = ledger.outlook().now.embers;
    return (due > 0n && due >= amount(ledger.view.embers)) || ledger.view.learnable.length > 0;
  }

  async ask() {
    const { ledger, orders, scope, t } = this.#game;
    if (this.#isLooking) return;
    this.#isLooking = true;
    // A page that was left idle may have run far past the last prospect that it was sent.
    if (!ledger.outlook().next) await orders.place(() => ({ intent: { type: "Look" } }));
    this.#isLooking = false;
    const { embers } = ledger.outlook().now;
    if (!ledger.live || embers === 0n) return notYet();
    const question = {
      title: t("reforge.question"),
      body: el("p", {}, t("reforge.warning", { embers: emberCount(this.#game, embers) })),
      confirm: t("reforge.button"),
    };
    if (await confirmDialog(scope, question)) orders.place(() => ({ intent: { type: "Reforge" } }));
  }

  show() {
    const { ledger, notation, t } = this.#game;
    const embers = notation.balance(amount(ledger.view.embersHeld));
    setText(this.#held, t("legacy.held", { embers }));
    this.#tree.show();
  }

  tick() {
    const { ledger, notation, orders, t } = this.#game;
    const { now, next, share } = ledger.outlook();
    if (!next) orders.refreshIfWatched();
    const [from, to] = [amount(ledger.view.multiplier), now.multiplier].map((value) =>
      notation.rate(value),
    );
    setText(this.#gain, `${next ? "+" : "≥"}${emberCount(this.#game, now.embers)}`);
    setText(this.#multiplier, t(now.embers ? "reforge.change" : "reforge.output", { from, to }));
    setText(this.#distance, next ? this.#describeDistance(next.earned) : t("reforge.pouring"));
    this.#bar.value = share;
    update(this.#button, { "aria-disabled": !ledger.live || now.embers === 0n });
  }

  /** @param {bigint} goal */
  #describeDistance(goal) {
    const { ledger, notation, t } = this.#game;
    const shortfall = goal - ledger.earned;
    const ingots = notation.price(shortfall);
    if (ledger.rate === 0n) return t("reforge.next", { ingots });
    const time = notation.duration(ledger.secondsToEarn(shortfall));
    return t("reforge.nextIn", { ingots, time });
  }
}

/** "1 ember", "2.50K embers". @param {import("./page.js").Game} game @param {bigint} embers */
export function emberCount({ notation, t }, embers) {
  return t("embers", { count: embers === ONE ? 1 : notation.balance(embers) });
}
