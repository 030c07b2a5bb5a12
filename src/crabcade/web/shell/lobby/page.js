/** The lobby: the games, today's challenge, the leaders and who is playing now. */

import { me } from "../account/identity.js";
import { api } from "../api.js";
import { loadCard } from "../cards.js";
import { el, fill, setText } from "../dom.js";
import { icon } from "../icons.js";
import { fetchStandings, standingsList } from "../leaderboard.js";
import { offlineNotice } from "../offline/notice.js";
import { playerName } from "../player-name.js";
import { site, siteUrl } from "../site.js";
import { cabinet } from "./cabinet.js";
import { shore } from "./shore.js";

/**
 * @typedef {import("../cards.js").Card} Card
 * @typedef {import("../screen.js").Screen} Screen
 *
 * @typedef {object} Overview
 * @property {Record<string, import("./cabinet.js").Activity>} games
 * @property {number} playing
 * @property {{player: import("../link.js").Player, game: string}[]} players
 * @property {string | null} notice
 */

const REFRESH_MS = 10_000;

/** @param {Screen} screen */
export async function mount(screen) {
  const { root, scope, solo, t } = screen;
  const cards = await Promise.all(site.games.map(loadCard));
  const cabinets = cards.map((card) => cabinet(screen, card));
  const notice = el("p", { class: "notice panel", role: "status", hidden: true });
  const crowd = el("div");
  const online = el("section", { class: "panel" }, heading("person", t("lobby.online")), crowd);
  const challenges = solo ? [] : cards.map((card) => challenge(screen, card));
  fill(
    root,
    shore(
      el("h2", {}, t("lobby.greeting", { name: me()?.name ?? "" })),
      el("p", {}, t("lobby.pitch")),
    ),
    el(
      "div",
      { class: "floor" },
      notice,
      el(
        "ul",
        { class: "cabinets", "aria-label": t("lobby.games") },
        cabinets.map(({ element }) => element),
      ),
      !solo && el("div", { class: "boards" }, challenges, online),
      offlineNotice(scope),
    ),
  );
  if (solo) return;

  async function refresh() {
    /** @type {Overview | undefined} */
    const overview = await api(scope, "lobby").catch(() => undefined);
    const text = overview ? overview.notice : t("refusal.disconnected");
    notice.hidden = !text;
    setText(notice, text ?? "");
    if (!overview) return;
    for (const [index, { game }] of cards.entries()) cabinets[index].show(overview.games[game]);
    fill(crowd, whoIsPlaying(screen, overview, cards));
  }
  scope.every(REFRESH_MS, () => document.hidden || refresh());
  await refresh();
}

/**
 * @param {import("../icons.js").IconName} picture
 * @param {string} text
 */
function heading(picture, text) {
  return el("h2", {}, icon(picture), text);
}

/**
 * @param {Screen} screen
 * @param {Card} card
 */
function challenge({ scope, t }, card) {
  if (!card.challenge) return null;
  const leaders = el("div");
  fetchStandings(scope, card.challenge.board, { limit: "3" }).then(
    (standings) => {
      // Replays of a challenge stay hidden while it is open.
      const hide = (/** @type {import("../cards.js").Entry} */ row) => ({ ...row, archive: null });
      const { top, you } = standings;
      fill(
        leaders,
        standingsList(card, { top: top.map(hide), around: you ? [hide(you)] : [], you }),
      );
    },
    () => leaders.remove(),
  );
  return el(
    "section",
    { class: "panel challenge" },
    heading("calendar", `${t("lobby.challenge")} · ${card.t("title")}`),
    el("p", { class: "muted" }, t("lobby.challengeRule")),
    leaders,
    el("a", { class: "button", href: siteUrl(card.challenge.path) }, t("lobby.takeChallenge")),
  );
}

/**
 * @param {Screen} screen
 * @param {Overview} overview
 * @param {Card[]} cards
 */
function whoIsPlaying({ t }, { players, playing }, cards) {
  if (players.length === 0) return el("p", { class: "empty" }, t("lobby.nobody"));
  const titles = Object.fromEntries(cards.map((card) => [card.game, card.t("title")]));
  const more = playing - players.length;
  return el(
    "ul",
    { class: "crowd" },
    players.map(({ player, game }) =>
      el("li", {}, playerName(player), el("small", { class: "muted" }, titles[game])),
    ),
    more > 0 && el("li", {}, t("lobby.more", { count: more })),
  );
}
