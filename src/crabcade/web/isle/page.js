/** Driftwood Isle: joins the world, and shows the choice of class or the game itself. */

/** @import {Screen} from "../shell/screen.js" */
/** @import {View} from "./state/messages.js" */
/** @import {Tables} from "./state/tables.js" */
import { fill } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { openLeaderboard } from "../shell/leaderboard.js";
import { Gallery } from "./draw/gallery.js";
import { welcome } from "./hud/classes.js";
import { openHelp } from "./hud/help.js";
import { Play } from "./play.js";
import { readEvent } from "./state/messages.js";

/** @param {Screen} screen */
export function mount(screen) {
  const { scope, t } = screen;
  const home = screen.root.appendChild(document.createElement("div"));
  /** @type {Play | undefined} */
  let play;

  /** @param {View} view @param {Tables} tables */
  const show = (view, tables) => {
    if (view.scene && play?.world.tables === tables) {
      play.enter(view, view.scene);
      return;
    }
    play?.scope.close();
    play = view.scene ? new Play(screen, link, tables, view, view.scene) : undefined;
    fill(home, play?.element ?? welcome({ t, tables, link, gallery: new Gallery(tables) }));
  };

  /** @type {Tables} */
  let latestTables;
  const link = screen.join({
    onView(view, tables) {
      latestTables = tables;
      show(view, tables);
    },
    onEvent(message) {
      const event = readEvent(message);
      if (event.type === "View") show(event, latestTables);
      else play?.hear(event);
    },
  });

  home.className = "isle-home";
  fill(
    screen.tools,
    iconButton("help", t("help"), () => openHelp(screen)),
    !screen.solo && iconButton("trophy", t("ranking"), () => openLeaderboard(scope, "isle")),
  );
}
