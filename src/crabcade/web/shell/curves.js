/** Small functions that the games' drawing shares. */

/** From 0 to 1, fast at first. @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

/**
 * Always the same number from 0 to 1 for a place, so that redrawing does not reshuffle scenery.
 * @param {number} x
 */
export const scatter = (x, y = 0) => Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
