/** Reads the notation that tunes are written in. See `Tune` in `music.js`. */

/** @typedef {{semitones: number, step: number, steps: number}} Stroke */

const LETTERS = "C D EF G A B";

/** @param {string} bar @param {string} figure */
export function readBar(bar, figure) {
  const [chord, line] = bar.split(": ");
  const root = semitonesOf(chord, 3);
  const third = chord.endsWith("m") ? 3 : 4;
  const tones = [0, third, 7, 12, 12 + third];
  return {
    melody: strokesOf(line, (note) => semitonesOf(note, Number(note.at(-1)))),
    chords: strokesOf(figure, (tone) => root + tones[Number(tone)]),
    steps: figure.split(" ").length,
  };
}

/** @param {string} line @param {(sign: string) => number} read */
function strokesOf(line, read) {
  /** @type {Stroke[]} */
  const strokes = [];
  for (const [step, sign] of line.split(" ").entries()) {
    if (sign === "-") strokes[strokes.length - 1].steps++;
    else if (sign !== ".") strokes.push({ semitones: read(sign), step, steps: 1 });
  }
  return strokes;
}

/** Above middle C. @param {string} name Such as `F#` or `Bb`. @param {number} octave */
function semitonesOf([letter, accidental], octave) {
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return LETTERS.indexOf(letter) + shift + 12 * (octave - 4);
}
