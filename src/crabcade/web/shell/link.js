/** A seat in a room: sends intents, hands on views and events, and reconnects by itself. */

import { ApiError, api } from "./api.js";
import { backend } from "./backend.js";
import { site } from "./site.js";

/**
 * @typedef {{code: string, details?: Record<string, string | number>}} Refusal
 * @typedef {{id: number, name: string, tag: string, member: boolean, muted: boolean}} Player
 * @typedef {"connecting" | "live" | "reconnecting" | "paused" | "ended"} LinkState
 *
 * @typedef {object} LinkHandlers
 * @property {(view: any, tables: any) => void} onView On every connection: redraw from nothing.
 * @property {(event: any) => void} [onEvent]
 * @property {(frame: ArrayBuffer) => void} [onBinary]
 * @property {(state: LinkState, why?: Refusal) => void} [onState]
 * @property {(refusal: Refusal) => void} [onRefused]
 * @property {(text: string) => void} [onNotice]
 */

const PROTOCOL = 1;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
const SILENCE_LIMIT_MS = 20_000;
const PAGE_ID = Math.random().toString(36).slice(2);

/** @type {Map<string, {version: string, tables: unknown}>} */
const tablesByGame = new Map();

export class Link {
  /** @type {LinkState} */
  state = "connecting";
  /** @type {Player | undefined} */
  player;
  /** @type {import("./backend.js").Channel | undefined} */
  #channel;
  /** @type {Map<number, (refusal: Refusal | null) => void>} */
  #unanswered = new Map();
  /** @type {any[]} */
  #inbox = [];
  #awaitingTables = false;
  #seq = 0;
  #failures = 0;
  /** Why the host last hung up, until it answers again. @type {Refusal | undefined} */
  #farewell;
  #heardMs = 0;
  #clockOffsetMs = Date.now() - performance.now();
  #scope;
  #seat;
  #handlers;

  /**
   * @param {import("./scope.js").Scope} scope
   * @param {{game: string, room: string}} seat
   * @param {LinkHandlers} handlers
   */
  constructor(scope, seat, handlers) {
    this.#scope = scope;
    this.#seat = seat;
    this.#handlers = handlers;
    scope.defer(() => this.#channel?.close());
    scope.every(SILENCE_LIMIT_MS / 4, () => {
      const silent = performance.now() - this.#heardMs > SILENCE_LIMIT_MS;
      if (silent && this.#channel && !backend.solo) this.#retry();
    });
    this.#open(false);
  }

  /** The host's time in Unix milliseconds, as of the messages arriving now. */
  now() {
    return performance.now() + this.#clockOffsetMs;
  }

  /**
   * Resolves to null once the intent is carried out and stored, or to why it was not. The player
   * is told why too, unless `quiet`. An intent is never sent again after a reconnection.
   * @param {{type: string} & Record<string, unknown>} intent
   * @returns {Promise<Refusal | null>}
   */
  async send(intent, { quiet = false } = {}) {
    if (this.state !== "live") {
      return { code: this.state === "paused" ? "storage_paused" : "disconnected" };
    }
    const seq = ++this.#seq;
    this.#channel?.send(JSON.stringify({ op: "act", seq, intent }));
    /** @type {Refusal | null} */
    const refusal = await new Promise((resolve) => this.#unanswered.set(seq, resolve));
    if (refusal && !quiet && this.state === "live") this.#handlers.onRefused?.(refusal);
    return refusal;
  }

  /** Connect again after the link has ended, taking the seat from any other tab. */
  reopen() {
    this.#setState("connecting");
    this.#open(false);
  }

  close() {
    this.#scope.close();
  }

  /** @param {boolean} resume */
  #open(resume) {
    if (this.#scope.closed) return;
    const hello = { op: "hello", protocol: PROTOCOL, build: site.build, page: PAGE_ID, resume };
    this.#heardMs = performance.now();
    this.#channel = backend.open({
      onOpen: () => this.#channel?.send(JSON.stringify({ ...hello, ...this.#seat })),
      onFrame: (frame) => {
        this.#heardMs = performance.now();
        this.#inbox = this.#inbox.concat(typeof frame === "string" ? JSON.parse(frame) : frame);
        this.#drain();
      },
      onClose: () => this.#inbox.some((item) => item.op === "bye") || this.#retry(),
    });
  }

  #drain() {
    while (this.#inbox.length > 0 && !this.#awaitingTables && !this.#scope.closed) {
      const item = this.#inbox[0];
      if (item.op === "view" && tablesByGame.get(this.#seat.game)?.version !== item.tables) {
        this.#fetchTables(item.tables);
        return;
      }
      this.#inbox.shift();
      if (item instanceof ArrayBuffer) this.#handlers.onBinary?.(item);
      else if (item.op) this.#hear(item);
      else this.#handlers.onEvent?.(item);
    }
  }

  /** @param {string} version */
  async #fetchTables(version) {
    const { game } = this.#seat;
    this.#awaitingTables = true;
    try {
      const tables = await api(this.#scope, `games/${game}/tables?version=${version}`);
      tablesByGame.set(game, { version, tables });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#retry();
    }
    this.#awaitingTables = false;
    this.#drain();
  }

  /** @param {any} message */
  #hear(message) {
    switch (message.op) {
      case "welcome":
        this.player = message.player;
        this.#farewell = undefined;
        this.#seq = message.seq;
        this.#clockOffsetMs = message.nowMs - this.#heardMs;
        break;
      case "view":
        this.#setState("live");
        this.#handlers.onView(message.view, tablesByGame.get(this.#seat.game)?.tables);
        break;
      case "ack":
      case "refused":
        this.#unanswered.get(message.seq)?.(message.op === "ack" ? null : message);
        this.#unanswered.delete(message.seq);
        break;
      case "ping":
        this.#failures = 0;
        // The quickest message gives the truest clock; the slack lets the estimate drift back.
        this.#clockOffsetMs = Math.max(this.#clockOffsetMs - 5, message.nowMs - this.#heardMs);
        this.#channel?.send('{"op":"pong"}');
        break;
      case "paused":
        this.#setState(message.paused ? "paused" : "live");
        break;
      case "notice":
        this.#handlers.onNotice?.(message.text);
        break;
      case "bye":
        if (message.retry) this.#retry(message);
        else this.#hangUp("ended", message);
    }
  }

  /** @param {Refusal} [why] */
  #retry(why) {
    if (!this.#channel) return;
    // A host that said it is restarting is believed for the first few tries.
    this.#farewell = why ?? (this.#failures < RETRY_MS.length ? this.#farewell : undefined);
    this.#hangUp("reconnecting", this.#farewell);
    const delayMs = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Spread out, so that a whole room does not come back in the same instant.
    this.#scope.after(delayMs * (0.75 + Math.random() / 2), () => this.#open(!!this.player));
  }

  /**
   * @param {LinkState} state
   * @param {Refusal} [why]
   */
  #hangUp(state, why) {
    this.#channel?.close();
    this.#channel = undefined;
    this.#inbox = [];
    this.#setState(state, why);
    for (const resolve of this.#unanswered.values()) resolve({ code: "disconnected" });
    this.#unanswered.clear();
  }

  /**
   * @param {LinkState} state
   * @param {Refusal} [why]
   */
  #setState(state, why) {
    this.state = state;
    this.#handlers.onState?.(state, why);
  }
}
