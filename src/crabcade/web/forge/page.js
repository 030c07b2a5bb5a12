/** Number Forge's page: takes the seat, and builds the smithy once the room has described it. */

import { iconButton } from "../shell/icons.js";
import { openLeaderboard } from "../shell/leaderboard.js";
import { preference } from "../shell/preferences.js";
import { Reels } from "./art/reels.js";
import { Ledger } from "./ledger.js";
import { Notation, STYLES } from "./notation.js";
import { openHelp } from "./notes.js";
import { Orders } from "./orders.js";
import { NOTATION_PREFERENCE, Smithy } from "./smithy.js";

/**
 * @typedef {object} Game What every part of the page shares.
 * @property {import("../shell/scope.js").Scope} scope
 * @property {import("../shell/text.js").Translate} t
 * @property {import("./messages.js").Tables} tables
 * @property {Ledger} ledger
 * @property {Orders} orders
 * @property {Notation} notation
 * @property {Reels} reels
 */

/** @param {import("../shell/screen.js").Screen} screen */
export function mount(screen) {
  const { t } = screen;
  /** @type {Smithy | undefined} */
  let smithy;

  /** @param {import("./messages.js").View} view @param {import("./messages.js").Tables} tables */
  function build(view, tables) {
    smithy?.game.scope.close();
    const [scope, ledger] = [screen.scope.child(), new Ledger(view)];
    const style = preference(NOTATION_PREFERENCE, STYLES[0]);
    const notation = new Notation(STYLES.includes(style) ? style : STYLES[0], t);
    const orders = new Orders(scope, link, ledger);
    const reels = new Reels(scope);
    return new Smithy({ scope, t, tables, ledger, orders, notation, reels }, screen.root);
  }

  // Before `join`, so that the last strikes go out before the link closes.
  screen.scope.defer(() => smithy?.game.orders.sendStrikes());
  const link = screen.join({
    onView(view, tables) {
      if (!smithy || smithy.game.tables !== tables) smithy = build(view, tables);
      smithy.show(view);
    },
    onEvent: (event) => smithy?.hear(event),
    onState(state) {
      if (smithy) smithy.game.ledger.live = state === "live";
    },
  });

  screen.tools.append(iconButton("help", t("help.title"), () => smithy && openHelp(smithy.game)));
  if (!screen.solo) {
    const showLeaders = () => openLeaderboard(screen.scope, "forge");
    screen.tools.append(iconButton("trophy", t("leaderboard.title"), showLeaders));
  }
}
