/** Gomoku in the lobby and on the profile page. */

import { svg } from "../shell/dom.js";
import { staticUrl } from "../shell/site.js";
import { formatNumber } from "../shell/text.js";

export function art() {
  const picture = svg("image", { href: staticUrl("gomoku/art/card.svg"), width: 320, height: 200 });
  return svg("svg", { viewBox: "0 0 320 200", "aria-hidden": true }, picture);
}

/**
 * @param {Record<string, number | null>} summary
 * @param {import("../shell/text.js").Translate} t
 * @returns {[string, string][]}
 */
export function figures(summary, t) {
  return ["rating", "games", "wins", "bestStreak", "coins", "crowns"].flatMap((key) => {
    const value = summary[key];
    return value === null ? [] : [[t(`figure.${key}`), formatNumber(value)]];
  });
}
