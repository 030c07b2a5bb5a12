/** Stepping through a finished game, with the engine's chart and the move that lost it. */

import { ApiError } from "../../shell/api.js";
import { el, fill, isGameKey, setText, update } from "../../shell/dom.js";
import { explain } from "../../shell/text.js";
import { announce } from "../../shell/toast.js";
import { drawing, labelledButton } from "../art.js";
import { MoveList } from "../board/move-list.js";
import { numbersButton } from "../board/numbers.js";
import { BoardView } from "../board/view.js";
import { colourOf, otherStone, pointName, stoneOfMove } from "../model.js";
import { showDeadEnd } from "../notice.js";
import { isView } from "../session.js";
import { sounds } from "../sounds.js";
import { describeMove, verdict, versus } from "../words.js";
import { Chart } from "./chart.js";
import { IMPORTED, importedRecord, openExport } from "./records.js";

/**
 * @typedef {import("../model.js").Point} Point
 * @typedef {import("../model.js").GameRecord} GameRecord
 * @typedef {import("../session.js").Session} Session
 * @typedef {import("../../shell/scope.js").Scope} Scope
 * @typedef {{number: number, played: Point, better: Point, line: Point[]}} Mistake
 */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
const LONGEST_VARIATION = 9;
const STEPS = { first: -Infinity, back: -1, forward: 1, last: Infinity };

/**
 * @param {Session} session
 * @param {Scope} scope
 * @param {import("../home.js").Go} go
 * @param {string} id
 */
export async function showReview(session, scope, go, id) {
  const { screen } = session;
  try {
    const record = id === IMPORTED ? importedRecord() : (await screen.archive(id)).game;
    if (!record) throw new ApiError("not_found");
    if (!scope.closed) new Review(session, scope, record).open(go);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!scope.closed) showDeadEnd(screen, error);
  }
}

class Review {
  /** @type {{chances: (number | null)[], mistake: Mistake | null}} */
  #report = { chances: [], mistake: null };
  #progress = 0;
  /** @type {import("../../shell/link.js").Refusal | null} */
  #refusal = null;
  #showsBetter = false;
  #ticket = Math.random().toString(36).slice(2);
  #board = new BoardView();
  #caption = el("p", { class: "caption" });
  #finding = el("p");
  #betterButton = el("button", { type: "button", class: "button small primary", hidden: true });

  /**
   * @param {Session} session
   * @param {Scope} scope
   * @param {GameRecord} record
   */
  constructor(session, scope, record) {
    this.session = session;
    this.scope = scope;
    this.record = record;
    this.shown = record.moves.length;
    this.chart = new Chart(session.t, this.shown, (number) => this.#goTo(number));
    this.moveList = new MoveList(session.t, (number) => this.#goTo(number));
  }

  /** @param {import("../home.js").Go} go */
  open(go) {
    const { session, scope, record } = this;
    const { t } = session;
    const ending = record.result && verdict(t, record, record.result, null);
    const subtitle = ending ? `${ending.title} · ${ending.how}` : t("review.unfinished");
    const stepButtons = Object.entries(STEPS).map(([name, step]) => {
      const attributes = { type: "button", class: "tool", "aria-label": t(`review.${name}`) };
      return el("button", { ...attributes, onclick: () => this.#step(step) }, drawing(name));
    });
    const tools = [
      labelledButton("menu", t("action.menu"), () => go(""), "tool"),
      ...stepButtons,
      numbersButton(t, this.#board),
      labelledButton(
        "export",
        t("action.export"),
        () => openExport(session, scope, record),
        "tool",
      ),
    ];
    fill(
      session.screen.root,
      el(
        "div",
        { class: "table review" },
        el("header", {}, el("h2", {}, versus(t, record)), el("p", { class: "muted" }, subtitle)),
        this.#board.element,
        el("div", { class: "analysis" }, this.#caption, this.chart.element),
        el("div", { class: "finding" }, this.#finding, this.#betterButton),
        this.moveList.element,
        el("div", { class: "actions" }, tools),
      ),
    );
    scope.on(this.#betterButton, "click", () => this.#toggleBetter());
    scope.on(document, "keydown", (event) => {
      if (isGameKey(event) && event.key in KEY_STEPS) this.#step(KEY_STEPS[event.key]);
    });
    session.listen(scope, (change) => this.#hear(change));
    scope.defer(() => session.link.send({ type: "StopAnalysis" }, { quiet: true }));
    this.#analyse();
    this.#draw();
  }

  async #analyse() {
    const { moves, size, exactlyFive } = this.record;
    const intent = { type: "Analyse", ticket: this.#ticket, moves, size, exactlyFive };
    this.#refusal = await this.session.link.send(intent, { quiet: true });
    this.#draw();
  }

  /** @param {import("../session.js").Change} change */
  #hear(change) {
    if (isView(change) && this.#progress < 1) this.#analyse();
    if (change.type !== "Analysed" || change.ticket !== this.#ticket) return;
    [this.#report, this.#progress] = [change.report, change.done / change.total];
    this.chart.plot(this.#report.chances, this.#mistake?.number);
    this.#draw();
    if (this.#progress === 1) announce(this.#describeFinding());
  }

  /** Until the analysis is complete, the verdict could still change. */
  get #mistake() {
    return this.#progress === 1 ? this.#report.mistake : null;
  }

  /** @param {number} step */
  #step(step) {
    this.#goTo(this.shown + step);
    announce(this.#describePosition());
  }

  /** @param {number} number */
  #goTo(number) {
    const shown = Math.min(Math.max(number, 0), this.record.moves.length);
    if (shown === this.shown + 1) sounds.stone(shown % 2 === 0);
    [this.shown, this.#showsBetter] = [shown, false];
    this.#draw();
  }

  #toggleBetter() {
    if (!this.#mistake) return;
    this.#showsBetter = !this.#showsBetter;
    this.shown = this.#mistake.number - (this.#showsBetter ? 1 : 0);
    sounds.hint();
    this.#draw();
  }

  #draw() {
    const { size, moves, result } = this.record;
    const { t, look } = this.session;
    const [mistake, better] = [this.#mistake, this.#showsBetter ? this.#mistake : null];
    this.#board.show({
      size,
      look,
      moves: moves.slice(0, this.shown),
      line: this.shown === moves.length ? result?.line : [],
      mistake: better || this.shown === mistake?.number ? mistake?.played : null,
      hint: better?.better,
      variation: better?.line.slice(0, LONGEST_VARIATION),
    });
    this.moveList.show(moves, size, this.shown);
    this.chart.point(this.shown, this.#describePosition());
    setText(this.#caption, this.#describePosition());
    setText(this.#finding, this.#describeFinding());
    setText(this.#betterButton, t(better ? "review.showPlayed" : "review.showBetter"));
    update(this.#betterButton, { hidden: !mistake });
  }

  #describePosition() {
    const { t } = this.session;
    const chance = this.#report.chances[this.shown];
    const move = this.shown ? describeMove(t, this.record, this.shown) : t("review.start");
    if (chance == null) return move;
    return `${move} · ${t("review.chance", { percent: Math.round(chance * 100) })}`;
  }

  #describeFinding() {
    const [{ t }, { size, result }, mistake] = [this.session, this.record, this.#mistake];
    if (this.#refusal) return explain(t, this.#refusal);
    if (this.#progress < 1)
      return t("review.working", { percent: Math.floor(this.#progress * 100) });
    if (!mistake) return t("review.noMistake");
    const stone = stoneOfMove(mistake.number - 1);
    // The side that stood worse may still have drawn, or won on time.
    return t(result?.winner === otherStone(stone) ? "review.mistake" : "review.slip", {
      number: mistake.number,
      colour: t(colourOf(stone)),
      played: pointName(mistake.played, size),
      better: pointName(mistake.better, size),
    });
  }
}
