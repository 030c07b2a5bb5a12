/** One game's place in the lobby: its picture, who is in it, and its leaders. */

import { el, fill, setText } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { openLeaderboard, standingsList } from "../leaderboard.js";
import { siteUrl } from "../site.js";
import { pitch, play } from "../sound.js";

/** @typedef {{playing: number, leaders: import("../cards.js").Entry[]}} Activity */

/**
 * @param {import("../screen.js").Screen} screen
 * @param {import("../cards.js").Card} card
 */
export function cabinet({ scope, solo, t }, card) {
  const title = card.t("title");
  const playing = el("span", { class: "playing", hidden: true });
  const leaders = el("div", { class: "leaders" });
  const coin = () =>
    play([
      { hz: pitch(23), ms: 70 },
      { hz: pitch(28), ms: 220, atMs: 70 },
    ]);
  const showAll = () => openLeaderboard(scope, card.game, card.boards);
  const element = el(
    "li",
    { class: "cabinet panel" },
    el(
      "a",
      { href: siteUrl(card.game), onclick: coin },
      el("div", { class: "picture", "aria-hidden": true }, card.art()),
      playing,
      el("h2", {}, title),
      el("p", { class: "muted" }, card.t("tagline")),
      el("span", { class: "button primary" }, icon("play"), t("lobby.play")),
    ),
    !solo &&
      el(
        "div",
        { class: "leaders-head" },
        el("h3", {}, card.t(`board.${card.boards[0]}`)),
        iconButton("trophy", t("lobby.fullBoard", { game: title }), showAll),
      ),
    !solo && leaders,
  );
  let shown = "";
  /** @param {Activity} activity */
  const show = (activity) => {
    playing.hidden = activity.playing === 0;
    setText(playing, t("lobby.playing", { count: activity.playing }));
    // Redrawing unchanged rows would take the focus from a replay link.
    if (shown === JSON.stringify(activity.leaders)) return;
    shown = JSON.stringify(activity.leaders);
    fill(leaders, standingsList(card, { top: activity.leaders, around: [], you: null }));
  };
  return { element, show };
}
