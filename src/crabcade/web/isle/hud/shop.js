/** An NPC's counter. Every price comes from the tables, and every trade is the room's to refuse. */

/** @import {Child} from "../../shell/dom.js" */
/** @import {Play} from "../play.js" */
import { el } from "../../shell/dom.js";
import { button, gold, isWanted, suitsHero } from "./parts.js";
import { describeItem, textOf } from "./words.js";

/** @param {Play} play @param {string} npc @param {{side: string}} counter @param {() => void} redraw */
export function shop(play, npc, counter, redraw) {
  const { t, world } = play;
  const tabs = ["buy", "sell"].map((side) => {
    const turn = () => {
      counter.side = side;
      redraw();
    };
    const tab = button(t(side), turn, { key: side, kind: "isle-tab" });
    tab.ariaPressed = `${side === counter.side}`;
    return tab;
  });
  const rows = counter.side === "buy" ? wares(play, npc) : belongings(play, npc);
  return el(
    "div",
    { class: "isle-shop" },
    el(
      "div",
      { class: "isle-heading" },
      el("div", { class: "row" }, tabs),
      gold(play, world.sheet.gold),
    ),
    rows.length > 0
      ? el("ul", { class: "isle-wares" }, rows)
      : el("p", { class: "empty" }, t("nothing_to_sell")),
  );
}

/** @param {Play} play @param {string} npc */
function wares(play, npc) {
  const { t, tables, world, link } = play;
  return tables.npcs[npc].sells
    .filter((item) => suitsHero(play, item))
    .map((item) => {
      const { price } = tables.items[item];
      const name = t("buy_for", { name: textOf(tables.items[item]), price });
      const options = { key: `buy ${item}`, name, disabled: price > world.sheet.gold };
      const buy = button(gold(play, price), () => link.send({ type: "Buy", npc, item }), options);
      return row(play, item, [buy]);
    });
}

/** @param {Play} play @param {string} npc */
function belongings(play, npc) {
  const { t, tables, world, link } = play;
  const kinds = new Set(world.sheet.bag.map(([item]) => item));
  return [...kinds]
    .filter((item) => tables.sellPrices[item] > 0)
    .map((item) => {
      const [price, carried] = [tables.sellPrices[item], world.carried(item)];
      const name = textOf(tables.items[item]);
      /** @param {number} quantity */
      const sell = (quantity) => () => link.send({ type: "Sell", npc, item, quantity });
      const all = { key: `sell all ${item}`, name: t("sell_all_of", { name }) };
      const one = { key: `sell ${item}`, name: t("sell_for", { name, price }) };
      return row(play, item, [
        carried > 1 && button(t("sell_all"), sell(carried), all),
        button(gold(play, price), sell(1), one),
      ]);
    });
}

/** @param {Play} play @param {string} key @param {Child[]} controls */
function row(play, key, controls) {
  const { t, tables, gallery, world } = play;
  const item = tables.items[key];
  const carried = world.carried(key);
  const notes = [describeItem(t, item), carried > 0 && t("carried", { carried })];
  return el(
    "li",
    {},
    gallery.item(key).element(),
    el(
      "div",
      {},
      el("b", {}, textOf(item), isWanted(play, key) && el("mark", {}, t("quest"))),
      el("small", { class: "muted" }, notes.filter(Boolean).join(" · ")),
    ),
    controls,
  );
}
