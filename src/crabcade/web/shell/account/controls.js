/** Small parts that the name menu, the profile and the admin page share. */

import { ApiError } from "../api.js";
import { el } from "../dom.js";
import { explain, shellText } from "../text.js";
import { toast } from "../toast.js";

/**
 * @param {import("../dom.js").Child | import("../dom.js").Child[]} label
 * @param {() => void} onclick
 * @param {string} [kind] Classes beside `button`.
 */
export function button(label, onclick, kind = "") {
  return el("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

/**
 * A request that fails is explained in a toast and never settles, so its caller simply stops.
 * @template Reply
 * @param {import("../scope.js").Scope} scope
 * @param {Promise<Reply>} request
 * @returns {Promise<Reply>}
 */
export function orToast(scope, request) {
  return request.catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    toast(scope, explain(shellText, error));
    return new Promise(() => {});
  });
}
