/** Big moments across the middle of the screen, and small gains at its side. */

/** @import {Play} from "../play.js" */
import { el, fill } from "../../shell/dom.js";
import { textOf } from "./words.js";

const BANNER_MS = 2800;
const GAIN_MS = 3500;
const MAX_GAINS = 4;

export class Notices {
  #banner = el("div", { class: "isle-banner", role: "status" });
  #gains = el("div", { class: "isle-gains", role: "status" });
  #fall = el("div", { class: "isle-fall", role: "alert", hidden: true });
  element = el("div", { class: "isle-notices" }, this.#fall, this.#banner, this.#gains);
  #clearBanner = () => {};
  #urgentUntilMs = 0;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** An urgent banner is not replaced by an ordinary one. @param {string} title @param {string} detail */
  proclaim(title, detail, { urgent = false } = {}) {
    if (!urgent && performance.now() < this.#urgentUntilMs) return;
    if (urgent) this.#urgentUntilMs = performance.now() + BANNER_MS;
    this.#clearBanner();
    fill(this.#banner, el("p", {}, el("b", {}, title), detail && el("span", {}, detail)));
    this.#clearBanner = this.#play.scope.after(BANNER_MS, () => fill(this.#banner));
  }

  /** @param {string} item @param {number} quantity */
  gain(item, quantity) {
    const { gallery, tables, scope } = this.#play;
    const text = `+${quantity} ${textOf(tables.items[item])}`;
    const line = el("p", { class: "isle-plate" }, gallery.item(item).element(), text);
    this.#gains.append(line);
    if (this.#gains.childElementCount > MAX_GAINS) this.#gains.firstElementChild?.remove();
    scope.after(GAIN_MS, () => line.remove());
  }

  /** @param {string | undefined} killer Empty if unknown, and undefined once the hero is up again. */
  showFall(killer) {
    const { t, gallery } = this.#play;
    this.#fall.hidden = killer === undefined;
    if (killer === undefined) return;
    const title = killer ? t("felled_by", { name: killer }) : t("felled");
    fill(
      this.#fall,
      gallery.icon("grave").element(),
      el("b", {}, title),
      el("p", {}, t("reviving")),
    );
  }
}
