/** The state of keeping the arcade offline. A download goes on whichever screen is shown. */

import { siteUrl } from "../site.js";
import { AlteredFile, forgetArcade, keepArcade } from "./keep.js";
import { isKept, namespace, setKept } from "./kept.js";
import { registerServiceWorker } from "./notice.js";

/**
 * @typedef {object} Keeping
 * @property {"insecure" | "absent" | "downloading" | "kept" | "failed"} state
 * @property {number} [share] How much of the download has arrived.
 * @property {string} [cause] A key under `offline.failed.`.
 * @property {string} [file]
 */

class Keeper extends EventTarget {
  /** @type {Keeping} */
  current = { state: isSecureContext ? (isKept() ? "kept" : "absent") : "insecure" };

  /** What "Make available offline" does. Gives whether it worked. */
  async keep() {
    this.#set({ state: "downloading", share: 0 });
    try {
      await this.#download((share) => this.#set({ state: "downloading", share }));
    } catch (error) {
      const file = error instanceof AlteredFile ? error.message : "";
      this.#set({ state: "failed", cause: causeOf(error), file });
      return false;
    }
    setKept(true);
    navigator.storage?.persist?.().catch(() => {});
    this.#set({ state: "kept" });
    return true;
  }

  /** Fetch a newer version quietly. If that fails, the kept one still works. */
  async update() {
    const lobby = caches.match(siteUrl(""), { cacheName: namespace });
    // A browser that runs short of space may have cleared the cache.
    if (!(await lobby.catch(() => undefined))) await this.keep();
    else await this.#download(() => {}).catch(() => {});
  }

  async forget() {
    setKept(false);
    await forgetArcade();
    this.#set({ state: "absent" });
  }

  /** @param {(share: number) => void} onProgress */
  async #download(onProgress) {
    if (!(await registerServiceWorker())) throw new DOMException("", "SecurityError");
    await keepArcade(onProgress);
    // From now on, this page's own files come from the cache too.
    (await navigator.serviceWorker.ready).active?.postMessage("claim");
  }

  /** @param {Keeping} keeping */
  #set(keeping) {
    this.current = keeping;
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof AlteredFile) return "altered";
  if (!(error instanceof DOMException)) return "network";
  if (error.name === "QuotaExceededError") return "full";
  return ["SecurityError", "NotSupportedError"].includes(error.name) ? "blocked" : "network";
}

export const keeper = new Keeper();
