/** Short messages that need no answer. */

import { el } from "./dom.js";

const MAX_SHOWN = 3;

// A popover, so that it shows above an open dialog too.
const tray = el("div", { class: "toasts", popover: "manual" });
const spoken = el("div", { class: "visually-hidden", role: "status" });

/**
 * @param {import("./scope.js").Scope} scope
 * @param {string} text
 */
export function toast(scope, text, durationMs = 3200) {
  if (scope.closed || [...tray.children].some((shown) => shown.textContent === text)) return;
  if (!tray.isConnected) document.body.append(tray);
  if (tray.children.length >= MAX_SHOWN) tray.firstElementChild?.remove();
  const note = tray.appendChild(el("p", { class: "toast" }, text));
  tray.hidePopover();
  tray.showPopover();
  announce(text);
  scope.after(
    durationMs,
    scope.defer(() => note.remove()),
  );
}

/**
 * Say something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  spoken.textContent = text;
}

/** The region has to be on the page before its text changes, or the change is not read out. */
export function liveRegion() {
  return spoken;
}
