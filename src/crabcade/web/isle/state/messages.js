/** What the room tells the page. `games/isle/messages.py` defines it. */

/**
 * @typedef {{key: string, state: "offered" | "active" | "ready", progress: number[]}} QuestStatus
 * @typedef {{maxHp: number, maxMp: number, damage: number, physicalDefense: number,
 *   magicDefense: number}} Stats
 * @typedef {{type: "Sheet", heroClass: string, level: number, xp: number, gold: number, hp: number,
 *   mp: number, stats: Stats, bag: [string, number][], equipment: Record<string, string>,
 *   quests: QuestStatus[], questsDone: number, cooldowns: Record<string, number>,
 *   buffs: Record<string, number>}} Sheet
 * @typedef {["p", id: number, name: string, heroClass: string, level: number, hp: number,
 *     maxHp: number, path: string, weapon: string, tag: string]
 *   | ["m", id: number, kind: string, hp: number, path: string]
 *   | ["d", id: number, item: string, quantity: number, x: number, y: number, reservedMs: number,
 *     earners: number[]]} Seen
 * @typedef {{map: string, copy: number, you: number, entities: Seen[], sheet: Sheet}} Scene
 * @typedef {{type: "View", scene: Scene | null, solo: boolean, muted: boolean}} View
 */

/**
 * @typedef {View | Sheet
 *   | {type: "Appeared", entities: Seen[]}
 *   | {type: "Vanished", ids: number[]}
 *   | {type: "Walked", id: number, path: number[]}
 *   | {type: "Hit", attacker: number, target: number, damage: number, hp: number}
 *   | {type: "Healed", id: number, hp: number}
 *   | {type: "Casted", id: number, skill: string, target: number}
 *   | {type: "Warned", id: number, x: number, y: number, radius: number, windupMs: number}
 *   | {type: "Levelled", id: number, level: number, maxHp: number}
 *   | {type: "Vitals", hp: number, mp: number}
 *   | {type: "Earned", gained: number, xp: number}
 *   | {type: "Cooling", key: string, ms: number}
 *   | {type: "Done", deed: string, key: string, quantity: number}
 *   | {type: "Met", npc: string}
 *   | {type: "Failed", code: string}
 *   | {type: "Fell", by: string, reviveMs: number}
 *   | {type: "Said", id: number, name: string, tag: string, text: string}} IsleEvent
 */

/** @template {IsleEvent["type"]} Type @typedef {Extract<IsleEvent, {type: Type}>} EventOf */

/** The hot stream travels as arrays. For each tag: the event's type, then its fields in order. */
const BRIEFS = {
  a: ["Appeared", "entities"],
  g: ["Vanished", "ids"],
  w: ["Walked", "id", "path"],
  h: ["Hit", "attacker", "target", "damage", "hp"],
  r: ["Healed", "id", "hp"],
  c: ["Casted", "id", "skill", "target"],
  s: ["Warned", "id", "x", "y", "radius", "windupMs"],
  l: ["Levelled", "id", "level", "maxHp"],
  v: ["Vitals", "hp", "mp"],
  e: ["Earned", "gained", "xp"],
  k: ["Cooling", "key", "ms"],
};

/** @param {any} message @returns {IsleEvent} */
export function readEvent(message) {
  if (!Array.isArray(message)) return message;
  const brief = BRIEFS[/** @type {keyof typeof BRIEFS} */ (message[0])];
  /** @type {any} */
  const event = { type: brief[0] };
  for (let index = 1; index < brief.length; index++) event[brief[index]] = message[index];
  if (event.path) event.path = unpackPath(event.path);
  return event;
}

const PATH_BASE = 80;
const PATH_ZERO = "(".charCodeAt(0);

/** Returns `[x0, y0, x1, y1, ...]`. @param {string} packed */
export function unpackPath(packed) {
  const path = [];
  for (let at = 0; at < packed.length; at += 2) {
    const high = packed.charCodeAt(at) - PATH_ZERO;
    path.push(high * PATH_BASE + packed.charCodeAt(at + 1) - PATH_ZERO);
  }
  return path;
}
