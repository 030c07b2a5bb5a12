/** The player's name in the header, and the menu that it opens. */

import { api } from "../api.js";
import { backend } from "../backend.js";
import { confirmDialog, openDialog } from "../dialog.js";
import { el, setText } from "../dom.js";
import { icon } from "../icons.js";
import { playerName } from "../player-name.js";
import { screenName, site, siteUrl } from "../site.js";
import { shellText } from "../text.js";
import { button, orToast } from "./controls.js";
import { isAdmin, me, rename } from "./identity.js";
import { nameForm } from "./name-form.js";
import { signInButtons } from "./sign-in.js";

/** @typedef {import("../scope.js").Scope} Scope */

/**
 * @param {Scope} scope
 * @param {() => void} refresh Mounts the current screen afresh.
 */
export function accountButton(scope, refresh) {
  const player = me();
  if (!player) return null;
  const name = el("bdi", {}, player.name);
  const onRenamed = () => {
    setText(name, me()?.name ?? "");
    // A game hears of the new name through its link, and must not be interrupted.
    if (!site.games.includes(screenName(new URL(location.href)) ?? "")) refresh();
  };
  const label = el("span", { class: "visually-hidden" }, shellText("account.title"));
  const attributes = { type: "button", class: "account-button", "aria-haspopup": "dialog" };
  const onclick = () => openMenu(scope, onRenamed);
  const picture = icon(player.member ? "member" : "person");
  return el("button", { ...attributes, onclick }, picture, label, name);
}

/**
 * @param {Scope} scope
 * @param {() => void} onRenamed
 */
function openMenu(scope, onRenamed) {
  const player = me();
  if (!player) return;
  /** @param {string} name */
  const saveName = async (name) => {
    await rename(scope, name);
    menu.close();
    onRenamed();
  };
  /** @param {string} screen */
  const link = (screen) =>
    el("a", { class: "button", href: siteUrl(screen) }, shellText(`${screen}.title`));
  const standing = player.member ? "account.member" : "account.guest";
  const menu = openDialog(scope, {
    title: shellText("account.title"),
    body: [
      el("h3", { class: "row" }, playerName(player)),
      !backend.solo && el("p", { class: "muted" }, shellText(standing)),
      !player.member && nameForm(player.name, saveName),
      signInButtons(scope),
      el(
        "div",
        { class: "row" },
        link("profile"),
        isAdmin() && link("admin"),
        !backend.solo && button(shellText("account.logOut"), () => logOut(scope)),
      ),
    ],
  });
}

/** @param {Scope} scope */
async function logOut(scope) {
  const warning = {
    title: shellText("account.logOutGuest"),
    body: el("p", {}, shellText("account.logOutLoses")),
    confirm: shellText("account.logOutAnyway"),
    danger: true,
  };
  if (!me()?.member && !(await confirmDialog(scope, warning))) return;
  await orToast(scope, api(scope, "session", undefined, "DELETE"));
  location.assign(siteUrl(""));
}
