/** Who is playing. A newcomer becomes a guest with a made-up name, and is asked nothing. */

import { api } from "../api.js";
import { shellText } from "../text.js";

/** @typedef {import("../link.js").Player} Player */

/** @type {Player | undefined} */
let current;

export function me() {
  return current;
}

/** @param {import("../scope.js").Scope} scope */
export async function identify(scope) {
  const session = await api(scope, "session");
  current = session.player ?? (await api(scope, "guests", { name: inventName() }));
}

function inventName() {
  /** @param {string} key */
  const pick = (key) => {
    const words = shellText(key).split(",");
    return words[Math.floor(Math.random() * words.length)];
  };
  return shellText("guest.name", { trait: pick("guest.traits"), animal: pick("guest.animals") });
}
