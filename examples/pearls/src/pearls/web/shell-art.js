import { pixelSvg } from "../shell/pixels.js";

const PALETTE = { o: "#4a2c45", p: "#f2a7b8", l: "#ffd9df", w: "#ffffff", s: "#c9d6ea" };
const LID = ["...oooooo...", ".ooplplploo.", "oplplplplplo", "oplplplplplo"];
const PEARL = ["....osso....", "...oswwso...", "...oswwso..."];
const BASE = ["oooooooooooo", ".oplplplplo.", "..oooooooo.."];
const GAP = ["", "", ""];

/** @param {"shut" | "empty" | "pearl"} state */
export function shellArt(state) {
  const upper =
    state === "shut" ? [...GAP, ...LID] : [...LID, ...(state === "pearl" ? PEARL : GAP)];
  return pixelSvg([...upper, ...BASE], PALETTE);
}
