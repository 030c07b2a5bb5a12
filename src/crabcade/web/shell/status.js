/** Shows the state of a screen's link: loading, reconnecting, paused, or why it ended. */

import { el, fill } from "./dom.js";
import { mascot } from "./mascot.js";
import { siteUrl } from "./site.js";
import { explain, shellText } from "./text.js";

/**
 * @typedef {import("./link.js").Refusal} Refusal
 * @typedef {{label: string, onclick: () => void}} Remedy
 */

export function loadingCover() {
  return el(
    "div",
    { class: "cover loading", role: "status" },
    mascot(),
    el("p", {}, shellText("link.connecting")),
  );
}

/**
 * @param {string} text
 * @param {Remedy} [remedy]
 */
export function messageCover(text, remedy) {
  return el(
    "div",
    { class: "cover", role: "alert" },
    mascot(),
    el("p", {}, text),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button", href: siteUrl("") }, shellText("lobby.back")),
      remedy &&
        el(
          "button",
          { type: "button", class: "button primary", onclick: remedy.onclick },
          remedy.label,
        ),
    ),
  );
}

export class LinkStatus {
  #element = el("div", { class: "link-status" });
  #root;
  #t;
  #reopen;
  #everLive = false;

  /**
   * @param {import("./scope.js").Scope} scope
   * @param {HTMLElement} root The screen, which cannot be used while it is covered.
   * @param {import("./text.js").Translate} t
   * @param {() => void} reopen
   */
  constructor(scope, root, t, reopen) {
    this.#root = root;
    this.#t = t;
    this.#reopen = reopen;
    root.after(this.#element);
    scope.defer(() => {
      this.#element.remove();
      root.inert = false;
    });
  }

  /**
   * @param {import("./link.js").LinkState} state
   * @param {Refusal} [why]
   */
  show(state, why) {
    this.#everLive ||= state === "live";
    this.#root.inert = state === "ended";
    if (state === "ended") for (const open of document.querySelectorAll("dialog")) open.close();
    this.#element.dataset.state = state;
    const waiting = state !== "live" && state !== "ended";
    fill(
      this.#element,
      waiting && !this.#everLive && loadingCover(),
      waiting && (this.#everLive || state !== "connecting") && this.#banner(state, why),
      state === "ended" && why && messageCover(explain(this.#t, why), this.#remedy(why)),
    );
  }

  /**
   * @param {string} state
   * @param {Refusal} [why]
   */
  #banner(state, why) {
    const cause = state === "paused" ? { code: "storage_paused" } : why;
    const text = cause ? explain(this.#t, cause) : shellText(`link.${state}`);
    return el("p", { class: "banner", role: "alert" }, el("span", { class: "spinner" }), text);
  }

  /**
   * @param {Refusal} why
   * @returns {Remedy | undefined}
   */
  #remedy({ code }) {
    if (code === "taken_over") return { label: shellText("link.playHere"), onclick: this.#reopen };
    if (["outdated", "not_signed_in", "account_changed"].includes(code)) {
      return { label: shellText("reload"), onclick: () => location.reload() };
    }
    if (["banned", "no_such_room", "no_such_game"].includes(code)) return undefined;
    return { label: shellText("retry"), onclick: this.#reopen };
  }
}
