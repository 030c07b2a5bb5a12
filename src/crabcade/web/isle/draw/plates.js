/** What floats over a figure's head: its health, its name, a quest mark and its words. */

/** @import {Figure} from "../state/figure.js" */
/** @import {Stage} from "./stage.js" */
import { textOf } from "../hud/words.js";
import { distance } from "../state/tables.js";
import { FEET_PX } from "./figures.js";
import { DOT, INK, stamp } from "./picture.js";

/**
 * @typedef {{name: [text: string, colour: string], x: number, y: number, width: number,
 *   height: number, rank: number}} Label
 */

const MONSTER_NAMED_WITHIN_PX = 120;
const DROP_NAMED_WITHIN_PX = 140;

/**
 * @param {CanvasRenderingContext2D} context @param {Stage} stage @param {Figure[]} figures
 * @param {number} nowMs
 */
export function drawPlates(context, stage, figures, nowMs) {
  const { camera, gallery, lettering } = stage;
  /** @type {[string, number, number][]} */
  const speeches = [];
  /** @type {Label[]} */
  const labels = [];
  for (const figure of stage.thronged ? principals(stage, figures, nowMs) : figures) {
    if (figure.leftMs < Infinity) continue;
    const x = camera.snap(figure.x);
    const { width, height } = gallery.portrait(figure);
    let y = camera.snap(figure.y) + FEET_PX - height;
    if (figure.hp > 0 && figure.hp < figure.maxHp) {
      y -= 5 * DOT;
      drawHealth(context, figure, x, y, Math.max(14, Math.round(width / 6) * DOT));
    }
    const name = nameplate(stage, figure);
    if (name) {
      const size = lettering.measure(...name);
      labels.push({ name, x, y, ...size, rank: rankOf(stage, figure) });
      y -= size.height;
    }
    const mark = figure.kind === "npc" && questMark(stage, figure.key);
    const bob = stage.calm ? 0 : camera.snap(Math.sin(nowMs / 200) * 3);
    if (mark) stamp(context, gallery.icon(mark), x, y + bob);
    if (figure.speech.untilMs > nowMs) speeches.push([figure.speech.text, x, y]);
  }
  for (const { name, x, y } of legible(labels)) lettering.write(name[0], x, y, name[1]);
  for (const speech of speeches) lettering.speak(...speech);
}

/** Of two names that would be written across each other, only the first in rank. @param {Label[]} labels */
function legible(labels) {
  /** @type {Label[]} */
  const kept = [];
  for (const label of labels.sort((one, other) => one.rank - other.rank)) {
    const isCovered = kept.some(
      ({ x, y, width, height }) =>
        Math.abs(x - label.x) < (width + label.width) / 2 && Math.abs(y - label.y) < height * 0.7,
    );
    if (!isCovered) kept.push(label);
  }
  return kept;
}

/** The player knows their own name, so it gives way to any other. @param {Stage} stage @param {Figure} figure */
function rankOf({ world, hovered }, figure) {
  if (figure === world.hero) return 2;
  return figure === hovered || figure.kind === "npc" ? 0 : 1;
}

/** In a throng, plates would hide the people, so few keep theirs. @param {Stage} stage @param {Figure[]} figures @param {number} nowMs */
function principals({ world: { hero, target }, hovered }, figures, nowMs) {
  return figures.filter((figure) => {
    if (figure === hero || figure === target || figure === hovered) return true;
    return figure.kind === "npc" || figure.speech.untilMs >= nowMs;
  });
}

/**
 * Those in a fight have none, as the numbers need the room.
 * @param {Stage} stage @param {Figure} figure
 * @returns {[text: string, colour: string] | undefined}
 */
function nameplate({ world, gallery, hovered, t }, figure) {
  const { kind, level, quantity } = figure;
  const gap = figure === hovered || figure === world.target ? 0 : distance(world.hero, figure);
  if (kind === "hero") {
    if (figure !== world.hero) return [`${figure.name} · ${level}`, "#b4ecec"];
    return world.target?.kind === "monster" ? undefined : [figure.name, "#fff1a8"];
  }
  const name = textOf(gallery.rowOf(figure));
  if (kind === "npc") return [name, "#c6e57f"];
  if (kind === "drop") {
    const text = quantity > 1 ? `${name} ×${quantity}` : name;
    return gap < DROP_NAMED_WITHIN_PX ? [text, "#fffaf0"] : undefined;
  }
  if (figure === world.target || figure.hp < figure.maxHp) return undefined;
  if (gap > MONSTER_NAMED_WITHIN_PX) return undefined;
  return [t("named_level", { name, level }), level > world.hero.level + 1 ? "#ff9c88" : "#fffaf0"];
}

/** @param {Stage} stage @param {string} npc */
function questMark({ world }, npc) {
  const { quests } = world.tables;
  /** @param {string} wanted @param {"giver" | "receiver"} role */
  const has = (wanted, role) =>
    world.sheet.quests.some(({ key, state }) => state === wanted && quests[key][role] === npc);
  if (has("ready", "receiver")) return "ready";
  return has("offered", "giver") && "offer";
}

/**
 * @param {CanvasRenderingContext2D} context @param {Figure} figure
 * @param {number} x @param {number} y @param {number} half
 */
function drawHealth(context, { kind, hp, maxHp }, x, y, half) {
  context.fillStyle = INK;
  context.fillRect(x - half - DOT, y, 2 * (half + DOT), 4 * DOT);
  context.fillStyle = kind === "hero" ? "#95cf5e" : "#f0584a";
  context.fillRect(x - half, y + DOT, Math.ceil((2 * half * hp) / maxHp), 2 * DOT);
}
