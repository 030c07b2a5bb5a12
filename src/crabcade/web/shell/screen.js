/** What a page is given when it is mounted. */

import { api } from "./api.js";
import { backend } from "./backend.js";
import { Link } from "./link.js";
import { LinkStatus } from "./status.js";
import { explain } from "./text.js";
import { toast } from "./toast.js";

/**
 * @typedef {import("./link.js").LinkHandlers} LinkHandlers
 * @typedef {import("./link.js").Refusal} Refusal
 * @typedef {import("./scope.js").Scope} Scope
 *
 * @typedef {object} JoinOptions
 * @property {string} [room] What `Game.room_name` is asked for.
 * @property {Scope} [scope] For a link that should end before the screen does.
 * @property {(why: Refusal) => boolean} [onEnded] Return true to show the reason yourself.
 */

const NOTICE_MS = 15_000;

export class Screen {
  /**
   * @param {object} parts
   * @param {string} parts.name The game's id.
   * @param {HTMLElement} parts.root Fills the window below the header.
   * @param {HTMLElement} parts.tools A place in the header for up to two icon buttons.
   * @param {Scope} parts.scope Closes when the player leaves the screen.
   * @param {import("./text.js").Translate} parts.t
   * @param {(path: string, options?: {replace?: boolean}) => void} parts.navigate
   */
  constructor({ name, root, tools, scope, t, navigate }) {
    this.name = name;
    this.root = root;
    this.tools = tools;
    this.scope = scope;
    this.t = t;
    this.navigate = navigate;
    this.query = new URLSearchParams(location.search);
    this.solo = backend.solo;
  }

  /**
   * Take a seat. The shell shows loading, reconnecting and refusals.
   * @param {Pick<LinkHandlers, "onView" | "onEvent" | "onBinary" | "onState"> & JoinOptions} options
   */
  join({ room = "", scope: parent = this.scope, onEnded, onState, ...handlers }) {
    const scope = parent.child();
    const status = new LinkStatus(scope, this.root, this.t, () => link.reopen());
    status.show("connecting");
    /** @type {Link} */
    const link = new Link(
      scope,
      { game: this.name, room },
      {
        ...handlers,
        onRefused: (refusal) => this.refuse(refusal),
        onNotice: (text) => toast(this.scope, text, NOTICE_MS),
        onState(state, why) {
          if (state === "ended" && why && onEnded?.(why)) scope.close();
          else status.show(state, why);
          onState?.(state, why);
        },
      },
    );
    return link;
  }

  /**
   * Ask `Game.run_errand`. Gives the events it told, or throws `ApiError`.
   * @param {{type: string} & Record<string, unknown>} errand
   * @returns {Promise<any[]>}
   */
  errand(errand) {
    return api(this.scope, `games/${this.name}/errands`, errand);
  }

  /**
   * The player's finished games, newest first.
   * @returns {Promise<{id: string, atMs: number, summary: any}[]>}
   */
  async history() {
    return (await api(this.scope, `games/${this.name}/history`)).games;
  }

  /** @param {string} id */
  archive(id) {
    return api(this.scope, `games/${this.name}/archives/${encodeURIComponent(id)}`);
  }

  /** @param {string} text */
  toast(text) {
    toast(this.scope, text);
  }

  /**
   * Tell the player why something failed.
   * @param {Refusal} refusal Or an `ApiError`.
   */
  refuse(refusal) {
    this.toast(explain(this.t, refusal));
  }
}
