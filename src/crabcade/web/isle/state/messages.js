/** What the room tells the page. `games/isle/messages.py` defines it. */

/**
 * @typedef {{key: string, state: "offered" | "active" | "ready", progress: number[]}} QuestStatus
 * @typedef {{maxHp: number, maxMp: number, damage: number, physicalDefense: number,
 *   magicDefense: number}} Stats
 * @typedef {{type: "sheet", heroClass: string, level: number, xp: number, gold: number, hp: number,
 *   mp: number, stats: Stats, bag: [string, number][], equipment: Record<string, string>,
 *   quests: QuestStatus[], questsDone: number, cooldowns: Record<string, number>,
 *   buffs: Record<string, number>}} Sheet
 * @typedef {["p", id: number, name: string, heroClass: string, level: number, hp: number,
 *     maxHp: number, path: number[], weapon: string, tag: string]
 *   | ["m", id: number, kind: string, hp: number, path: number[]]
 *   | ["d", id: number, item: string, quantity: number, x: number, y: number, reservedMs: number,
 *     earners: number[]]} Seen
 * @typedef {{map: string, copy: number, you: number, entities: Seen[], sheet: Sheet}} Scene
 * @typedef {{type: "view", scene: Scene | null, solo: boolean, muted: boolean}} View
 */

/**
 * @typedef {View | Sheet
 *   | {type: "appeared", entities: Seen[]}
 *   | {type: "vanished", ids: number[]}
 *   | {type: "walked", id: number, path: number[]}
 *   | {type: "hit", attacker: number, target: number, damage: number, hp: number}
 *   | {type: "healed", id: number, hp: number}
 *   | {type: "casted", id: number, skill: string, target: number}
 *   | {type: "warned", id: number, x: number, y: number, radius: number, windupMs: number}
 *   | {type: "levelled", id: number, level: number, maxHp: number}
 *   | {type: "vitals", hp: number, mp: number}
 *   | {type: "earned", gained: number, xp: number}
 *   | {type: "cooling", key: string, ms: number}
 *   | {type: "done", deed: string, key: string, quantity: number}
 *   | {type: "met", npc: string}
 *   | {type: "failed", code: string}
 *   | {type: "fell", by: string, reviveMs: number}
 *   | {type: "said", id: number, name: string, tag: string, text: string}} IsleEvent
 */

/** @template {IsleEvent["type"]} Type @typedef {Extract<IsleEvent, {type: Type}>} EventOf */

/** The hot stream travels as arrays. For each tag: the event's type, then its fields in order. */
const BRIEFS = {
  a: ["appeared", "entities"],
  g: ["vanished", "ids"],
  w: ["walked", "id", "path"],
  h: ["hit", "attacker", "target", "damage", "hp"],
  r: ["healed", "id", "hp"],
  c: ["casted", "id", "skill", "target"],
  s: ["warned", "id", "x", "y", "radius", "windupMs"],
  l: ["levelled", "id", "level", "maxHp"],
  v: ["vitals", "hp", "mp"],
  e: ["earned", "gained", "xp"],
  k: ["cooling", "key", "ms"],
};

/** @param {any} message @returns {IsleEvent} */
export function readEvent(message) {
  if (!Array.isArray(message)) return message;
  const brief = BRIEFS[/** @type {keyof typeof BRIEFS} */ (message[0])];
  /** @type {any} */
  const event = { type: brief[0] };
  for (let index = 1; index < brief.length; index++) event[brief[index]] = message[index];
  return event;
}
