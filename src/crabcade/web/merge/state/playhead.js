/** Which frame of the stream is on show: a little behind the newest, at a steady pace. */

import { FRAME_MS } from "../messages.js";

const LEAST_MARGIN = 2.5;
const MOST_MARGIN = 10;
/** A longer silence means that the pile was asleep, not that the network was late. */
const SILENCE_MS = 200;
const LAG_SMOOTHING_MS = 250;
const CORRECTION_PER_FRAME = 0.04;
const MAX_LAG = 90;

export class Playhead {
  /** How many times faster than life the stream is meant to run. */
  speed = 1;
  #newest;
  #margin = LEAST_MARGIN;
  #lag = 0;
  #starvedMs = SILENCE_MS;
  #sincePacketMs = Infinity;
  #packetFrames = 3;
  #packetMs = 50;

  /** @param {number} frame */
  constructor(frame) {
    this.frame = frame;
    this.#newest = frame;
  }

  /** Below 1 while the host cannot keep up, so that the picture slows with it and stays even. */
  get health() {
    const measured = (this.#packetFrames * FRAME_MS) / this.#packetMs;
    return measured > 0.85 ? 1 : measured;
  }

  /**
   * The stream has reached `to`, and nothing moved between what came before and `from`.
   * @param {number} from
   * @param {number} to
   */
  hear(from, to) {
    const isUnbroken = from <= this.#newest && this.#starvedMs < SILENCE_MS;
    if (this.#starvedMs > 0 && isUnbroken) {
      this.#margin = Math.min(this.#margin + this.#starvedMs / FRAME_MS / 2, MOST_MARGIN);
    } else if (this.#starvedMs > 0) {
      // All is still, so a run-up does not show. An event comes a packet ahead of its poses.
      this.frame = from - (this.#margin + (to > from ? 0 : this.#packetFrames)) * this.speed;
      this.#lag = this.#wantedLag();
    }
    if (to > from) this.#measure(to - from, isUnbroken);
    this.#starvedMs = 0;
    this.#newest = Math.max(this.#newest, to);
  }

  /** @param {number} stepMs */
  advance(stepMs) {
    this.#sincePacketMs += stepMs;
    const lag = (this.#newest - this.frame) / this.speed;
    this.#lag += (lag - this.#lag) * (1 - Math.exp(-stepMs / LAG_SMOOTHING_MS));
    const correction = 1 + (this.#lag - this.#wantedLag()) * CORRECTION_PER_FRAME;
    const rate = this.speed * this.health * Math.min(Math.max(correction, 0.7), 2);
    const wanted = Math.max(this.frame + (stepMs / FRAME_MS) * rate, this.#newest - MAX_LAG);
    if (wanted > this.#newest) this.#starvedMs += stepMs;
    this.frame = Math.min(wanted, this.#newest);
    this.#margin += (LEAST_MARGIN - this.#margin) * (stepMs / 10_000);
  }

  #wantedLag() {
    return this.#margin + this.#packetFrames / 2;
  }

  /**
   * @param {number} frames
   * @param {boolean} isUnbroken
   */
  #measure(frames, isUnbroken) {
    if (isUnbroken && this.#sincePacketMs < 3 * SILENCE_MS) {
      this.#packetFrames += (frames / this.speed - this.#packetFrames) * 0.06;
      this.#packetMs += (this.#sincePacketMs - this.#packetMs) * 0.06;
    }
    this.#sincePacketMs = 0;
  }
}
