/** Number Forge in the lobby and on the profile page. */

import { el } from "../shell/dom.js";
import { formatNumber } from "../shell/text.js";
import { isDark } from "../shell/theme.js";
import { amount } from "./amounts.js";
import { paintBackdrop } from "./art/backdrop.js";
import { smith } from "./art/smith.js";
import { sprite, workshopDrawing } from "./art/sprites.js";
import { Notation } from "./notation.js";

const BOUNDS = { left: 32, top: 66, right: 208, bottom: 176 };

/** @type {[string, number, number][]} */
const SHOWN = [
  ["star", 186, 98],
  ["tower", 72, 127],
  ["furnace", 46, 128],
  ["machine", 184, 128],
  ["conveyor", 50, 146],
  ["conveyor", 190, 146],
  ["bellows", 58, 168],
  ["apprentice", 184, 172],
];

export function art() {
  const { left, top, right, bottom } = BOUNDS;
  const size = { width: right - left, height: bottom - top };
  const canvas = el("canvas", { ...size, style: { "image-rendering": "pixelated" } });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(image: ImageBitmap, x: number, y: number) => void} */
  const stand = (image, x, y) => pen.drawImage(image, x - image.width / 2, y - image.height);
  pen.translate(-left, -top);
  paintBackdrop(pen, BOUNDS, isDark());
  for (const [key, x, y] of SHOWN) stand(sprite(workshopDrawing(key), 5, 3), x, y);
  stand(sprite(smith, 6, 3), 120, 170);
  return canvas;
}

/**
 * @param {{lifetime: string, rate: string, embers: string, achievements: number}} summary
 * @param {import("../shell/text.js").Translate} t
 * @returns {[string, string][]}
 */
export function figures({ lifetime, rate, embers, achievements }, t) {
  const notation = new Notation("short", t);
  return [
    [t("stat.lifetime"), notation.balance(amount(lifetime))],
    [t("stat.rate"), notation.rate(amount(rate))],
    [t("stat.embers"), notation.balance(amount(embers))],
    [t("awards"), formatNumber(achievements)],
  ];
}
