/** Whether the player has asked for this arcade to be kept in their browser. */

import { preference, setPreference } from "../preferences.js";
import { siteUrl } from "../site.js";

/** Arcades under different paths of one host share the browser's storage, and must not mix. */
export const namespace = `crabcade:${siteUrl("").pathname}`;

export function isKept() {
  return preference(`kept.${namespace}`, false);
}

/** @param {boolean} kept */
export function setKept(kept) {
  setPreference(`kept.${namespace}`, kept);
}
