/** Where things stand in the scene, which is at least `STAGE` pixels and grows up and sideways. */

export const STAGE = { width: 240, height: 176 };
export const SMITH = { x: 120, y: 170 };
export const ABOVE_SMITH = { x: 120, y: 92 };
export const HOT_INGOT = { x: 120, y: 134 };

/** How many of a workshop must be owned for its first, second, third... copy to appear. */
const COPIES_AT = [1, 2, 3, 5, 10, 15, 25, 50];

/** @type {(y: number, ...xs: number[]) => number[][]} */
const row = (y, ...xs) => xs.map((x) => [x, y]);

/** The middle of each copy's base, with the workshops from back to front. */
const PLOTS = {
  aeon: [...row(46, 222), ...row(35, 42)],
  star: [...row(62, 44), ...row(62, 186), ...row(36, 16), ...row(31, 198)],
  comet: [...row(76, 222), ...row(66, 16)],
  magma: [...row(97, 120)],
  tide: [...row(106, 222), ...row(102, 193), ...row(104, 252)],
  tower: row(100, 82, 162, 100, 144),
  refinery: row(100, 52, 20, -12),
  other: row(100, 120, 66, 36),
  furnace: row(128, 66, 41, 16, -9),
  machine: row(128, 174, 200, 226, 252),
  conveyor: row(146, 75, 165, 45, 195, 15, 225, -15, 255),
  bellows: row(160, 66, 174, 40, 200, 14, 226, -12, 252),
  apprentice: row(175, 76, 164, 54, 186, 32, 208, 10, 230),
};

const DEPTHS = Object.keys(PLOTS);
const MIRRORED = new Set(["bellows", "apprentice", "conveyor"]);

/**
 * @param {string} key
 * @param {number} owned
 * @returns {{x: number, y: number, depth: number, mirrored: boolean}[]}
 */
export function plotsOf(key, owned) {
  const place = /** @type {keyof typeof PLOTS} */ (DEPTHS.includes(key) ? key : "other");
  return PLOTS[place]
    .filter((_, copy) => owned >= COPIES_AT[copy])
    .map(([x, y]) => ({
      x,
      y,
      depth: DEPTHS.indexOf(place),
      mirrored: MIRRORED.has(key) && x > SMITH.x,
    }));
}
