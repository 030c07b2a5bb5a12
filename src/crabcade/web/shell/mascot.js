/** The arcade's own crab. */

import { pixelSvg } from "./pixels.js";

const PALETTE = {
  o: "#3a1f1c",
  r: "#f0652a",
  l: "#ff9a56",
  d: "#c4431b",
  w: "#fffaf0",
  p: "#ffb9a0",
};

const BODY = [
  "..oo.oo..........oo.oo..",
  ".oloolro........olroolo.",
  ".olooro..........orooro.",
  ".olrrro.ooo..ooo.olrrro.",
  ".orrrdoowwwoowwwoorrrdo.",
  "..orrdoowowoowowoorrdo..",
  "...oodoowowoowowoodoo...",
  "....odooowwoowwooodo....",
  ".....oolllllllllroo.....",
  "....ollrrrrrrrrrrrdo....",
  "...olrpprorrrrorpprdo...",
  "...orrrrrroooorrrrrdo...",
  "..ooorrrrrrrrrrrrddooo..",
  ".oddooddddddddddddooddo.",
  ".oo.odoooooooooooodo.oo.",
  "....oo..oo....oo..oo....",
];

/** @param {import("./dom.js").Attributes} [attributes] */
export function mascot(attributes) {
  return pixelSvg(BODY, PALETTE, { class: "mascot", ...attributes });
}
