/** A player's name as it is shown everywhere: a guest's with a tag, a member's with a badge. */

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { shellText } from "./text.js";

/** @param {{name: string, tag: string, member?: boolean}} player */
export function playerName({ name, tag, member }) {
  const badge = { class: "member", role: "img", "aria-label": shellText("member") };
  return el(
    "span",
    { class: "player-name" },
    el("bdi", {}, name),
    member ? el("span", badge, icon("member")) : el("small", {}, `#${tag}`),
  );
}
