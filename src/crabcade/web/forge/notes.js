/** The help, and the note that welcomes a player back. */

import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { amount } from "./amounts.js";
import { ICONS } from "./art/icons.js";
import { picture } from "./art/sprites.js";

// Anything shorter is a reload or a lost connection, and should not interrupt.
const WORTH_A_DIALOG_MS = 5 * 60_000;
const NOTE_MS = 6000;

/** @param {import("./page.js").Game} game */
function awayTerms({ tables }) {
  const { share, maxHours } = tables.rules.away;
  return { percent: Math.round(share * 100), hours: maxHours };
}

/**
 * @param {import("./page.js").Game} game
 * @param {{awayMs: number, ingots: string}} absence
 */
export function welcomeBack(game, absence) {
  const { notation, scope, t } = game;
  const ingots = notation.gain(amount(absence.ingots));
  const time = notation.duration(Math.floor(absence.awayMs / 1000));
  if (absence.awayMs < WORTH_A_DIALOG_MS) return toast(scope, t("back.brief", { ingots }), NOTE_MS);
  openDialog(scope, {
    title: t("back.title"),
    className: "forge-back",
    body: [
      el("p", {}, t("back.away", { time })),
      el("p", { class: "forge-haul" }, picture(ICONS.ingot), `+${ingots}`),
      el("p", { class: "muted" }, t("help.away", awayTerms(game))),
    ],
    actions: [{ label: t("back.button"), kind: "primary" }],
  });
}

/** @param {import("./page.js").Game} game */
export function openHelp(game) {
  const { notation, scope, t, tables } = game;
  const values = {
    ...awayTerms(game),
    ingots: notation.price(amount(tables.rules.embers.firstAt)),
  };
  const topics = { strike: ICONS.hammer, buy: ICONS.gear, reforge: ICONS.ember, away: ICONS.moon };
  const keys = {
    strike: [t("key.space"), "F"],
    buy: ["1 – 9", "0", "-", "="],
    upgrade: ["Shift + 1 – 9 …"],
    lot: ["B"],
    reforge: ["R"],
  };
  const lines = Object.entries(topics).map(([topic, drawing]) =>
    el("p", {}, picture(drawing, { level: 2 }), t(`help.${topic}`, values)),
  );
  const bindings = Object.entries(keys).flatMap(([action, caps]) => [
    el("dt", {}, t(`key.${action}`)),
    el("dd", {}, ...caps.map((cap) => el("kbd", {}, cap))),
  ]);
  const body = [...lines, el("dl", {}, bindings)];
  openDialog(scope, { title: t("help.title"), className: "forge-help", body });
}
