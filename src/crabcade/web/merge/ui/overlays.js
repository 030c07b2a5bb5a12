/** What covers the tank: the pause card, the result, and a word for newcomers. */

import { ApiError } from "../../shell/api.js";
import { el, setText } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { fetchStandings, openLeaderboard } from "../../shell/leaderboard.js";
import { siteUrl } from "../../shell/site.js";
import { formatNumber } from "../../shell/text.js";
import { portrait } from "../draw/sprites.js";

/**
 * @typedef {import("../../shell/screen.js").Screen} Screen
 * @typedef {import("../../shell/dom.js").Child} Child
 */

export const BOARDS = ["merge", "merge-daily", "merge-offline"];

/**
 * @param {string} className
 * @param {...(Child | Child[])} content
 */
export function overlay(className, ...content) {
  return el("div", { class: `overlay ${className}` }, el("div", { class: "panel" }, ...content));
}

/**
 * @param {import("../../shell/icons.js").IconName} picture
 * @param {string} label
 * @param {() => void} onclick
 */
export function mainButton(picture, label, onclick) {
  return el("button", { type: "button", class: "button primary", onclick }, icon(picture), label);
}

/**
 * @param {string} path
 * @param {string} label
 */
export function linkButton(path, label) {
  return el("a", { class: "button small", href: siteUrl(path) }, label);
}

/**
 * @param {Screen} screen
 * @param {string} mode
 */
export function otherMode({ solo, t }, mode) {
  if (solo) return null;
  return mode === "daily"
    ? linkButton("merge", t("mode.classic"))
    : linkButton("merge?daily", t("mode.daily"));
}

/**
 * @param {Screen} screen
 * @param {string} mode
 * @param {() => void} resume
 */
export function pauseCard(screen, mode, resume) {
  const { t } = screen;
  const heading = [portrait(3, "blink"), el("h2", {}, t("paused"))];
  return overlay(
    "paused",
    heading,
    mainButton("play", t("resume"), resume),
    otherMode(screen, mode),
  );
}

/**
 * @param {Screen} screen
 * @param {import("../messages.js").Finished} result
 * @param {{mode: string, topLevel: number, again: () => void}} game
 */
export function resultCard(screen, result, { mode, topLevel, again }) {
  const { t, scope, solo } = screen;
  const standing = el("p", { class: "standing" });
  if (result.board) showRank(screen, result, standing);
  else if (solo) setText(standing, t(result.queued ? "result.queued" : "result.local"));
  else if (mode === "daily") setText(standing, t("result.practice"));
  const boards = [...new Set([result.board ?? BOARDS[0], ...BOARDS])];
  const onclick = () => openLeaderboard(scope, "merge", boards);
  return overlay(
    "result",
    portrait(topLevel, result.isRecord ? "happy" : "calm"),
    el("h2", {}, t("result.title")),
    el("p", { class: "final-score" }, formatNumber(result.score)),
    result.isRecord
      ? el("p", { class: "record" }, t("result.record"))
      : el("p", { class: "muted" }, t("best", { score: formatNumber(result.best) })),
    standing,
    mainButton("restart", t("again"), again),
    el(
      "div",
      { class: "row" },
      result.archive && linkButton(`merge?replay=${result.archive}`, t("result.watch")),
      !solo &&
        el("button", { type: "button", class: "button small", onclick }, t("leaderboard.title")),
      otherMode(screen, mode),
    ),
  );
}

/**
 * @param {Screen} screen
 * @param {import("../messages.js").Finished} result
 * @param {HTMLElement} line
 */
async function showRank({ scope, t }, { board, edition }, line) {
  try {
    const { you, total } = await fetchStandings(scope, `${board}`, { edition, limit: "1" });
    if (!you) return;
    setText(line, t("result.rank", { rank: formatNumber(you.rank), total: formatNumber(total) }));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    setText(line, t("result.noRank"));
  }
}

/**
 * @param {Screen} screen
 * @param {import("../messages.js").PlayView} view
 */
export function firstHint({ t, solo }, { mode, ranked }) {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const sum = [portrait(1), "+", portrait(1), "=", portrait(2, "happy")];
  const daily = ranked ? "hint.daily" : "hint.practice";
  const terms = mode === "daily" ? daily : solo && (ranked ? "hint.ticket" : "result.local");
  return el(
    "div",
    { class: "hint panel" },
    el("div", { class: "sum", "aria-hidden": true }, sum),
    el("b", {}, t(isTouch ? "hint.touch" : "hint.mouse")),
    el("p", {}, t("hint.goal")),
    terms && el("p", { class: "terms" }, t(terms)),
  );
}
