/** The whole page for one set of tables: the stage, the panels beside it, and what links them. */

import { setPreference } from "../shell/preferences.js";
import { toast } from "../shell/toast.js";
import { Achievements, badge, describeGoal } from "./achievements.js";
import { amount } from "./amounts.js";
import { ICONS } from "./art/icons.js";
import { picture } from "./art/sprites.js";
import { listenForKeys } from "./keys.js";
import { Notation } from "./notation.js";
import { welcomeBack } from "./notes.js";
import { emberCount, ReforgePanel } from "./reforge.js";
import { Shop } from "./shop.js";
import { achieved, reforged } from "./sounds.js";
import { Stage } from "./stage.js";
import { Statistics } from "./statistics.js";
import { Tabs } from "./tabs.js";

export const NOTATION_PREFERENCE = "forge.notation";

const LONGEST_WAIT_MS = 60;

export class Smithy {
  /** What moves slowly enough to take turns, the next first. */
  #chores;
  #struckMs = -Infinity;
  #stage;
  #shop;
  #tabs;

  /** @param {import("./page.js").Game} game @param {HTMLElement} root */
  constructor(game, root) {
    const { scope, t } = game;
    const [stage, shop, reforge] = [new Stage(game), new Shop(game), new ReforgePanel(game)];
    const awards = new Achievements(game);
    const statistics = new Statistics(game, (style) => this.#chooseNotation(style));
    this.game = game;
    this.#stage = stage;
    this.#shop = shop;
    this.#tabs = new Tabs(t, { shop, reforge, awards, statistics });
    /** @type {((stepMs: number, timeMs: number) => void)[]} */
    const chores = [
      (stepMs, timeMs) => stage.scene.drawYard(timeMs, stepMs),
      (stepMs) => this.#tabs.tick(stepMs),
    ];
    this.#chores = chores.map((run) => ({ run, waitedMs: 0 }));
    root.prepend(stage.element, this.#tabs.element);
    scope.defer(() => {
      stage.element.remove();
      this.#tabs.element.remove();
    });
    // A click leaves the focus where it was, so Space goes on striking after a purchase.
    scope.on(this.#tabs.element, "mousedown", (event) => event.preventDefault());
    listenForKeys(scope, stage.anvil, {
      strike: () => stage.strike(),
      buy: (position, upgrade) =>
        shop.rows[position]?.[upgrade ? "upgrade" : "buy"].element.click(),
      nextLot: () => shop.nextLot(),
      reforge: () => reforge.ask(),
    });
    scope.frames((timeMs, stepMs) => this.#frame(timeMs, stepMs));
  }

  /** @param {import("./messages.js").View} view */
  show(view) {
    this.game.ledger.hearView(view);
    this.#redraw();
  }

  /** @param {any} event */
  hear(event) {
    const { ledger, scope, t, tables } = this.game;
    switch (event.type) {
      case "Struck":
        ledger.strikesAnswered(event.sent);
        ledger.hearPurse(event.purse);
        if (event.accepted < event.sent) toast(scope, t("tooFast", tables.rules.strike));
        break;
      case "Answered":
      case "Changed":
        this.show(event.view);
        break;
      case "Reforged":
        this.#celebrateReforging(amount(event.embers));
        break;
      case "Achieved":
        this.#celebrateRanks(event.ranks);
        break;
      case "WelcomeBack":
        welcomeBack(this.game, event);
    }
  }

  #redraw() {
    this.#stage.show();
    // The number keys buy from any tab, so the shop is never left behind.
    this.#shop.show();
    this.#tabs.show();
  }

  /** @param {number} timeMs @param {number} stepMs */
  #frame(timeMs, stepMs) {
    this.game.ledger.tick();
    this.#stage.draw(timeMs, stepMs);
    for (const chore of this.#chores) chore.waitedMs += stepMs;
    const [chore] = this.#chores;
    // A strike is work enough for one frame.
    const wasStruck = this.#stage.struckMs > this.#struckMs;
    this.#struckMs = this.#stage.struckMs;
    if (wasStruck && chore.waitedMs < LONGEST_WAIT_MS) return;
    chore.run(chore.waitedMs, timeMs);
    chore.waitedMs = 0;
    this.#chores.reverse();
  }

  /** @param {string} style */
  #chooseNotation(style) {
    setPreference(NOTATION_PREFERENCE, style);
    this.game.notation = new Notation(style, this.game.t);
    this.#redraw();
  }

  /** @param {bigint} embers */
  #celebrateReforging(embers) {
    const text = this.game.t("reforge.done", { embers: emberCount(this.game, embers) });
    reforged();
    this.#stage.scene.blaze();
    this.#stage.celebrate(picture(ICONS.ember), text);
  }

  /** @param {Record<string, number>} ranks */
  #celebrateRanks(ranks) {
    achieved();
    for (const [measure, rank] of Object.entries(ranks)) {
      const name = this.game.t(`award.${measure}`);
      const goal = describeGoal(this.game, measure, rank);
      this.#stage.celebrate(badge(measure), this.game.t("awards.won", { name, rank, goal }));
    }
  }
}
