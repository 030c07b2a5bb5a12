/** The quest in hand, with a button that walks the hero to its next stop. */

/** @import {Play} from "../play.js" */
/** @import {QuestStatus} from "../state/messages.js" */
import { el, fill } from "../../shell/dom.js";
import { byUrgency, nextStop } from "../state/guide.js";
import { nearest } from "../state/tables.js";
import { openBag } from "./bag.js";
import { openJournal } from "./journal.js";
import { isWanted, nextSteps } from "./parts.js";
import { textOf } from "./words.js";

export class Tracker {
  /** The quest that the player chose to follow, which otherwise is the most pressing. */
  #pinned = "";
  #title = el("b");
  #steps = el("div", { class: "isle-steps" });
  #play;

  /** @param {Play} play */
  constructor(play) {
    const { t, gallery } = play;
    this.#play = play;
    const journal = { type: "button", title: t("journal"), onclick: () => openJournal(play) };
    const go = { type: "button", class: "button small primary", onclick: () => this.go() };
    this.element = el(
      "section",
      { class: "isle-tracker isle-plate", "aria-label": t("quest") },
      el(
        "button",
        { ...journal, class: "isle-title" },
        gallery.icon("quest").element(),
        this.#title,
      ),
      el("button", { ...go, title: t("go_hint") }, t("go")),
      this.#steps,
    );
    play.scope.on(play.world, "sheet", () => this.#redraw());
    this.#redraw();
  }

  /** @returns {QuestStatus | undefined} */
  get followed() {
    const { quests } = this.#play.world.sheet;
    return quests.find(({ key }) => key === this.#pinned) ?? byUrgency(quests)[0];
  }

  /** @param {string} key */
  follow(key) {
    this.#pinned = key;
    this.#redraw();
  }

  go() {
    const { world, orders, stage } = this.#play;
    const stop = stage.guidance;
    const loot = orders.lootAtHand((item) => isWanted(this.#play, item));
    if (loot) {
      orders.engage(loot);
      return;
    }
    if (!stop) {
      if (this.followed) openBag(this.#play);
      return;
    }
    const sought = [...world.all("npc"), ...world.all("monster")].filter(({ kind, key }) =>
      kind === "npc" ? key === stop.npc : key === stop.monster,
    );
    const figure = nearest(world.hero, sought);
    if (figure) orders.engage(figure);
    else orders.walkTo(stop);
  }

  #redraw() {
    const { world, stage, tables, t } = this.#play;
    const status = this.followed;
    const later = Object.values(tables.quests).filter(({ level }) => level > world.sheet.level);
    this.element.hidden = !status && later.length === 0;
    stage.guidance = this.element.hidden ? undefined : nextStop(world, status);
    if (status) {
      this.#title.textContent = textOf(tables.quests[status.key]);
      fill(this.#steps, nextSteps(this.#play, status));
    } else {
      this.#title.textContent = t("grow_title");
      fill(this.#steps, t("grow_hint", { level: Math.min(...later.map(({ level }) => level)) }));
    }
  }
}
