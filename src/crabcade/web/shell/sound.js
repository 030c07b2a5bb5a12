/** A small synthesiser. Every sound in the arcade is a list of notes. */

import { preference, setPreference } from "./preferences.js";

/**
 * @typedef {object} Note
 * @property {number} hz The pitch, or for noise the centre of its band.
 * @property {number} ms
 * @property {OscillatorType | "noise"} [wave] Square unless given.
 * @property {number} [toHz] A pitch to slide to.
 * @property {number} [atMs] A delay.
 * @property {number} [gain] From 0 to 1.
 */

const MASTER_GAIN = 0.35;
const MAX_VOICES = 32;
const SILENCE = 0.001;

/** @type {{context: AudioContext, output: AudioNode, noise: AudioBuffer} | undefined} */
let audio;
let voices = 0;
let muted = preference("muted", false);

export function isMuted() {
  return muted;
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  setPreference("muted", value);
}

/**
 * The pitch so many semitones above middle C.
 * @param {number} semitones
 */
export function pitch(semitones) {
  return 261.63 * 2 ** (semitones / 12);
}

/** @param {Note[]} notes */
export function play(notes) {
  // Browsers keep a page silent until it has been touched, and warn if it tries.
  if (muted || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= startAudio();
  if (audio.context.state === "suspended") audio.context.resume().catch(() => {});
  for (const note of notes) if (voices < MAX_VOICES) sound(audio, note);
}

function startAudio() {
  const context = new AudioContext();
  const output = new GainNode(context, { gain: MASTER_GAIN });
  output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, output, noise };
}

/**
 * @param {NonNullable<typeof audio>} audio
 * @param {Note} note
 */
function sound({ context, output, noise }, note) {
  const { hz, ms, wave = "square", toHz, atMs = 0, gain = 0.3 } = note;
  const start = context.currentTime + atMs / 1000;
  const end = start + ms / 1000;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain + SILENCE, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  const voice = wave === "noise" ? new BiquadFilterNode(context, { type: "bandpass" }) : undefined;
  const source = voice
    ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
    : new OscillatorNode(context, { type: /** @type {OscillatorType} */ (wave) });
  const { frequency } = voice ?? /** @type {OscillatorNode} */ (source);
  frequency.setValueAtTime(hz, start);
  if (toHz) frequency.exponentialRampToValueAtTime(toHz, end);
  (voice ? source.connect(voice) : source).connect(envelope).connect(output);
  voices += 1;
  source.onended = () => {
    voices -= 1;
    envelope.disconnect();
  };
  source.start(start);
  source.stop(end);
}
