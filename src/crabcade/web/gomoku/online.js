/** The way to a game with somebody else: the queue, and a room by its code. */

import { el, setText } from "../shell/dom.js";
import { preference, setPreference } from "../shell/preferences.js";
import { character } from "./art.js";
import { showDeadEnd, showNotice } from "./notice.js";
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
    onEnded: (why) => turnAway(screen, why),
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
      return turnAway(screen, why);
    },
    onSeated(session) {
      const remember = () => {
        const code = session.room?.code;
        if (session.ownStone && session.turn) setPreference(RUNNING_ROOM, code);
        else if (code === runningRoom()) setPreference(RUNNING_ROOM, "");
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
function turnAway(screen, why) {
  const isFinal = ["no_such_room", "room_full", "needs_server"].includes(why.code);
  if (isFinal) showDeadEnd(screen, why);
  return isFinal;
}
