/** The player's name in the header. */

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { me } from "./identity.js";

/**
 * @param {import("../scope.js").Scope} _scope
 * @param {() => void} _refresh
 */
export function accountButton(_scope, _refresh) {
  const name = me()?.name ?? "";
  return el("span", { class: "account-button" }, icon("person"), el("bdi", {}, name));
}
