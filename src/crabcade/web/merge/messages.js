/**
 * The shapes of what the room sends. See `games/merge/messages.py` and `events.py`.
 *
 * @typedef {{width: number, circles: [number, number, number][], points?: number}} Shape
 * @typedef {object} Rules
 * @property {{levels: Shape[], rainbow: Shape}} crabs
 * @property {{gravity: number, birthScale: number, growthMs: number}} physics
 * @property {object} play
 * @property {{width: number, height: number, dropY: number, dangerY: number}} play.box
 * @property {{cooldownMs: number}} play.drops
 * @property {{windowMs: number, bonus: number, cap: number}} play.combo
 * @property {{meter: number, durationMs: number, multiplier: number}} play.fever
 * @property {{fromLevel: number, maxHeld: number}} play.claw
 * @property {{limitMs: number}} play.danger
 * @property {number} play.ascensionBonus
 *
 * @typedef {{x: number, y: number, angle: number}} Pose
 * @typedef {{score: number, meter: number, feverFrames: number, claws: number}} Standing
 * @typedef {Standing & {rules: Rules, frame: number, crabs: (Pose & {crab: number, level: number})[],
 *   held: number, next: number, drops: number, countdown: number | null}} Scene
 *
 * @typedef {{type: "Dropped", frame: number, crab: number, level: number, x: number, y: number,
 *   fallen: number, held: number, next: number}} Dropped
 * @typedef {Standing & {type: "Merged", frame: number, parents: number[], crab: number | null,
 *   level: number, x: number, y: number, points: number, chain: number, multiplier: number}} Merged
 * @typedef {{type: "Clawed", frame: number, crab: number, claws: number}} Clawed
 * @typedef {{type: "Countdown", frame: number, seconds: number | null}} Countdown
 * @typedef {{type: "Discovered", frame: number, level: number}} Discovered
 * @typedef {{type: "Finished", frame: number, score: number, best: number, isRecord: boolean,
 *   board: string | null, edition: string, archive: string | null, queued: boolean}} Finished
 * @typedef {Dropped | Merged | Clawed | Countdown | Discovered | Finished
 *   | {type: "FeverEnded" | "ReplayEnded", frame: number}} TimedEvent
 *
 * @typedef {{scene: Scene, mode: "classic" | "daily", ranked: boolean, paused: boolean,
 *   best: number, collection: number[], result: Finished | null}} PlayView
 * @typedef {{scene: Scene | null, frames: number, speed: number, paused: boolean}} WatchView
 */

export const FRAME_MS = 1000 / 60;

const HEADER_BYTES = 6;
const POSE_BYTES = 8;
const ORIGIN = 1024;
const STEPS_PER_UNIT = 16;
const STEPS_PER_TURN = 2048;

/**
 * A binary frame: the poses of the crabs that moved after frame `from`, up to frame `to`.
 * Ids keep only their low 16 bits.
 * @param {ArrayBuffer} buffer
 */
export function readPoses(buffer) {
  const data = new DataView(buffer);
  const from = data.getUint32(0, true);
  const poses = [];
  for (let at = HEADER_BYTES; at < buffer.byteLength; at += POSE_BYTES) {
    const angleAndFrame = data.getUint16(at + 6, true);
    poses.push({
      id: data.getUint16(at, true),
      x: data.getUint16(at + 2, true) / STEPS_PER_UNIT - ORIGIN,
      y: data.getUint16(at + 4, true) / STEPS_PER_UNIT - ORIGIN,
      angle: ((angleAndFrame >> 5) / STEPS_PER_TURN) * 2 * Math.PI,
      frame: from + (angleAndFrame & 31),
    });
  }
  return { from, to: from + data.getUint16(4, true), poses };
}
