/** Writes amounts and durations for people. */

import { DECIMALS, ONE } from "./amounts.js";

/** @typedef {import("../shell/text.js").Translate} Translate */

export const STYLES = ["short", "scientific", "chinese"];

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const SHORT_UNITS = [
  ...["", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"],
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)),
];

/** @type {(value: bigint, digits: number) => bigint} */
function roundOff(value, digits) {
  const step = 10n ** BigInt(digits);
  return ((value + step / 2n) / step) * step;
}

/** @param {bigint} value */
const exponentOf = (value) => value.toString().length - 1 - DECIMALS;

/** Two decimals below 10, else one. @type {(value: bigint, wholeDigits: number) => string} */
function leadingDigits(value, wholeDigits) {
  const digits = value.toString();
  const end = wholeDigits + (wholeDigits === 1 ? 2 : 1);
  return `${digits.slice(0, wholeDigits)}.${digits.slice(wholeDigits, end)}`;
}

export class Notation {
  #units;
  #digitsPerUnit;
  #firstUnitAt;

  /** @param {string} style One of `STYLES`. @param {Translate} t */
  constructor(style, t) {
    const chinese = style === "chinese";
    this.style = style;
    this.t = t;
    this.#units = chinese ? ["", ...t("units.chinese")] : style === "scientific" ? [] : SHORT_UNITS;
    this.#digitsPerUnit = chinese ? 4 : 3;
    this.#firstUnitAt = ONE * 10n ** BigInt(this.#digitsPerUnit);
  }

  /** What one has: never more than it is, while it is small. @param {bigint} value */
  balance(value) {
    return value < this.#firstUnitAt ? String(value / ONE) : this.#withUnit(value);
  }

  /** What one needs: never less than it is, while it is small. @param {bigint} value */
  price(value) {
    return this.balance(value < this.#firstUnitAt ? value + ONE - 1n : value);
  }

  /** @param {bigint} value */
  rate(value) {
    if (value >= this.#firstUnitAt) return this.#withUnit(value);
    const rounded = roundOff(value, DECIMALS - (value < 10n * ONE ? 2 : 1));
    if (rounded >= this.#firstUnitAt) return this.#withUnit(rounded);
    return (Number(rounded) / Number(ONE)).toFixed(rounded < 10n * ONE ? 2 : 1);
  }

  /** A rate without the zeros at its end. @param {bigint} value */
  gain(value) {
    return this.rate(value).replace(/\.0+$/, "");
  }

  /** The two largest units, such as "3m 20s". @param {number} seconds */
  duration(seconds) {
    const total = Math.ceil(seconds);
    const [d, h] = [Math.floor(total / 86_400), Math.floor(total / 3600) % 24];
    const [m, s] = [Math.floor(total / 60) % 60, total % 60];
    if (d > 999) return this.t("time.ages");
    return this.t(`time.${d ? "days" : h ? "hours" : m ? "minutes" : "seconds"}`, { d, h, m, s });
  }

  /** Rounds first, so that a carry decides the unit. @param {bigint} value */
  #withUnit(value) {
    const shownDigits = Math.max(3, this.#place(value).wholeDigits + 1);
    const rounded = roundOff(value, exponentOf(value) + DECIMALS + 1 - shownDigits);
    const { wholeDigits, suffix } = this.#place(rounded);
    return leadingDigits(rounded, wholeDigits) + suffix;
  }

  /** @param {bigint} value */
  #place(value) {
    const exponent = exponentOf(value);
    const unit = this.#units[Math.floor(exponent / this.#digitsPerUnit)];
    return unit
      ? { wholeDigits: (exponent % this.#digitsPerUnit) + 1, suffix: unit }
      : { wholeDigits: 1, suffix: `e${exponent}` };
  }
}
