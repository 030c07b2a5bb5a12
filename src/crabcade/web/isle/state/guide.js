/** Where the quest in hand leads next, for the tracker, the arrow and the minimap. */

/** @import {QuestStatus} from "./messages.js" */
/** @import {Goal, Point, Tables} from "./tables.js" */
/** @import {World} from "./world.js" */
import { centre } from "./tables.js";

/** @typedef {Point & {map: string, npc?: string, monster?: string}} Destination */

const URGENCY = ["ready", "active", "offered"];

/** The quests on the sheet, the most pressing first. @param {QuestStatus[]} quests */
export function byUrgency(quests) {
  return quests.toSorted((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state));
}

/**
 * The place on this map to head for: the goal itself, or the portal that leads towards it.
 * @param {World} world @param {QuestStatus | undefined} status @returns {Destination | undefined}
 */
export function nextStop(world, status) {
  const { tables, mapKey } = world;
  const places = status ? destinations(tables, status) : huntingGrounds(tables, world.sheet.level);
  /** Maps in order of distance, each with the portal here that starts the way to it. */
  const ways = new Map([[mapKey, /** @type {Destination | undefined} */ (undefined)]]);
  for (const [map, way] of ways) {
    const place = places.find((candidate) => candidate.map === map);
    if (place) return way ?? place;
    for (const portal of tables.maps[map].portals) {
      if (!ways.has(portal.map)) ways.set(portal.map, way ?? { ...centre(portal), map });
    }
  }
  return undefined;
}

/** @param {Tables} tables @param {QuestStatus} status */
function destinations(tables, { key, state, progress }) {
  const quest = tables.quests[key];
  if (state !== "active") return npcs(tables, [state === "ready" ? quest.receiver : quest.giver]);
  const goal = quest.goals.find(({ count }, index) => progress[index] < count);
  return goal ? placesFor(tables, goal) : [];
}

/** Between quests: the strongest monsters that are not above the hero. @param {Tables} tables @param {number} level */
function huntingGrounds(tables, level) {
  const { monsters } = tables;
  const fair = zones(tables, (key) => !monsters[key].boss && monsters[key].level <= level);
  const best = Math.max(...fair.map(({ monster }) => monsters[monster].level));
  return fair.filter(({ monster }) => monsters[monster].level === best);
}

/** @param {Tables} tables @param {Goal} goal @returns {Destination[]} */
function placesFor(tables, { deed, key }) {
  const sellers = Object.keys(tables.npcs).filter((npc) =>
    tables.npcs[npc].sells.some((item) => !key || item === key),
  );
  if (deed === "buy") return npcs(tables, sellers);
  if (deed === "equip") return [];
  if (deed === "cast") return zones(tables, () => true);
  if (deed === "kill") return zones(tables, (monster) => !key || monster === key);
  const dropsIt = (/** @type {string} */ monster) =>
    tables.monsters[monster].drops.some(({ itemKey }) => itemKey === key);
  return [...zones(tables, dropsIt), ...npcs(tables, sellers)];
}

/** @param {Tables} tables @param {string[]} keys @returns {Destination[]} */
function npcs(tables, keys) {
  return Object.entries(tables.maps).flatMap(([map, { npcs: places }]) =>
    keys.filter((npc) => npc in places).map((npc) => ({ ...places[npc], map, npc })),
  );
}

/** @param {Tables} tables @param {(monster: string) => boolean} wanted */
function zones(tables, wanted) {
  return Object.entries(tables.maps).flatMap(([map, area]) =>
    area.zones
      .filter(({ monster }) => wanted(monster))
      .map((zone) => ({ ...centre(zone), map, monster: zone.monster })),
  );
}
