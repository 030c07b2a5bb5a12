/** The scene as one great button, with the total above it and the gains floating up from it. */

import { el, fill, setText } from "../shell/dom.js";
import { reducedMotion } from "../shell/theme.js";
import { announce } from "../shell/toast.js";
import { amount } from "./amounts.js";
import { ICONS } from "./art/icons.js";
import { picture } from "./art/sprites.js";
import { Gains } from "./gains.js";
import { hintFor } from "./hints.js";
import { ABOVE_SMITH, HOT_INGOT } from "./plots.js";
import { Scene } from "./scene.js";
import { clang } from "./sounds.js";

const STREAK_GAP_MS = 700;
const NEWS_MS = 2800;
const MAX_NEWS = 4;

export class Stage {
  #total = el("b", { class: "forge-total" });
  #pulse = new Animation(new KeyframeEffect(this.#total, { scale: [1.08, 1] }, 140));
  #rate = el("span", { class: "forge-rate" });
  #embers = el("span");
  #emberBadge = el("span", { class: "forge-embers" }, picture(ICONS.ember), this.#embers);
  #gains = new Gains();
  #hint = el("p", { class: "forge-hint" });
  #banner = el("p", { class: "forge-banner", hidden: true });
  /** @type {{icon: Element, text: string}[]} */
  #news = [];
  #streak = 0;
  struckMs = -Infinity;
  #game;

  /** @param {import("./page.js").Game} game */
  constructor(game) {
    const { scope, t } = game;
    this.#game = game;
    this.scene = new Scene(game.reels);
    this.anvil = el(
      "button",
      { type: "button", class: "forge-anvil", "aria-label": t("strike") },
      this.scene.canvases,
    );
    const unit = el("span", { class: "visually-hidden" }, t("ingots"));
    const purse = el(
      "div",
      { class: "forge-purse" },
      el("p", {}, picture(ICONS.ingot), this.#total, unit),
      el("p", {}, this.#rate, this.#emberBadge),
    );
    const notes = el("div", { class: "forge-notes" }, this.#banner, this.#hint);
    this.element = el(
      "div",
      { class: "forge-stage" },
      this.anvil,
      purse,
      this.#gains.element,
      notes,
    );

    scope.on(this.anvil, "pointerdown", (event) => event.button === 0 && this.strike());
    // Only a screen reader or a script clicks without a pointer; keys strike in `keys.js`.
    scope.on(this.anvil, "click", (event) => event.detail === 0 && this.strike());
    scope.on(this.anvil, "contextmenu", (event) => event.preventDefault());
    scope.on(document, "themechange", () => this.scene.relight());
    scope.onResize(this.element, () => {
      this.scene.fit(this.element.clientWidth, this.element.clientHeight);
      const notesY = this.scene.locate(ABOVE_SMITH).y;
      this.#gains.moveTo(this.scene.locate(HOT_INGOT), notesY);
      notes.style.top = `${notesY}px`;
    });
  }

  strike() {
    const { ledger, orders, notation } = this.#game;
    if (!ledger.live) return;
    const nowMs = performance.now();
    this.#streak = nowMs - this.struckMs < STREAK_GAP_MS ? this.#streak + 1 : 0;
    this.struckMs = nowMs;
    orders.strike();
    clang(this.#streak);
    this.scene.strike(this.#streak);
    this.#gains.float(`+${notation.gain(ledger.strikeValue)}`);
    if (reducedMotion()) return;
    this.#pulse.currentTime = 0;
    this.#pulse.play();
  }

  /** Good news, shown in turn where it covers no button. @param {Element} icon @param {string} text */
  celebrate(icon, text) {
    if (this.#news.length >= MAX_NEWS) return;
    if (this.#news.push({ icon, text }) === 1) this.#showNews();
  }

  show() {
    const { ledger, notation, t } = this.#game;
    this.scene.show(ledger.view);
    setText(this.#rate, t("perSecond", { rate: notation.rate(ledger.rate) }));
    setText(this.#embers, `×${notation.rate(amount(ledger.view.multiplier))}`);
    this.#emberBadge.hidden = amount(ledger.view.embers) === 0n;
  }

  /** @param {number} timeMs @param {number} stepMs */
  draw(timeMs, stepMs) {
    const { ledger, notation } = this.#game;
    setText(this.#total, notation.balance(ledger.shownIngots));
    this.scene.drawFront(timeMs, stepMs);
    const hint = this.#banner.hidden ? hintFor(this.#game) : "";
    setText(this.#hint, hint);
    this.#hint.toggleAttribute("hidden", !hint);
  }

  async #showNews() {
    this.#banner.hidden = false;
    for (; this.#news.length > 0; this.#news.shift()) {
      const { icon, text } = this.#news[0];
      fill(this.#banner, icon, text);
      announce(text);
      await this.#game.scope.sleep(NEWS_MS);
    }
    this.#banner.hidden = true;
  }
}
