/** The last step of signing in, when both the guest and the account have a save of some game. */

import { button, orToast } from "../account/controls.js";
import { api } from "../api.js";
import { el } from "../dom.js";
import { siteUrl } from "../site.js";
import { figureList } from "./game.js";

/**
 * @typedef {import("../cards.js").Card} Card
 * @typedef {import("../screen.js").Screen} Screen
 * @typedef {{game: string, guest: unknown, account: unknown}} Contest
 * @typedef {{account: import("../link.js").Player, contests: Contest[]}} PendingMerge
 */

/**
 * @param {Screen} screen
 * @param {PendingMerge} merge
 * @param {Card[]} cards
 */
export function mergePanel(screen, { account, contests }, cards) {
  const { scope, t } = screen;
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const keep = Object.fromEntries(new FormData(form));
    await orToast(scope, api(scope, "me/merge", { keep }));
    location.replace(siteUrl("profile"));
  }
  async function cancel() {
    await orToast(scope, api(scope, "me/merge", undefined, "DELETE"));
    screen.navigate("profile", { replace: true });
  }
  /** @type {HTMLFormElement} */
  const form = el(
    "form",
    { class: "panel box merge-choice", onsubmit },
    el("h2", {}, t("merging.title", { name: account.name })),
    el("p", {}, t("merging.about")),
    contests.map((contest) => contestField(screen, contest, cards)),
    el(
      "div",
      { class: "row" },
      el("button", { class: "button primary" }, t("merging.confirm")),
      button(t("merging.cancel"), cancel),
    ),
  );
  return form;
}

/**
 * Nothing is chosen beforehand, as the other save is lost.
 * @param {Screen} screen
 * @param {Contest} contest
 * @param {Card[]} cards
 */
function contestField({ t }, contest, cards) {
  const card = cards.find((each) => each.game === contest.game);
  const options = /** @type {const} */ (["guest", "account"]).map((side) => {
    const radio = el("input", { type: "radio", name: contest.game, value: side, required: true });
    const label = el("label", {}, radio, t(`merging.${side}`));
    return el("div", { class: "option" }, label, figureList(card, contest[side]));
  });
  return el("fieldset", {}, el("legend", {}, card?.t("title") ?? contest.game), options);
}
