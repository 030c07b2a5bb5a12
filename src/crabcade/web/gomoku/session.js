/** What the page knows of the room that it has joined. Screens read it, and hear of each change. */

import { BLACK, colourOf, stoneOfMove, WHITE } from "./model.js";

/**
 * @typedef {import("./model.js").Game} Game
 * @typedef {import("./model.js").Stone} Stone
 * @typedef {{type: string} & Record<string, any>} Change An event or a view from the host.
 */

export class Session {
  you = 0;
  /** @type {import("./model.js").Room | null} */
  room = null;
  /** @type {Game | null} */
  #game = null;
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  #clockHeardMs = 0;
  #roomHeardMs = 0;

  /**
   * @param {import("../shell/screen.js").Screen} screen
   * @param {import("../shell/link.js").Link} link
   * @param {Change} view
   * @param {import("./model.js").Tables} tables
   */
  constructor(screen, link, view, tables) {
    this.screen = screen;
    this.t = screen.t;
    this.link = link;
    this.tables = tables;
    /** @type {import("./model.js").Profile} */
    this.profile = view.profile;
    this.apply(view);
  }

  /** The game on the board. A finished one is cleared away once somebody else sits down. */
  get game() {
    const [game, room] = [this.#game, this.room];
    if (!game?.result || !room) return game;
    const players = [game.black.player, game.white.player];
    const stay = [room.black, room.white].every(
      (seat) => seat && players.includes(seat.side.player),
    );
    return stay ? game : null;
  }

  /** The player's own colour. A spectator has none, and nor has a shared device. */
  get ownStone() {
    if (this.game?.mode === "shared") return null;
    /** @type {Stone[]} */
    const stones = [BLACK, WHITE];
    return stones.find((stone) => this.side(stone)?.player === this.you) ?? null;
  }

  /** Whose move it is, while a game runs. */
  get turn() {
    const { game } = this;
    return game && !game.result ? stoneOfMove(game.moves.length) : null;
  }

  get mayMove() {
    return this.turn !== null && this.side(this.turn)?.player === this.you;
  }

  /** What this game paid, once that is stored. */
  get payout() {
    const payout = this.profile.lastPayout;
    return payout?.game === this.game?.id ? payout : null;
  }

  /** A skin that the host has since removed gives way to the starter. */
  get wearing() {
    const { boards, stones, starterBoard, starterStones } = this.tables.skins;
    const { board = "", stones: set = "" } = this.profile.wearing;
    return {
      board: Object.hasOwn(boards, board) ? board : starterBoard,
      stones: Object.hasOwn(stones, set) ? set : starterStones,
    };
  }

  /** @returns {import("./model.js").Look} */
  get look() {
    const { boards, stones } = this.tables.skins;
    return { board: boards[this.wearing.board], stones: stones[this.wearing.stones] };
  }

  /** @param {Stone} stone */
  side(stone) {
    return this.game?.[colourOf(stone)] ?? this.room?.[colourOf(stone)]?.side;
  }

  /**
   * Seats swap colours for a rematch, so they are found by who sits in them.
   * @param {Stone} stone
   */
  seat(stone) {
    const side = this.side(stone);
    const seats = [this.room?.black, this.room?.white];
    return side && seats.find((seat) => seat && seat.side.player === side.player);
  }

  /** @param {Stone} stone */
  clockMs(stone) {
    const clock = this.game?.clock ?? this.room?.clock;
    if (!clock) return null;
    const isRunning = this.room?.clockRunning && stone === this.turn;
    const spentMs = isRunning ? performance.now() - this.#clockHeardMs : 0;
    return Math.max(0, (stone === BLACK ? clock.blackMs : clock.whiteMs) - spentMs);
  }

  /**
   * What is left now of a countdown in the room's state.
   * @param {number} countdownMs
   */
  leftMs(countdownMs) {
    return countdownMs - (performance.now() - this.#roomHeardMs);
  }

  /**
   * Send an intent that holds only for the position on the board.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  sendForPosition(type, fields) {
    const { id, moves } = /** @type {Game} */ (this.game);
    return this.link.send({ type, game: id, number: moves.length + 1, ...fields });
  }

  /**
   * @param {import("../shell/scope.js").Scope} scope
   * @param {(change: Change) => void} listener
   */
  listen(scope, listener) {
    this.#listeners.add(listener);
    scope.defer(() => this.#listeners.delete(listener));
  }

  /** @param {Change} change */
  apply(change) {
    const nowMs = performance.now();
    this.you = change.you ?? this.you;
    this.profile = change.profile ?? this.profile;
    if (change.room) {
      if (!this.room?.clockRunning) this.#clockHeardMs = nowMs;
      [this.room, this.#roomHeardMs] = [change.room, nowMs];
    }
    if (change.type === "Moved" && this.#game) {
      const { point, clock = null, result = null } = change;
      this.#game = { ...this.#game, moves: [...this.#game.moves, point], clock, result };
      this.#clockHeardMs = nowMs;
      if (this.room) this.room.offer = null;
    } else if (change.type === "GameChanged" || isView(change)) {
      [this.#game, this.#clockHeardMs] = [change.game ?? null, nowMs];
    }
    // One listener may change the screen, which ends others and adds new ones.
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener(change);
    }
  }
}

/** @param {Change} change */
export function isView(change) {
  return change.type.endsWith("View");
}

/**
 * @param {import("../shell/screen.js").Screen} screen
 * @param {object} options
 * @param {string} [options.room]
 * @param {(session: Session, view: Change) => void} options.onSeated Called once.
 * @param {(why: import("../shell/link.js").Refusal) => boolean} [options.onEnded]
 */
export function joinSession(screen, { room, onSeated, onEnded }) {
  /** @type {Session | undefined} */
  let session;
  const link = screen.join({
    room,
    onEnded,
    onEvent: (event) => session?.apply(event),
    onView(view, tables) {
      if (session) {
        session.tables = tables;
        session.apply(view);
      } else {
        session = new Session(screen, link, view, tables);
        onSeated(session, view);
      }
    },
  });
}
