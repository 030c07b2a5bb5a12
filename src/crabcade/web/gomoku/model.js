/** The shapes of what the host sends, and the few questions that every screen asks of them. */

/**
 * @typedef {[number, number]} Point From the top left.
 * @typedef {1 | 2} Stone
 * @typedef {"sprout" | "fox" | "owl" | "dragon"} Level
 * @typedef {"coins" | "gems" | "crowns"} Currency
 * @typedef {{player?: number, name?: string, tag?: string, member?: boolean, level?: Level,
 *   rating?: number}} Side
 * @typedef {{winner: Stone | null, reason: string, line: Point[]}} Result
 * @typedef {{blackMs: number, whiteMs: number, incrementMs: number}} Clock
 * @typedef {{size: number, exactlyFive: boolean, moves: Point[], black: Side, white: Side,
 *   result: Result | null}} GameRecord
 * @typedef {GameRecord & {id: string, mode: string, clock: Clock | null, assisted: boolean}} Game
 * @typedef {{side: Side, ready: boolean, present: boolean, forfeitsInMs: number | null}} Seat
 * @typedef {{code: string, mode: string, host: number | null, size: number, exactlyFive: boolean,
 *   clock: Clock | null, black: Seat | null, white: Seat | null, nextGame: string,
 *   spectators: number, standInInMs: number | null, offer: {kind: string, by: Stone} | null,
 *   clockRunning: boolean, rated: boolean}} Room
 * @typedef {Record<Currency, number>} Amounts
 * @typedef {Amounts & {streak: number, chest: string | null, notes: string[]}} Reward
 * @typedef {{game: string, reward: Reward, ratingChange: number | null}} Payout
 * @typedef {Amounts & {streak: number, winsAgainst: Record<string, number>, skins: string[],
 *   wearing: {board?: string, stones?: string}, rating: {mean: number} | null,
 *   lastPayout: Payout | null}} Profile
 * @typedef {{light: string, dark: string, grain: string, ink: string}} BoardSkin
 * @typedef {{black: string[], white: string[], motif: string | null}} StoneSkin
 * @typedef {{board: BoardSkin, stones: StoneSkin}} Look
 *
 * @typedef {object} Tables
 * @property {{standInLevel: Level, forfeitAfterMs: number,
 *   clocks: Record<string, {initialMs: number, incrementMs: number}>}} play
 * @property {{levelChests: Record<Level, string>, fastWinMoves: number,
 *   streakForBonus: number}} rewards
 * @property {{boards: Record<string, BoardSkin & Amounts>, starterBoard: string,
 *   stones: Record<string, StoneSkin & Amounts>, starterStones: string}} skins
 */

export const BLACK = 1;
export const WHITE = 2;
/** @type {Level[]} */
export const LEVELS = ["sprout", "fox", "owl", "dragon"];
/** @type {Currency[]} */
export const CURRENCIES = ["coins", "gems", "crowns"];

/**
 * @param {number} index Counted from 0.
 * @returns {Stone}
 */
export function stoneOfMove(index) {
  return index % 2 ? WHITE : BLACK;
}

/**
 * @param {Stone} stone
 * @returns {Stone}
 */
export function otherStone(stone) {
  return stone === BLACK ? WHITE : BLACK;
}

/** @param {Stone} stone */
export function colourOf(stone) {
  return stone === BLACK ? "black" : "white";
}

/**
 * @param {Point | null | undefined} first
 * @param {Point | null | undefined} second
 */
export function isSamePoint(first, second) {
  return !!first && !!second && first[0] === second[0] && first[1] === second[1];
}

/**
 * How many moves two games share before they part.
 * @param {Point[]} first
 * @param {Point[]} second
 */
export function commonStart(first, second) {
  const most = Math.min(first.length, second.length);
  let count = first === second ? most : 0;
  // A game that goes on keeps the very same points, which spares comparing them.
  while (count < most && first[count] === second[count]) count++;
  while (count < most && isSamePoint(first[count], second[count])) count++;
  return count;
}

/** @param {number} x */
export function columnName(x) {
  return String.fromCharCode(65 + x);
}

/**
 * Rows count from the bottom, so the centre of the usual board is H8.
 * @param {Point} point
 * @param {number} size
 */
export function pointName([x, y], size) {
  return `${columnName(x)}${size - y}`;
}
