/** The first screen: pick an opponent and play. */

import { confirmDialog } from "../../shell/dialog.js";
import { el, fill } from "../../shell/dom.js";
import { siteUrl } from "../../shell/site.js";
import { character, chest, drawing, labelledButton } from "../art.js";
import { swatch } from "../board/swatch.js";
import { LEVELS, WHITE } from "../model.js";
import { runningRoom } from "../online.js";
import { openImport } from "../review/records.js";
import { sounds } from "../sounds.js";
import { Wallet } from "../wallet.js";
import { versus } from "../words.js";
import { openHistory } from "./history.js";
import { gameOptions, optionFields } from "./options.js";
import { openInvite, openJoin } from "./rooms.js";
import { openShop } from "./shop.js";

/**
 * @typedef {import("../session.js").Session} Session
 * @typedef {import("../model.js").Level} Level
 * @typedef {import("../../shell/scope.js").Scope} Scope
 * @typedef {import("../home.js").Go} Go
 */

/** @type {import("../model.js").Point[]} */
const BLACK_WINS = [
  [3, 1],
  [2, 1],
  [4, 1],
  [4, 0],
  [5, 1],
  [5, 2],
  [6, 1],
  [7, 0],
  [7, 1],
];

/**
 * @param {Session} session
 * @param {Scope} scope
 * @param {Go} go
 */
export function showMenu(session, scope, go) {
  const { t, screen } = session;
  const picture = el("div", { class: "banner-board" });
  const drawPicture = () => fill(picture, swatch(session.look, [11, 3], BLACK_WINS));
  session.listen(scope, (change) => change.profile && drawPicture());
  drawPicture();
  /** @param {Level | null} level */
  const start = (level) => startGame(session, scope, go, level);
  const pitch = [el("h2", {}, t("menu.title")), el("p", {}, t("menu.rule"))];
  const opponents = LEVELS.map((level) => opponentButton(session, level, () => start(level)));
  fill(
    screen.root,
    el(
      "div",
      { class: "menu" },
      el("header", { class: "welcome panel" }, el("div", {}, pitch), picture),
      unfinishedGames(session, go),
      el(
        "section",
        {},
        el("header", {}, el("h2", {}, t("menu.computer")), new Wallet(session, scope).element),
        el("div", { class: "opponents" }, opponents),
      ),
      el(
        "section",
        {},
        el("h2", {}, t("menu.people")),
        el(
          "div",
          { class: "ways" },
          waysToPlay(session, scope, () => start(null)),
        ),
        screen.solo && el("p", { class: "muted" }, t("refusal.needs_server")),
      ),
      el("div", { class: "options" }, optionFields(t)),
      el(
        "div",
        { class: "row extras" },
        labelledButton("shop", t("shop.title"), () => openShop(session, scope)),
        labelledButton("history", t("history.title"), () => openHistory(session, scope, go)),
        labelledButton("import", t("import.title"), () => openImport(session, scope, go)),
      ),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Scope} scope
 * @param {Go} go
 * @param {Level | null} level
 */
async function startGame(session, scope, go, level) {
  const { game, turn, ownStone, t, link } = session;
  if (game && turn && game.moves.length > (ownStone === WHITE ? 1 : 0)) {
    const body = t(ownStone ? "restart.resigns" : "restart.discards");
    const question = { title: t("restart.title"), body, confirm: t("restart.confirm") };
    if (!(await confirmDialog(scope, question))) return;
  }
  sounds.begin();
  const refusal = await link.send({ type: "Start", level, ...gameOptions() });
  if (!refusal && !scope.closed) go("play");
}

/**
 * @param {Session} session
 * @param {Go} go
 */
function unfinishedGames({ game, turn, t, screen }, go) {
  const code = screen.solo ? "" : runningRoom();
  const className = "button primary resume";
  const href = siteUrl(`gomoku?room=${code}`);
  return [
    code !== "" && el("a", { class: className, href }, drawing("join"), t("menu.rejoin", { code })),
    game &&
      turn &&
      labelledButton(
        "forward",
        t("menu.resume", { game: versus(t, game) }),
        () => go("play"),
        className,
      ),
  ];
}

/**
 * @param {Session} session
 * @param {Level} level
 * @param {() => void} onclick
 */
function opponentButton({ t, tables, profile }, level, onclick) {
  const figure = character(level);
  const rank = LEVELS.indexOf(level) + 1;
  const count = profile.winsAgainst[level] ?? 0;
  const tier = tables.rewards.levelChests[level];
  const pips = LEVELS.map((_, index) => el("i", { class: index < rank ? "dot black" : "dot" }));
  return el(
    "button",
    {
      type: "button",
      class: "opponent panel",
      "data-level": level,
      onclick,
      onpointerenter: () => figure.setAttribute("data-state", level === "sprout" ? "happy" : "sly"),
      onpointerleave: () => figure.setAttribute("data-state", "idle"),
    },
    el(
      "span",
      { class: "face" },
      figure,
      count > 0 && el("span", { class: "wins" }, t("menu.wins", { count })),
      el("span", { class: "stake", title: t(`chest.${tier}`) }, chest(tier)),
    ),
    el(
      "strong",
      {},
      t(`level.${level}`),
      el("span", { role: "img", "aria-label": t("menu.strength", { rank }) }, pips),
    ),
    el("small", {}, t(`level.${level}.about`)),
  );
}

/**
 * @param {Session} session
 * @param {Scope} scope
 * @param {() => void} startShared
 */
function waysToPlay(session, scope, startShared) {
  const { t, screen, profile } = session;
  /** @type {(name: string, onclick: () => void, about?: string) => HTMLElement} */
  const way = (name, onclick, about = t(`menu.${name}.about`)) => {
    const words = [el("strong", {}, t(`menu.${name}`)), el("small", {}, about)];
    return el("button", { type: "button", class: "way panel", onclick }, drawing(name), words);
  };
  const shared = way("shared", startShared);
  if (screen.solo) return [shared];
  const rating =
    profile.rating && t("table.rating", { rating: `${Math.round(profile.rating.mean)}` });
  return [
    way("quick", () => screen.navigate("gomoku?room=quick"), rating ?? undefined),
    way("invite", () => openInvite(session, scope)),
    way("join", () => openJoin(session, scope)),
    shared,
  ];
}
