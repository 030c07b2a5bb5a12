/** What the shell knows of a game without opening it: its `card.js` and its texts. */

import { staticUrl } from "./site.js";
import { formatNumber, loadText } from "./text.js";

/**
 * @typedef {import("./text.js").Translate} Translate
 *
 * @typedef {object} Entry A row of a leaderboard.
 * @property {number} rank
 * @property {import("./link.js").Player} player
 * @property {number} value
 * @property {string | null} label
 * @property {string | null} archive
 * @property {number} atMs
 *
 * @typedef {object} CardModule The exports of a game's `card.js`.
 * @property {() => Element} art The picture in the lobby, 16:10.
 * @property {(summary: any, t: Translate) => [string, string][]} [figures] Labels and values for
 *   what `Game.summarize` gave.
 * @property {(entry: Entry) => string} [formatScore]
 * @property {string[]} [boards] Its leaderboards, the main one first. By default, the game's id.
 * @property {{board: string, path: string}} [challenge] A daily challenge for the lobby to show.
 *
 * @typedef {CardModule & Required<Pick<CardModule, "boards" | "formatScore">> &
 *   {game: string, t: Translate}} Card
 */

/**
 * @param {string} game
 * @returns {Promise<Card>}
 */
export async function loadCard(game) {
  const [card, t] = await Promise.all([import(staticUrl(`${game}/card.js`)), loadText(game)]);
  /** @param {Entry} entry */
  const formatScore = (entry) => entry.label ?? formatNumber(Math.round(entry.value));
  return { game, t, boards: [game], formatScore, ...card };
}
