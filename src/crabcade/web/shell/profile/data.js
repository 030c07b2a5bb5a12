/** Downloading one's data, and deleting one's account. */

import { button, orToast } from "../account/controls.js";
import { api } from "../api.js";
import { confirmDialog } from "../dialog.js";
import { download, el } from "../dom.js";
import { icon } from "../icons.js";
import { siteUrl } from "../site.js";

/** @param {import("../screen.js").Screen} screen */
export function dataPanel({ scope, t }) {
  async function save() {
    const data = await orToast(scope, api(scope, "me/data"));
    download("crabcade-data.json", JSON.stringify(data, null, 1));
  }
  async function erase() {
    const body = el("p", {}, t("profile.deleteLoses"));
    const question = { title: t("profile.deleteTitle"), body, confirm: t("profile.deleteConfirm") };
    if (!(await confirmDialog(scope, { ...question, danger: true }))) return;
    await orToast(scope, api(scope, "me", undefined, "DELETE"));
    location.assign(siteUrl(""));
  }
  return el(
    "section",
    { class: "panel box" },
    el("h2", {}, t("profile.data")),
    el("p", { class: "muted" }, t("profile.dataAbout")),
    el(
      "div",
      { class: "row" },
      button([icon("download"), t("profile.download")], save),
      button(t("profile.delete"), erase, "warning"),
    ),
  );
}
