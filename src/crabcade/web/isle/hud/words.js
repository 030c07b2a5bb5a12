/** Puts the tables' rows into the player's language. */

/** @import {Translate} from "../../shell/text.js" */
/** @import {Goal, Item, Tables, Translated} from "../state/tables.js" */
import { language } from "../../shell/text.js";

/** @param {Translated} row @returns {string} */
export function textOf(row, field = "name") {
  return row.translations[language()]?.[field] ?? /** @type {any} */ (row)[field];
}

/** @param {Translate} t @param {Tables} tables @param {Goal} goal */
export function describeGoal(t, { monsters, skills, items }, { deed, key }) {
  if (!key) return t(`goal.${deed}.any`);
  const rows = deed === "kill" ? monsters : deed === "cast" ? skills : items;
  return t(`goal.${deed}`, { name: textOf(rows[key]) });
}

/** What an item does, such as "+3 Damage · Level 4". @param {Translate} t @param {Item} item */
export function describeItem(t, { bonus, restoresHp, restoresMp, level }) {
  const bonuses = Object.entries(bonus).filter(([, amount]) => amount > 0);
  return [
    ...bonuses.map(([stat, amount]) => `+${amount}\u00a0${t(`stat.${stat}`)}`),
    restoresHp > 0 && t("restores", { amount: restoresHp, stat: t("stat.hp") }),
    restoresMp > 0 && t("restores", { amount: restoresMp, stat: t("stat.mp") }),
    level > 1 && t("level", { level }),
  ]
    .filter(Boolean)
    .join(" · ");
}
