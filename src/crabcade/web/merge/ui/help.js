/** The rules in brief, with this game's own numbers, and the collection. */

import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { otherMode } from "./overlays.js";

/**
 * @param {import("../../shell/screen.js").Screen} screen
 * @param {import("../messages.js").PlayView} view
 * @param {import("./collection.js").Collection} collection
 */
export function openHelp(screen, { scene, mode }, collection) {
  const { scope, t } = screen;
  const { combo, fever, claw, danger, ascensionBonus } = scene.rules.play;
  const topics = {
    merge: { seconds: danger.limitMs / 1000 },
    combo: { seconds: combo.windowMs / 1000, bonus: Math.round(combo.bonus * 100), cap: combo.cap },
    fever: { seconds: fever.durationMs / 1000, multiplier: fever.multiplier },
    rainbow: {},
    claw: { level: claw.fromLevel, count: claw.maxHeld },
    kings: { bonus: ascensionBonus },
    keys: {},
  };
  const rules = Object.entries(topics).flatMap(([topic, values]) => [
    el("dt", {}, t(`help.${topic}`)),
    el("dd", {}, t(`help.${topic}.text`, values)),
  ]);
  const body = [el("h3", {}, collection.title), collection.list(), el("dl", {}, rules)];
  openDialog(scope, {
    title: t("help"),
    className: "merge-help",
    body: [...body, otherMode(screen, mode)],
  });
}
