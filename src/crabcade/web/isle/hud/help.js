/** @import {Screen} from "../../shell/screen.js" */
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";

const TIPS = ["tap", "quests", "company", "falling"];

/** @param {Screen} screen */
export function openHelp({ scope, t, solo }) {
  const keys = [
    ["W A S D", "keys.walk"],
    [t("space"), "keys.attack"],
    ["1 2 3 4", "keys.skills"],
    ["E", "keys.hand"],
    ["G", "go_hint"],
    ["B", "bag"],
    ["J", "journal"],
    ...(solo ? [] : [["Enter", "chat"]]),
  ].flatMap(([key, text]) => [el("dt", {}, el("kbd", {}, key)), el("dd", {}, t(text))]);
  const tips = TIPS.filter((tip) => !solo || tip !== "company").map((tip) =>
    el("li", {}, t(`tip.${tip}`)),
  );
  openDialog(scope, {
    title: t("help"),
    className: "isle-dialog",
    body: [el("ul", { class: "isle-tips" }, tips), el("dl", { class: "isle-keys" }, keys)],
  });
}
