/** What the admin page knows, and the one way that it acts. */

import { api } from "../api.js";

/**
 * @typedef {import("../link.js").Player} Player
 * @typedef {Player & {muted?: boolean, banned?: boolean, admin?: boolean}} Account
 *
 * @typedef {object} Action
 * @property {number} atMs
 * @property {number | null} admin Null for the command line.
 * @property {string} kind
 * @property {number | null} player
 * @property {string} text
 *
 * @typedef {object} Overview
 * @property {{player: Player, game: string}[]} online
 * @property {string | null} notice
 * @property {Record<string, string[]>} boards
 * @property {{actions: Action[], players: Account[]}} log
 */

export class Desk {
  #changes = new EventTarget();

  /**
   * @param {import("../screen.js").Screen} screen
   * @param {import("../cards.js").Card[]} cards
   * @param {Overview} overview
   */
  constructor({ scope, t }, cards, overview) {
    this.scope = scope;
    this.t = t;
    this.cards = cards;
    this.overview = overview;
  }

  /**
   * Draw now, and again whenever this part changes. Redrawing for nothing would drop the focus.
   * @template {keyof Overview} Part
   * @param {Part} part
   * @param {(value: Overview[Part]) => void} draw
   */
  watch(part, draw) {
    let drawn = "";
    const check = () => {
      const latest = JSON.stringify(this.overview[part]);
      if (latest !== drawn) draw(this.overview[part]);
      drawn = latest;
    };
    check();
    this.scope.on(this.#changes, "change", check);
  }

  /** Keeps what it has if the server cannot be reached. */
  async refresh() {
    this.overview = await api(this.scope, "admin/overview").catch(() => this.overview);
    this.#changes.dispatchEvent(new Event("change"));
  }

  /**
   * Throws `ApiError`.
   * @param {string} kind
   * @param {number | null} player
   */
  async act(kind, player, text = "") {
    await api(this.scope, "admin/actions", { kind, player, text });
    await this.refresh();
  }
}
