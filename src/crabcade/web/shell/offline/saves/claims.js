/**
 * Which tab may write a game's save: the one that holds its Web Lock. Without https there are no
 * locks, and the vault's stamps alone keep tabs from overwriting each other.
 */

/** A tab that the browser has frozen cannot hand over, and loses the lock after this long. */
const HANDOVER_MS = 5_000;

export class Claims {
  #namespace;
  #channel;
  #onWanted;
  /** @type {Map<string, () => void>} */
  #held = new Map();

  /**
   * @param {string} namespace
   * @param {(game: string) => void} [onWanted] Another tab asks for a game that this one holds.
   */
  constructor(namespace, onWanted = () => {}) {
    this.#namespace = namespace;
    this.#onWanted = onWanted;
    this.#channel = new BroadcastChannel(namespace);
    this.#channel.onmessage = ({ data: game }) => this.#held.has(game) && onWanted(game);
  }

  /**
   * @param {string} game
   * @param {boolean} takeOver Ask the tab that has the game to save it and let go.
   */
  async claim(game, takeOver) {
    if (!navigator.locks) return true;
    try {
      if (await this.#hold(game, { ifAvailable: true })) return true;
    } catch {
      return true; // Locks are blocked along with storage, so there is nothing to overwrite.
    }
    if (!takeOver) return false;
    this.#channel.postMessage(game);
    const handedOver = this.#hold(game, { signal: AbortSignal.timeout(HANDOVER_MS) });
    return handedOver.catch(() => this.#hold(game, { steal: true }));
  }

  /** @param {string} game */
  release(game) {
    this.#held.get(game)?.();
    this.#held.delete(game);
  }

  /**
   * @param {string} game
   * @param {LockOptions} options
   * @returns {Promise<boolean>}
   */
  #hold(game, options) {
    return new Promise((resolve, reject) => {
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        resolve(lock !== null);
        return lock && new Promise((release) => this.#held.set(game, () => release(null)));
      };
      navigator.locks.request(`${this.#namespace}:save:${game}`, options, hold).catch((error) => {
        // Either the lock was never granted, or it has been stolen since.
        if (this.#held.has(game)) this.#onWanted(game);
        reject(error);
      });
    });
  }
}
