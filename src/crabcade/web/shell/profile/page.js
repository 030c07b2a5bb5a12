/** The player's progress in every game, and what they can do with their account. */

import { signInButtons } from "../account/sign-in.js";
import { ApiError, api } from "../api.js";
import { loadCard } from "../cards.js";
import { el, fill } from "../dom.js";
import { mascot } from "../mascot.js";
import { playerName } from "../player-name.js";
import { site, siteUrl } from "../site.js";
import { messageCover } from "../status.js";
import { explain } from "../text.js";
import { dataPanel } from "./data.js";
import { gamePanel } from "./game.js";
import { mergePanel } from "./merge.js";

/**
 * @typedef {import("../screen.js").Screen} Screen
 *
 * @typedef {object} Profile
 * @property {import("../link.js").Player} player
 * @property {Record<string, unknown>} games Each game's own summary, or null.
 * @property {Record<string, import("./game.js").Rank[]>} [ranks]
 * @property {import("./merge.js").PendingMerge | null} [merge]
 */

/** @param {Screen} screen */
export async function mount(screen) {
  const { root, scope, t } = screen;
  try {
    /** @type {[Profile, import("../cards.js").Card[]]} */
    const [profile, cards] = await Promise.all([
      api(scope, "profile"),
      Promise.all(site.games.map(loadCard)),
    ]);
    const failure = screen.query.get("failed");
    const parts = profile.merge
      ? [mergePanel(screen, profile.merge, cards)]
      : [failure && failurePanel(screen, failure), ...overview(screen, profile, cards)];
    fill(root, el("div", { class: "sheet" }, parts));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const retry = { label: t("retry"), onclick: () => location.reload() };
    fill(root, messageCover(explain(t, error), retry));
  }
}

/**
 * @param {Screen} screen
 * @param {Profile} profile
 * @param {import("../cards.js").Card[]} cards
 */
function overview(screen, { player, games, ranks }, cards) {
  const { scope, solo, t } = screen;
  const standing = solo ? "profile.solo" : player.member ? "account.member" : "account.guest";
  const name = el("h2", {}, playerName(player));
  const panels = cards.map((card) => gamePanel(screen, card, games[card.game], ranks?.[card.game]));
  const logins = signInButtons(scope);
  return [
    el(
      "div",
      { class: "portrait" },
      mascot(),
      el("div", {}, name, el("p", { class: "muted" }, t(standing))),
    ),
    el("div", { class: "games" }, panels),
    !solo &&
      el(
        "div",
        { class: "pair" },
        logins && el("section", { class: "panel box" }, el("h2", {}, t("account.title")), logins),
        dataPanel(screen),
      ),
  ];
}

/**
 * @param {Screen} screen
 * @param {string} code Why signing in failed.
 */
function failurePanel({ scope, t }, code) {
  // The address is anybody's to write, so only a text of ours is ever shown.
  const isKnown = t(`refusal.${code}`) !== `refusal.${code}`;
  return el(
    "section",
    { class: "panel box failure", role: "alert" },
    el("h2", {}, t("profile.failed")),
    el("p", {}, t(`refusal.${isKnown ? code : "provider_failed"}`)),
    el("p", { class: "muted" }, t("profile.unchanged")),
    signInButtons(scope),
    el("a", { class: "button", href: siteUrl("") }, t("lobby.back")),
  );
}
