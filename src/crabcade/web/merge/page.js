/** Crab Merge: `/merge`, `/merge?daily` and `/merge?replay=<id>`. `?debug` draws the circles. */

import { PlayScreen } from "./play.js";
import { WatchScreen } from "./watch.js";

/** @param {import("../shell/screen.js").Screen} screen */
export function mount(screen) {
  const { query, solo } = screen;
  const archive = query.get("replay");
  if (solo && (archive || query.has("daily"))) screen.toast(screen.t("refusal.needs_server"));
  if (archive && !solo) new WatchScreen(screen, archive);
  else new PlayScreen(screen, query.has("daily") && !solo ? "daily" : "");
}
