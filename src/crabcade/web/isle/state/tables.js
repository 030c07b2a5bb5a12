/** The parts of the Isle's tables that the page reads. `games/isle/schema.py` defines them. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Region
 * @typedef {{name: string, translations: Record<string, Record<string, string>>}} Translated
 * @typedef {Translated & {description: string, sprite: string | null}} Named
 * @typedef {Record<"damage" | "hp" | "mp" | "physicalDefense" | "magicDefense", number>} Bonus
 * @typedef {Named & {baseHp: number, baseMp: number, baseDamage: number, attackRange: number,
 *   moveSpeed: number, weaponTypes: string[], damageType: string, skills: string[]}} HeroClass
 * @typedef {Named & {level: number, mpCost: number, cooldownMs: number, aim: "target" | "self",
 *   power: number, radius: number, stunMs: number, buff: Bonus | null, buffMs: number}} Skill
 * @typedef {Named & {price: number, stack: number, level: number, slot: string | null,
 *   weaponType: string | null, bonus: Bonus, restoresHp: number, restoresMp: number}} Item
 * @typedef {Named & {level: number, maxHp: number, moveSpeed: number, attackRange: number,
 *   behavior: string, damageType: string, boss: boolean, drops: {itemKey: string}[]}} MonsterKind
 * @typedef {Named & {greeting: string, sells: string[]}} Npc
 * @typedef {{deed: string, key: string | null, count: number}} Goal
 * @typedef {Named & {giver: string, receiver: string, after: string | null, level: number,
 *   goals: Goal[], reward: {xp: number, gold: number, items: Record<string, number>}}} Quest
 * @typedef {Translated & {safe: boolean, ambience: string, width: number, height: number,
 *   layers: {above: boolean, runs: number[]}[], blocked: number[], npcs: Record<string, Point>,
 *   portals: (Region & {map: string})[], zones: (Region & {monster: string})[]}} IsleMap
 */

/**
 * @typedef {string[]} Grid
 * @typedef {{column: number, row: number, frames: Grid[], frameMs: number, stands: boolean,
 *   glow: string | null}} PieceRow
 * @typedef {{palette: Record<string, string>, icons: Record<string, Grid>,
 *   sprites: Record<string, {poses: Record<string, Grid[]>, frameMs: number,
 *     weaponColours: Record<string, Record<string, string>>}>,
 *   pieces: Record<string, PieceRow>}} ArtSheet
 */

/**
 * @typedef {object} Tables
 * @property {{startMap: string, talkRange: number, loot: {pickupRange: number, bagSlots: number},
 *   recovery: {potionCooldownMs: number}}} world
 * @property {{xpThresholds: number[]}} levels
 * @property {Record<string, HeroClass>} classes
 * @property {Record<string, Skill>} skills
 * @property {Record<string, Item>} items
 * @property {Record<string, MonsterKind>} monsters
 * @property {Record<string, Npc>} npcs
 * @property {Record<string, Quest>} quests
 * @property {Record<string, IsleMap>} maps
 * @property {Record<string, number>} sellPrices
 * @property {{sheets: ArtSheet[]}} art
 */

export const TILE = 32;

/** One value for each tile, from `[value, count, value, count, ...]`. @param {number[]} runs */
export function expandRuns(runs) {
  const size = runs.reduce((sum, count, index) => sum + (index % 2) * count, 0);
  const values = new Uint32Array(size);
  for (let index = 0, start = 0; index < runs.length; index += 2) {
    values.fill(runs[index], start, start + runs[index + 1]);
    start += runs[index + 1];
  }
  return values;
}

/** @param {Point} from @param {Point} to */
export const distance = (from, to) => Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);

/** @param {Region} region @returns {Point} */
export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @template {Point} T @param {Point} from @param {Iterable<T>} places */
export function nearest(from, places) {
  /** @type {T | undefined} */
  let best;
  for (const place of places) {
    if (!best || distance(from, place) < distance(from, best)) best = place;
  }
  return best;
}
