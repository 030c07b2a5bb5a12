/** Background music: a melody over broken chords, played a bar at a time. */

import { preference, setPreference } from "./preferences.js";
import { readBar } from "./score.js";
import { pitch, speakers } from "./sound.js";

/**
 * @typedef {object} Tune
 * @property {number} stepMs
 * @property {OscillatorType} wave The melody's.
 * @property {string} figure The accompaniment of every bar: for each step, the note of the chord
 *   to play, counted upward from 0. `-` holds the note before, and `.` is a rest.
 * @property {string[]} bars A chord, then a note for each step, such as `Am: E5 - C#5 .`.
 */

const CHECK_MS = 200;
const AHEAD_S = 0.45;
const GAINS = { melody: 0.1, chords: 0.075 };
/** Notes take an instrument's strings in turn, so that each can ring on under the next. */
const STRINGS = 2;
/** The melody sits out one round in so many, or it would wear thin. */
const RESTS_EVERY = 3;

let isOn = preference("music", true);

export function isMusicOn() {
  return isOn;
}

/** @param {boolean} value */
export function setMusicOn(value) {
  isOn = value;
  setPreference("music", value);
}

/**
 * Plays until the scope closes. A change of pace is taken up at the next bar.
 * @param {import("./scope.js").Scope} scope
 * @param {() => {tune: Tune, pace?: number} | undefined} request What should be playing now.
 */
export function playMusic(scope, request) {
  /** @type {Band | undefined} */
  let band;
  let barsPlayed = 0;
  scope.defer(() => band?.stop());
  scope.every(CHECK_MS, () => {
    const wanted = isOn ? request() : undefined;
    const audio = wanted && speakers();
    if (band && (!audio || band.tune !== wanted.tune)) {
      band.stop();
      band = undefined;
      if (audio) barsPlayed = 0;
    }
    if (!audio) return;
    band ??= new Band(audio, wanted.tune);
    if (band.isDue) band.playBar(barsPlayed++, wanted.pace ?? 1);
  });
}

class Band {
  #nextBarS = 0;
  #context;
  #melody;
  #chords;

  /** @param {{context: AudioContext, output: AudioNode}} audio @param {Tune} tune */
  constructor({ context, output }, tune) {
    this.tune = tune;
    this.#context = context;
    this.#melody = new Instrument(output, tune.wave, GAINS.melody);
    this.#chords = new Instrument(output, "triangle", GAINS.chords);
  }

  get isDue() {
    return this.#nextBarS < this.#context.currentTime + AHEAD_S;
  }

  /** @param {number} count Of the bars played so far. @param {number} pace */
  playBar(count, pace) {
    const { bars, figure, stepMs } = this.tune;
    const { melody, chords, steps } = readBar(bars[count % bars.length], figure);
    const startS = Math.max(this.#nextBarS, this.#context.currentTime + 0.05);
    const stepS = stepMs / pace / 1000;
    const isResting = Math.floor(count / bars.length) % RESTS_EVERY === RESTS_EVERY - 1;
    if (!isResting) this.#melody.play(melody, startS, stepS);
    this.#chords.play(chords, startS, stepS);
    this.#nextBarS = startS + steps * stepS;
  }

  stop() {
    this.#melody.stop();
    this.#chords.stop();
  }
}

class Instrument {
  #turn = 0;
  #volume;
  #strings;

  /** @param {AudioNode} output @param {OscillatorType} type @param {number} gain */
  constructor(output, type, gain) {
    const { context } = output;
    this.#volume = new GainNode(context, { gain });
    this.#volume.connect(output);
    this.#strings = Array.from({ length: STRINGS }, () => {
      const source = new OscillatorNode(context, { type });
      const envelope = new GainNode(context, { gain: 0 });
      source.connect(envelope).connect(this.#volume);
      source.onended = () => this.#volume.disconnect();
      source.start();
      return { source, loudness: envelope.gain };
    });
  }

  /** @param {import("./score.js").Stroke[]} strokes @param {number} startS @param {number} stepS */
  play(strokes, startS, stepS) {
    for (const { semitones, step, steps } of strokes) {
      const { source, loudness } = this.#strings[this.#turn++ % STRINGS];
      const atS = startS + step * stepS;
      source.frequency.setValueAtTime(pitch(semitones), atS);
      loudness.setTargetAtTime(1, atS, 0.004).setTargetAtTime(0, atS + 0.03, steps * stepS * 0.6);
    }
  }

  stop() {
    const nowS = this.#volume.context.currentTime;
    this.#volume.gain.setTargetAtTime(0, nowS, 0.05);
    for (const { source } of this.#strings) source.stop(nowS + 0.3);
  }
}
