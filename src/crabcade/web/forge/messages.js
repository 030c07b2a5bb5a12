/**
 * The shapes of what the room sends, as `games/forge/messages.py` defines them.
 *
 * @typedef {{strikes: number, reforges: number, playedMs: number, runMs: number, byHand: string,
 *   whileAway: string, bestRate: string}} Statistics
 * @typedef {{ingots: string, earned: string, lifetime: string, statistics: Statistics}} Purse
 * @typedef {{earned: string, embers: string, multiplier: string}} Prospect
 *
 * @typedef {object} Stall
 * @property {string} key
 * @property {number} owned
 * @property {number} level
 * @property {string} rateEach
 * @property {string} rate
 * @property {[count: number, cost: string][]} quotes
 * @property {{needs: number, cost: string} | null} upgrade
 *
 * @typedef {object} View
 * @property {Purse} purse
 * @property {string} rate
 * @property {string} strikeValue
 * @property {string} lot
 * @property {Stall[]} stalls
 * @property {string} embers
 * @property {string} embersHeld
 * @property {string} multiplier
 * @property {Prospect[]} prospects
 * @property {string[]} legacy
 * @property {string[]} learnable
 * @property {Record<string, boolean>} helpers
 * @property {Record<string, number>} achievements
 * @property {Record<string, string>} measures
 *
 * @typedef {{embers: number, after: string | null, output: number, workshops: string[],
 *   unlocks: string | null, automates: string | null, automationSpeed: number,
 *   keepsUpgrades: boolean}} LegacyNode
 *
 * @typedef {object} Tables
 * @property {{lotSize: number, strike: {perSecond: number}, embers: {firstAt: number},
 *   away: {share: number, maxHours: number}}} rules
 * @property {Record<string, unknown>} workshops
 * @property {{output: number}[]} upgrades
 * @property {Record<string, LegacyNode>} legacy
 * @property {Record<string, number[]>} achievements
 */

export {};
