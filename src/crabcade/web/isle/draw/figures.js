/** Draws creatures and drops. */

/** @import {Figure} from "../state/figure.js" */
/** @import {Camera} from "./camera.js" */
/** @import {Gallery, Sprite} from "./gallery.js" */
import { reducedMotion } from "../../shell/theme.js";
import { DOT, stamp } from "./gallery.js";

/** A figure's place is its middle on the ground; its feet are drawn a little nearer. */
export const FEET_PX = 6;
const FADE_MS = 260;
const FLASH_MS = 110;
const DEATH_MS = 420;
const DROP_BOUNCE_MS = 480;
/** A blow is told as it lands, so its wind-up is cut short. */
const WIND_UP_SKIPPED = 0.55;
const BREATH_SLOWNESS = 4;

/**
 * @param {CanvasRenderingContext2D} context @param {Figure} figure
 * @param {{gallery: Gallery, camera: Camera}} stage @param {number} nowMs
 */
export function drawFigure(context, figure, { gallery, camera }, nowMs, strength = 1) {
  const [x, y] = [camera.snap(figure.x), camera.snap(figure.y) + FEET_PX];
  const slain = figure.kind === "monster" && figure.hp === 0;
  const leaving = Math.max(0, nowMs - figure.leftMs) / (slain ? DEATH_MS : FADE_MS);
  const opacity = Math.min(strength, (nowMs - figure.cameMs) / FADE_MS, 1 - leaving);
  if (opacity <= 0) return;
  context.globalAlpha = figure.reservedUntilMs > nowMs ? opacity * 0.45 : opacity;
  const portrait = gallery.portrait(figure);
  if (strength === 1) drawShadow(context, x, y, Math.round(portrait.width / 7) * DOT);
  if (figure.kind === "drop") {
    stamp(context, portrait, x, y - camera.snap(dropHeight(figure, nowMs)));
  } else if (figure.kind === "hero" && figure.hp === 0) {
    stamp(context, gallery.icon("grave"), x, y + 4);
  } else {
    const { picture, mirrored } = pose(gallery.spriteOf(figure), figure, nowMs);
    const flashing = nowMs - figure.hurtMs < FLASH_MS;
    const squash = reducedMotion() ? 0 : Math.max(slain ? leaving ** 2 * 0.8 : 0, +flashing * 0.1);
    const [width, height] = [picture.width * (1 + squash / 2), picture.height * (1 - squash)];
    context.drawImage(picture.image(mirrored, flashing), x - width / 2, y - height, width, height);
    if (figure.stunnedUntilMs > nowMs) orbit(context, x, y - height, 12, "#fff1a8", nowMs);
    if (figure.shieldedUntilMs > nowMs) orbit(context, x, y - 16, 22, "#b4ecec", nowMs);
  }
  context.globalAlpha = 1;
}

/** @param {Sprite} sprite @param {Figure} figure @param {number} nowMs */
function pose({ poses, frameMs }, figure, nowMs) {
  const { facing } = figure;
  const blow = Math.floor(Math.max(0, nowMs - figure.struckMs) / frameMs + WIND_UP_SKIPPED);
  const striking = blow < (poses[`attack${facing}`] ?? poses.attack ?? []).length;
  const action = striking ? "attack" : figure.walking ? "walk" : "idle";
  const name = [action + facing, action, `idle${facing}`].find((key) => key in poses) ?? "idle";
  const frames = poses[name];
  const breathes = action === "idle" && frames.length <= 2;
  const clockMs = action === "idle" && reducedMotion() ? 0 : nowMs + Math.abs(figure.id) * 173;
  const index = striking ? blow : Math.floor(clockMs / frameMs / (breathes ? BREATH_SLOWNESS : 1));
  // A sprite with side views shows its front and back as drawn. One without is itself a side view.
  const sideways = facing === "Side" || !("idleUp" in poses);
  return { picture: frames[index % frames.length], mirrored: sideways && figure.facesLeft };
}

/** @param {Figure} drop @param {number} nowMs */
function dropHeight(drop, nowMs) {
  if (reducedMotion()) return 0;
  const age = (nowMs - drop.cameMs) / DROP_BOUNCE_MS;
  if (age < 1) return Math.abs(Math.sin(age * 2 * Math.PI)) * 34 * (1 - age);
  return 1 + Math.sin(nowMs / 260 + drop.id) * 2;
}

/** @param {CanvasRenderingContext2D} context @param {number} x @param {number} y @param {number} half */
function drawShadow(context, x, y, half) {
  context.fillStyle = "#1c14302c";
  context.fillRect(x - half - DOT, y - 2 * DOT, 2 * (half + DOT), 2 * DOT);
  context.fillRect(x - half + DOT, y - 3 * DOT, 2 * (half - DOT), 4 * DOT);
}

/**
 * Three stars circling a point.
 * @param {CanvasRenderingContext2D} context @param {number} x @param {number} y
 * @param {number} radius @param {string} colour @param {number} nowMs
 */
function orbit(context, x, y, radius, colour, nowMs) {
  context.fillStyle = colour;
  for (let star = 0; star < 3; star++) {
    const angle = (reducedMotion() ? 0 : nowMs / 220) + (star * 2 * Math.PI) / 3;
    sparkle(context, x + Math.cos(angle) * radius, y + (Math.sin(angle) * radius) / 3);
  }
}

/** A small cross in the present fill. @param {CanvasRenderingContext2D} context @param {number} x @param {number} y */
export function sparkle(context, x, y) {
  context.fillRect(x - DOT, y, 3 * DOT, DOT);
  context.fillRect(x, y - DOT, DOT, 3 * DOT);
}
