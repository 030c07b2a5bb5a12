/** The dialog in which an admin acts on one player. */

import { button, orToast } from "../account/controls.js";
import { me } from "../account/identity.js";
import { nameForm } from "../account/name-form.js";
import { confirmDialog, openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { playerName } from "../player-name.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {(kind: string, text: string) => Promise<void>} Act
 */

/**
 * @param {Desk} desk
 * @param {import("./desk.js").Account} account
 */
export function openPlayer(desk, account) {
  const { scope, t } = desk;
  /** @type {Act} */
  const act = async (kind, text) => {
    await desk.act(kind, account.id, text);
    dialog.close();
  };
  const reason = el("input", { maxlength: 200 });
  /** @param {string} kind */
  const toggle = (kind) => {
    const onclick = () => orToast(scope, act(kind, reason.value));
    return button(t(`admin.${kind}`), onclick, kind === "ban" ? "danger" : "");
  };
  const dialog = openDialog(scope, {
    title: t("admin.player", { id: String(account.id) }),
    className: "admin-player",
    body: [
      el("h3", { class: "row" }, playerName(account)),
      nameForm(account.name, (name) => act("rename", name)),
      scoreField(desk, act),
      el("label", { class: "field" }, el("span", {}, t("admin.reason")), reason),
      el(
        "div",
        { class: "row" },
        toggle(account.muted ? "unmute" : "mute"),
        account.id !== me()?.id && toggle(account.banned ? "unban" : "ban"),
      ),
    ],
  });
}

/**
 * @param {Desk} desk
 * @param {Act} act
 */
function scoreField({ cards, overview, scope, t }, act) {
  const options = cards.flatMap((card) =>
    (overview.boards[card.game] ?? []).map((value) =>
      el("option", { value }, `${card.t("title")} · ${card.t(`board.${value}`)}`),
    ),
  );
  const select = el("select", { "aria-label": t("leaderboard.title") }, options);
  async function remove() {
    const question = { title: t("admin.remove_score"), confirm: t("admin.remove"), danger: true };
    const body = [
      el("b", {}, select.selectedOptions[0]?.text),
      el("p", {}, t("admin.removeAbout")),
    ];
    if (await confirmDialog(scope, { ...question, body })) {
      await orToast(scope, act("remove_score", select.value));
    }
  }
  const row = el("div", { class: "row" }, select, button(t("admin.remove"), remove));
  return el("div", { class: "field" }, el("span", {}, t("admin.remove_score")), row);
}
