/** Offline play's places in the lobby and the settings. What fills them is loaded when needed. */

import { el } from "../dom.js";
import { site, siteUrl } from "../site.js";

/** @typedef {import("../scope.js").Scope} Scope */

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registration;

/** Browsers allow service workers only under https or on localhost. */
export function registerServiceWorker() {
  registration ??= navigator.serviceWorker?.register(siteUrl("service-worker.js"));
  return registration;
}

/** @param {Scope} scope */
export function offlineNotice(scope) {
  // Where service workers are switched off, the player is told on trying to keep the arcade.
  registerServiceWorker()?.catch(() => {});
  return place(scope, "fillNotice");
}

/** @param {Scope} scope */
export function offlineSettings(scope) {
  return place(scope, "fillSettings");
}

/**
 * @param {Scope} scope
 * @param {"fillNotice" | "fillSettings"} filler
 */
function place(scope, filler) {
  if (!site.keepable) return null;
  const element = el("section", { class: "offline", hidden: true });
  import("./panel.js").then(
    (panel) => panel[filler](scope, element),
    () => element.remove(),
  );
  return element;
}
