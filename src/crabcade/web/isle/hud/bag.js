/** The hero's figures, what they wear and what they carry. */

/** @import {Play} from "../play.js" */
import { confirmDialog, openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { classChoices } from "./classes.js";
import { button, gold, openPanel, suitsHero } from "./parts.js";
import { describeItem, textOf } from "./words.js";

const SLOTS = ["weapon", "armor", "charm"];

/** @typedef {{item: string, quantity: number, slot?: string}} Holding */

/** @param {Play} play */
export function openBag(play) {
  const { t, world, tables } = play;
  /** @type {string | undefined} */
  let chosenPlace;
  openPanel(play, t("bag"), ({ redraw, close }) => {
    const { bag, equipment } = world.sheet;
    /** @type {Map<string, Holding | undefined>} */
    const places = new Map();
    for (const slot of SLOTS) {
      places.set(slot, equipment[slot] ? { item: equipment[slot], quantity: 1, slot } : undefined);
    }
    for (let index = 0; index < Math.max(bag.length, tables.world.loot.bagSlots); index++) {
      places.set(`${index}`, bag[index] && { item: bag[index][0], quantity: bag[index][1] });
    }
    const chosen = places.get(chosenPlace ?? firstToWear(play));
    const cells = [...places].map(([place, holding]) =>
      cell(play, place, holding, holding === chosen, () => {
        chosenPlace = place;
        redraw();
      }),
    );
    const worn = SLOTS.map((slot, index) => el("div", {}, cells[index], t(`slot.${slot}`)));
    return [
      el("div", { class: "isle-outfit" }, el("div", { class: "isle-worn" }, worn), figures(play)),
      el("div", { class: "isle-cells" }, cells.slice(SLOTS.length)),
      chosen ? details(play, chosen) : el("p", { class: "isle-card muted" }, t("bag_hint")),
      el(
        "div",
        { class: "isle-heading" },
        gold(play, world.sheet.gold),
        world.map.safe && button(t("change_class"), () => changeClass(play, close)),
      ),
    ];
  });
}

/** The place in the bag of something that would fill an empty slot. @param {Play} play */
function firstToWear(play) {
  const { bag, equipment } = play.world.sheet;
  const index = bag.findIndex(([key]) => {
    const { slot } = play.tables.items[key];
    return slot && !equipment[slot] && suitsHero(play, key);
  });
  return `${index}`;
}

/**
 * @param {Play} play @param {string} place @param {Holding | undefined} holding
 * @param {boolean} chosen @param {() => void} onclick
 */
function cell({ gallery, tables }, place, holding, chosen, onclick) {
  if (!holding) return el("div", { class: "isle-cell" });
  const { item, quantity } = holding;
  const name = textOf(tables.items[item]) + (quantity > 1 ? ` ×${quantity}` : "");
  const labels = { title: name, "aria-label": name, "aria-pressed": chosen, "data-key": place };
  return el(
    "button",
    { type: "button", class: "isle-cell", ...labels, onclick },
    gallery.item(item).element(),
    quantity > 1 && el("b", {}, quantity),
  );
}

/** @param {Play} play */
function figures({ world, t }) {
  const { damage, physicalDefense, magicDefense } = world.sheet.stats;
  const rows = Object.entries({ damage, physicalDefense, magicDefense }).map(([stat, value]) => [
    el("dt", {}, t(`stat.${stat}`)),
    el("dd", {}, value),
  ]);
  return el("dl", { class: "isle-figures" }, rows.flat());
}

/** @param {Play} play @param {Holding} holding */
function details(play, { item: key, quantity, slot }) {
  const { t, tables, link, scope } = play;
  const item = tables.items[key];
  const name = textOf(item);
  /** @param {"Use" | "Equip" | "Unequip"} type */
  const deed = (type, kind = "primary") =>
    button(t(type.toLowerCase()), () => link.send(slot ? { type, slot } : { type, item: key }), {
      kind,
    });
  const discard = async () => {
    const question = { title: t("discard_question", { name, quantity }), confirm: t("discard") };
    if (await confirmDialog(scope, { ...question, danger: true })) {
      link.send({ type: "Discard", item: key, quantity });
    }
  };
  return el(
    "section",
    { class: "isle-card" },
    el("h3", {}, name),
    el("p", {}, describeItem(t, item), !suitsHero(play, key) && ` · ${t("refusal.wrong_class")}`),
    el("p", { class: "muted" }, textOf(item, "description")),
    el(
      "div",
      { class: "row" },
      slot ? deed("Unequip", "") : item.slot && deed("Equip"),
      item.restoresHp + item.restoresMp > 0 && deed("Use"),
      !slot && button(t("discard"), discard),
    ),
  );
}

/** @param {Play} play @param {() => void} closeBag */
function changeClass(play, closeBag) {
  closeBag();
  const dialog = openDialog(play.scope, {
    title: play.t("change_class"),
    className: "isle-dialog wide",
    body: [
      el("p", {}, play.t("change_class_hint")),
      classChoices(play, play.world.sheet.heroClass, () => dialog.close()),
    ],
  });
}
