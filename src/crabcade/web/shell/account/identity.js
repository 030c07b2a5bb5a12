/** Who is playing. A newcomer becomes a guest with a made-up name, and is asked nothing. */

import { api } from "../api.js";
import { shellText } from "../text.js";

/**
 * @typedef {import("../link.js").Player} Player
 * @typedef {import("../scope.js").Scope} Scope
 * @typedef {{id: string, label: string, linked: boolean}} Provider
 * @typedef {{player?: Player, admin?: boolean, providers?: Provider[]}} Session
 */

/** @type {Session} */
let session = {};

export function me() {
  return session.player;
}

export function isAdmin() {
  return session.admin === true;
}

/** The ways to sign in that the host has switched on. */
export function providers() {
  return session.providers ?? [];
}

/** @param {Scope} scope */
export async function identify(scope) {
  /** @type {Session} */
  const found = await api(scope, "session");
  const player = found.player ?? (await api(scope, "guests", { name: inventName() }));
  session = { ...found, player };
}

/**
 * Throws `ApiError`.
 * @param {Scope} scope
 * @param {string} name
 */
export async function rename(scope, name) {
  session.player = await api(scope, "me", { name }, "PATCH");
}

function inventName() {
  /** @param {string} key */
  const pick = (key) => {
    const words = shellText(key).split(",");
    return words[Math.floor(Math.random() * words.length)];
  };
  return shellText("guest.name", { trait: pick("guest.traits"), animal: pick("guest.animals") });
}
