/** The beach at the top of the lobby: day in the light theme, night in the dark. */

import { el, svg } from "../dom.js";
import { mascot } from "../mascot.js";
import { pixelSvg } from "../pixels.js";
import { pitch, play } from "../sound.js";
import { shellText } from "../text.js";

const CLOUD = [
  "......wwww..........",
  "....wwwwwwww..www...",
  "...wwwwwwwwwwwwwww..",
  ".wwwwwwwwwwwwwwwwww.",
  "wwwwwwwwwwwwwwwwwwww",
  ".ssssssssssssssssss.",
];

const SUN = [
  "...ssss...",
  ".ssllllss.",
  ".slllllls.",
  "slllllllls",
  "slllllllls",
  "slllllllls",
  "slllllllls",
  ".slllllls.",
  ".ssllllss.",
  "...ssss...",
];

const LIGHTHOUSE = [
  "...........oo...........",
  "..........orro..........",
  ".........orrrro.........",
  "........oooooooo........",
  ".........oyyyyo.........",
  ".........oyyyyo.........",
  "........oooooooo........",
  ".........owwwso.........",
  ".........owwwso.........",
  ".........orrrdo.........",
  ".........orrrdo.........",
  "........owwowwso........",
  "........owwowwso........",
  "........orrrrrdo........",
  "........orrrrrdo........",
  "........owwoowso........",
  ".....gggowwoowsogg......",
  "...ggggggggggggggggg....",
  "..kkgkkkggkkkkgkkkgkk...",
  "kkkkkkkkkkkkkkkkkkkkkkk.",
];

const PALM = [
  ".....lll....lll.....",
  "...lllllll.lllllll..",
  "..llgggglllllgggglll",
  ".llg...llggggll...gl",
  ".lg..lllgnnglllll..g",
  ".g..llgg.nnt.gglll..",
  "...llg....tt...ggl..",
  "...lg.....td....gl..",
  "...g.....tt......g..",
  ".........td.........",
  "........ttd.........",
  "........tt..........",
  "........td..........",
  ".......ttd..........",
  ".......tt...........",
  ".......ttd..........",
  ".......ttd..........",
  "......tttdd.........",
];

const STARFISH = ["...p...", "...p...", "ppplppp", ".ppppp.", "..p.p..", ".p...p."];

/** @param {string} name */
function waves(name) {
  const crest = "h2v-1h3v-1h4v1h3v1h4";
  const d = `M0 3${crest.repeat(64)}v13h-1024z`;
  const shape = { viewBox: "0 0 1024 16", "shape-rendering": "crispEdges", "aria-hidden": true };
  return svg("svg", { class: `waves ${name}`, ...shape }, svg("path", { d }));
}

/** @param {import("../dom.js").Child[]} greeting */
export function shore(...greeting) {
  const cloud = { w: "#ffffff", s: "#dff0f4" };
  const stone = { o: "#3a2a3c", w: "#fffaf0", s: "#d9cfc6", r: "#e5543a", d: "#b23a2c" };
  const palm = { l: "#5cbf66", g: "#2f8a52", t: "#b5793f", d: "#85512b", n: "#5e3a22" };
  return el(
    "section",
    { class: "shore" },
    pixelSvg(SUN, { l: "var(--sun)", s: "var(--sun-rim)" }, { class: "sun" }),
    pixelSvg(CLOUD, cloud, { class: "cloud" }),
    pixelSvg(CLOUD, cloud, { class: "cloud far" }),
    pixelSvg(
      LIGHTHOUSE,
      { ...stone, y: "#ffe27a", g: "#4fae5f", k: "#6b6478" },
      { class: "light" },
    ),
    waves("sea"),
    waves("foam"),
    waves("sand"),
    pixelSvg(PALM, palm, { class: "palm" }),
    pixelSvg(STARFISH, { p: "#f27d8e", l: "#ffc1c8" }, { class: "starfish" }),
    host(),
    el("div", { class: "greeting" }, greeting),
  );
}

function host() {
  const crab = mascot();
  const hop = () => {
    play([0, 4, 7].map((step, index) => ({ hz: pitch(12 + step), ms: 70, atMs: index * 55 })));
    crab.classList.add("hop");
  };
  crab.addEventListener("animationend", () => crab.classList.remove("hop"));
  const label = shellText("lobby.wave");
  return el("button", { type: "button", class: "host", "aria-label": label, onclick: hop }, crab);
}
