/** Gomoku's page. The address names the screen, so every one of them survives a reload. */

import { iconButton } from "../shell/icons.js";
import { openLeaderboard } from "../shell/leaderboard.js";
import { loadArt } from "./art.js";
import { openHelp } from "./help.js";
import { mountHome } from "./home.js";
import { mountQueue, mountRoom } from "./online.js";

/** @param {import("../shell/screen.js").Screen} screen */
export async function mount(screen) {
  await loadArt();
  const { scope, t, tools } = screen;
  if (scope.closed) return;
  tools.append(iconButton("help", t("help.title"), () => openHelp(screen)));
  if (!screen.solo) {
    tools.append(iconButton("trophy", t("menu.ratings"), () => openLeaderboard(scope, "gomoku")));
  }
  const room = screen.query.get("room");
  if (room === "quick") mountQueue(screen);
  else if (room) mountRoom(screen, room);
  else mountHome(screen);
}
