/** The way to a game with somebody else: the queue, and a room by its code. */

import { el, fill, setText } from "../shell/dom.js";
import { preference, setPreference } from "../shell/preferences.js";
import { siteUrl } from "../shell/site.js";
import { explain } from "../shell/text.js";
import { character } from "./art.js";
import { joinSession } from "./session.js";
import { sounds } from "./sounds.js";
import { showTable } from "./table/table.js";
import { wholeSeconds } from "./words.js";

/** @typedef {import("../shell/screen.js").Screen} Screen */

const RUNNING_ROOM = "gomoku.room";

/** The code of the room in which this browser last left a game running, or "". */
export function runningRoom() {
  return preference(RUNNING_ROOM, "");
}

/** @param {Screen} screen */
export function mountQueue(screen) {
  const { scope, t } = screen;
  joinSession(screen, {
    room: "quick",
    onEnded: (why) => showDeadEnd(screen, why),
    onSeated(session, view) {
      const level = session.tables.play.standInLevel;
      const countdown = el("p", { class: "muted" });
      let standInAtMs = performance.now() + view.standInInMs;
      const count = () => {
        const seconds = wholeSeconds(standInAtMs - performance.now());
        setText(countdown, t("lounge.standInSoon", { name: t(`level.${level}`), seconds }));
      };
      session.listen(scope, (change) => {
        if (change.type === "QueueView") standInAtMs = performance.now() + change.standInInMs;
        if (change.type !== "Seated") return;
        sounds.arrival();
        screen.navigate(`gomoku?room=${change.code}`, { replace: true });
      });
      scope.every(250, count);
      count();
      const dots = [0, 1, 2, 3, 4].map((index) => el("i", { style: { "--index": index } }));
      showNotice(screen, character(level, "think"), t("queue.title"), t("queue.cancel"), [
        el("div", { class: "searching" }, dots),
        countdown,
      ]);
    },
  });
}

/**
 * @param {Screen} screen
 * @param {string} wanted As it was typed or pasted.
 */
export function mountRoom(screen, wanted) {
  const room = wanted.replace(/[^a-z0-9]/gi, "").slice(0, 16) || "-";
  joinSession(screen, {
    room,
    onEnded(why) {
      if (why.code === "no_such_room" && room === runningRoom()) setPreference(RUNNING_ROOM, "");
      return showDeadEnd(screen, why);
    },
    onSeated(session) {
      const remember = () => {
        if (session.ownStone) setPreference(RUNNING_ROOM, session.turn ? session.room?.code : "");
      };
      session.listen(screen.scope, remember);
      remember();
      showTable(session, screen.scope, (query) => screen.navigate(`gomoku${query && `?${query}`}`));
    },
  });
}

/**
 * A room that cannot be entered leads back to Gomoku's menu, not out to the lobby.
 * @param {Screen} screen
 * @param {import("../shell/link.js").Refusal} why
 */
function showDeadEnd(screen, why) {
  if (!["no_such_room", "room_full", "needs_server"].includes(why.code)) return false;
  showNotice(screen, character("sprout", "sad"), explain(screen.t, why), screen.t("action.menu"));
  return true;
}

/**
 * @param {Screen} screen
 * @param {Element} picture
 * @param {string} title
 * @param {string} wayBack
 * @param {Element[]} [details]
 */
function showNotice(screen, picture, title, wayBack, details = []) {
  const back = el("a", { class: "button", href: siteUrl("gomoku") }, wayBack);
  fill(screen.root, el("div", { class: "notice" }, picture, el("h2", {}, title), details, back));
}
