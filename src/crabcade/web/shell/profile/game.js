/** One game on the profile: its picture, the player's figures and their ranks. */

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { openLeaderboard } from "../leaderboard.js";
import { siteUrl } from "../site.js";

/**
 * @typedef {import("../cards.js").Card} Card
 * @typedef {{board: string, entry: import("../cards.js").Entry, total: number}} Rank
 */

/**
 * @param {import("../screen.js").Screen} screen
 * @param {Card} card
 * @param {unknown} summary
 * @param {Rank[]} [ranks]
 */
export function gamePanel({ scope, t }, card, summary, ranks = []) {
  const places = ranks.map(({ board, entry, total }) =>
    el(
      "button",
      { type: "button", class: "place", onclick: () => openLeaderboard(scope, card.game, [board]) },
      icon("trophy"),
      el("span", {}, card.t(`board.${board}`)),
      el("b", {}, t("profile.rank", { rank: entry.rank, total })),
    ),
  );
  const play = { class: `button ${summary ? "" : "primary"}`, href: siteUrl(card.game) };
  return el(
    "section",
    { class: "panel game", "aria-label": card.t("title") },
    el("div", { class: "art", "aria-hidden": true }, card.art()),
    el("h2", {}, card.t("title")),
    summary ? figureList(card, summary) : el("p", { class: "muted" }, t("profile.notPlayed")),
    places,
    el("a", play, icon("play"), t("lobby.play")),
  );
}

/**
 * @param {Card | undefined} card Missing for a game that is switched off.
 * @param {unknown} summary
 */
export function figureList(card, summary) {
  const figures = (summary ? card?.figures?.(summary, card.t) : null) ?? [];
  return el(
    "dl",
    { class: "figures" },
    figures.map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value))),
  );
}
