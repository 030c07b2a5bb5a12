/** One line that says what is happening, and holds an offer while it waits for an answer. */

import { el, fill } from "../../shell/dom.js";
import { announce } from "../../shell/toast.js";
import { drawing } from "../art.js";
import { colourOf, pointName } from "../model.js";
import { sounds } from "../sounds.js";
import { nameOf, verdict } from "../words.js";

export class StatusLine {
  element = el("div", { class: "status" });
  #drawnAs = "";
  #session;

  /** @param {import("../session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {boolean} isPreviewing
   * @param {import("../model.js").Point | null} hint
   */
  draw(isPreviewing, hint) {
    const { game, room, ownStone, mayMove, turn, t } = this.#session;
    const offer = turn ? room?.offer : null;
    const isAsked = !!offer && !!ownStone && offer.by !== ownStone;
    const text = this.#describe(isPreviewing, hint);
    const count = room?.spectators ?? 0;
    const isExact = !!game?.exactlyFive;
    const drawnAs = JSON.stringify([text, isAsked, count, isExact]);
    if (drawnAs === this.#drawnAs) return;
    this.#drawnAs = drawnAs;
    this.element.classList.toggle("urgent", mayMove || isAsked);
    this.element.classList.toggle("asking", isAsked);
    const audience = {
      class: "audience",
      role: "img",
      "aria-label": t("table.watching", { count }),
    };
    fill(
      this.element,
      el("p", {}, text),
      isAsked && [this.#answer(offer.kind, true), this.#answer(offer.kind, false)],
      !isAsked && isExact && el("small", { class: "rule" }, t("rule.exact")),
      !isAsked && count > 0 && el("span", audience, drawing("eye"), count),
    );
    if (!isAsked) return;
    announce(text);
    sounds.hint();
  }

  /**
   * @param {boolean} isPreviewing
   * @param {import("../model.js").Point | null} hint
   */
  #describe(isPreviewing, hint) {
    const { game, room, turn, ownStone, mayMove, t } = this.#session;
    if (!game) return t(ownStone ? "table.notBegun" : "table.spectating");
    if (game.result) return verdict(t, game, game.result, ownStone).title;
    if (room?.offer) {
      const { kind, by } = room.offer;
      // By colour: a long name beside the two buttons would push the board from under a finger.
      return t(`offer.${kind}.${by === ownStone ? "sent" : "made"}`, { colour: t(colourOf(by)) });
    }
    if (isPreviewing) return t("table.tapAgain");
    if (hint) return t("table.hinted", { point: pointName(hint, game.size) });
    if (mayMove && ownStone) return t(game.moves.length < 2 ? "table.firstMove" : "table.yourMove");
    const name = turn ? nameOf(t, game, turn) : "";
    return t(turn && this.#session.side(turn)?.level ? "table.thinking" : "table.toMove", { name });
  }

  /**
   * @param {string} offer
   * @param {boolean} accept
   */
  #answer(offer, accept) {
    const onclick = () => this.#session.sendForPosition("Answer", { offer, accept });
    const attributes = {
      type: "button",
      class: `button small ${accept ? "primary" : ""}`,
      onclick,
    };
    return el("button", attributes, this.#session.t(accept ? "offer.accept" : "offer.decline"));
  }
}
