/** Small choices that this browser remembers. Without storage they last for the visit. */

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback Also stands in for a stored value of another type.
 * @returns {Value}
 */
export function preference(key, fallback) {
  let value = unstored.get(key);
  try {
    value ??= JSON.parse(localStorage.getItem(`crabcade.${key}`) ?? "null");
  } catch {
    // Blocked or damaged storage only costs the preference.
  }
  return value != null && typeof value === typeof fallback
    ? /** @type {Value} */ (value)
    : fallback;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function setPreference(key, value) {
  try {
    localStorage.setItem(`crabcade.${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}
