/** Leaderboards: the top, and the rows around the player. */

import { api } from "./api.js";
import { loadCard } from "./cards.js";
import { choice } from "./choice.js";
import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { playerName } from "./player-name.js";
import { siteUrl } from "./site.js";
import { explain, formatNumber, shellText } from "./text.js";

/**
 * @typedef {import("./cards.js").Entry} Entry
 * @typedef {import("./cards.js").Card} Card
 * @typedef {import("./scope.js").Scope} Scope
 *
 * @typedef {object} Standings
 * @property {string} period
 * @property {string[]} periods
 * @property {string} edition
 * @property {string[]} editions The current one first.
 * @property {number} total
 * @property {Entry[]} top
 * @property {Entry[]} around The player's row and its neighbours.
 * @property {Entry | null} you
 */

/**
 * Throws `ApiError`.
 * @param {Scope} scope
 * @param {string} board
 * @param {{period?: string, edition?: string, limit?: string}} [filter]
 * @returns {Promise<Standings>}
 */
export function fetchStandings(scope, board, filter = {}) {
  return api(scope, `leaderboards/${board}?${new URLSearchParams(filter)}`);
}

/**
 * @param {Scope} scope
 * @param {string} game
 * @param {string[]} [boards] Titled by the game's texts `board.<id>`.
 */
export async function openLeaderboard(scope, game, boards = [game]) {
  const card = await loadCard(game);
  openDialog(scope, {
    title: shellText("leaderboard.title"),
    body(within) {
      const panel = el("div", { class: "leaderboard" });
      let shown = within.child();
      /** @type {(board: string, filter?: Record<string, string>) => Promise<void>} */
      const show = async (board, filter = {}) => {
        shown.close();
        shown = within.child();
        const refilter = (/** @type {{}} */ change) => show(board, { ...filter, ...change });
        const content = await fetchStandings(shown, board, filter).then(
          (standings) => [...filters(standings, refilter), standingsList(card, standings)],
          (error) => el("p", { class: "empty" }, explain(shellText, error)),
        );
        const focused = panel.contains(document.activeElement);
        fill(panel, content);
        if (focused) /** @type {HTMLElement | null} */ (panel.querySelector(":checked"))?.focus();
      };
      show(boards[0]);
      /** @type {[string, string][]} */
      const titles = boards.map((board) => [board, card.t(`board.${board}`)]);
      const tabs = choice(shellText("leaderboard.title"), titles, boards[0], show);
      const subject = el("p", { class: "muted" }, `${card.t("title")} · ${titles[0][1]}`);
      return [boards.length > 1 ? tabs : subject, panel];
    },
  });
}

/**
 * @param {Standings} standings
 * @param {(change: {period?: string, edition?: string}) => void} refilter
 */
function filters({ period, periods, edition, editions }, refilter) {
  /** @type {[string, string][]} */
  const spans = periods.map((each) => [each, shellText(`period.${each}`)]);
  const rules = editions.map((value, index) => {
    const text = shellText(index === 0 ? "edition.current" : "edition.earlier", { number: index });
    return el("option", { value, selected: value === edition }, text);
  });
  const select = el("select", { "aria-label": shellText("edition.label") }, rules);
  select.addEventListener("change", () => refilter({ edition: select.value }));
  return [
    spans.length > 1 &&
      choice(shellText("period.label"), spans, period, (value) => refilter({ period: value })),
    rules.length > 1 && select,
  ];
}

/**
 * @param {Card} card
 * @param {Pick<Standings, "top" | "around" | "you">} standings
 */
export function standingsList(card, { top, around, you }) {
  if (top.length === 0) return el("p", { class: "empty" }, shellText("leaderboard.empty"));
  const entries = [...top, ...around.filter((entry) => entry.rank > top.length)];
  return el(
    "ol",
    { class: "standings" },
    entries.map((entry, index) => {
      const attributes = {
        "data-rank": entry.rank,
        "aria-current": entry.player.id === you?.player.id ? "true" : null,
        class: index > 0 && entry.rank > entries[index - 1].rank + 1 ? "after-gap" : null,
      };
      return el("li", attributes, row(card, entry));
    }),
  );
}

/**
 * @param {Card} card
 * @param {Entry} entry
 */
function row(card, entry) {
  const watch = shellText("leaderboard.watch", { name: entry.player.name });
  const href = siteUrl(`${card.game}?replay=${encodeURIComponent(entry.archive ?? "")}`);
  return [
    el("span", { class: "rank" }, formatNumber(entry.rank)),
    playerName(entry.player),
    el("b", { class: "score" }, card.formatScore(entry)),
    entry.archive &&
      el("a", { class: "watch", href, "aria-label": watch, title: watch }, icon("play")),
  ];
}
