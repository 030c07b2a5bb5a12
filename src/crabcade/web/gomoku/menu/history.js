/** The player's finished games. */

import { ApiError } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { el, fill } from "../../shell/dom.js";
import { explain, formatDate } from "../../shell/text.js";
import { character, drawing } from "../art.js";
import { BLACK, otherStone, WHITE } from "../model.js";
import { nameOf, verdict, versus } from "../words.js";

/** @typedef {import("../session.js").Session} Session */

/**
 * @param {Session} session
 * @param {import("../../shell/scope.js").Scope} scope
 * @param {import("../home.js").Go} go
 */
export async function openHistory(session, scope, go) {
  const { t, screen } = session;
  /** @param {string} text */
  const note = (text) => el("p", { class: "empty" }, text);
  const list = el("div", { class: "past-games" }, note(t("history.loading")));
  openDialog(scope, { title: t("history.title"), body: list, className: "gomoku-history" });
  try {
    const games = await screen.history();
    const rows = games.map((game) => row(session, game, () => go(`review=${game.id}`)));
    fill(list, rows.length > 0 ? rows : note(t("history.empty")));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    fill(list, note(explain(t, error)));
  }
}

/**
 * @param {Session} session
 * @param {{atMs: number, summary: any}} game
 * @param {() => void} onclick
 */
function row({ t, you }, { atMs, summary }, onclick) {
  const { black, white, mode, result, moveCount } = summary;
  const level = black.level ?? white.level;
  const isBlack = black.player === you || white.level;
  const isWhite = white.player === you || black.level;
  const own = mode === "shared" ? null : (isBlack && BLACK) || (isWhite && WHITE) || null;
  const hasWon = own !== null && result.winner === own;
  const picture = level
    ? character(level, hasWon ? "sad" : "happy")
    : drawing(mode === "friend" ? "invite" : mode);
  return el(
    "button",
    { type: "button", class: hasWon ? "won" : "", onclick },
    picture,
    el(
      "strong",
      {},
      own
        ? t("history.against", { name: nameOf(t, summary, otherStone(own)) })
        : versus(t, summary),
    ),
    el(
      "b",
      {},
      own && result.winner
        ? t(hasWon ? "history.won" : "history.lost")
        : verdict(t, summary, result, own).title,
    ),
    el("small", {}, `${formatDate(atMs)} · ${t("history.moves", { count: moveCount })}`),
  );
}
