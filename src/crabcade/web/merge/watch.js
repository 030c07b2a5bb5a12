/** The screen on which a replay is watched. The room plays it, and streams it like a live game. */

import { choice } from "../shell/choice.js";
import { el, fill, isGameKey, setText } from "../shell/dom.js";
import { icon, iconButton } from "../shell/icons.js";
import { openLeaderboard } from "../shell/leaderboard.js";
import { formatNumber } from "../shell/text.js";
import { portrait } from "./draw/sprites.js";
import { Stage } from "./stage.js";
import { controlButton } from "./ui/buttons.js";
import { BOARDS, linkButton, mainButton, overlay } from "./ui/overlays.js";

const SPEEDS = [1, 2, 4];

export class WatchScreen {
  /** @type {HTMLElement | undefined} */
  #card;
  #screen;
  #stage;
  #archive;
  #progress;
  #pause;
  #speeds = el("div", { class: "speeds" });
  #link;

  /**
   * @param {import("../shell/screen.js").Screen} screen
   * @param {string} archive
   */
  constructor(screen, archive) {
    const { scope, t, tools } = screen;
    const stage = new Stage(screen);
    this.#screen = screen;
    this.#stage = stage;
    this.#archive = archive;
    this.#progress = el("progress", { value: 0, "aria-label": t("replay.progress") });
    this.#pause = controlButton(icon("pause"), t("pause"), "P", () => this.#togglePause());
    screen.root.classList.add("watching");
    setText(stage.scoreboard.mode, t("mode.replay"));
    stage.well.append(this.#progress);
    fill(stage.controls, this.#pause, this.#speeds);
    fill(stage.aside, linkButton("merge", t("replay.play")));
    const leaders = () => openLeaderboard(scope, "merge", BOARDS);
    fill(tools, iconButton("trophy", t("leaderboard.title"), leaders));
    stage.onEvent = (event) => this.#onShown(event);
    stage.onFrame = ({ box }) => {
      this.#progress.value = Math.round(box.playhead.frame / 10) * 10;
    };
    scope.on(window, "keydown", (event) => {
      if (isGameKey(event) && event.key.toLowerCase() === "p") this.#togglePause();
    });
    scope.on(document, "visibilitychange", () => {
      if (document.hidden && !stage.isFrozen) this.#togglePause();
    });
    this.#link = screen.join({
      room: "watch",
      onView: (view) => this.#onJoined(view),
      onEvent: (event) => this.#onHeard(event),
      onBinary: (packet) => stage.round?.box.hearPoses(packet),
    });
  }

  /** @param {import("./messages.js").WatchView} view */
  async #onJoined(view) {
    // On a first visit the room may still hold some other replay.
    if (this.#stage.round && view.scene) return this.#onView(view);
    const watch = { type: "Watch", archive: this.#archive };
    if ((await this.#link.send(watch, { quiet: true }))?.code === "malformed") this.#showMissing();
  }

  /** @param {import("./messages.js").WatchView} view */
  #onView({ scene, frames, speed, paused }) {
    if (!scene) return;
    const { box } = this.#stage.show(scene);
    box.playhead.speed = speed;
    // The room tells of the end only once, which may have been before a reconnection.
    const hasEnded = scene.frame >= frames;
    if (hasEnded) box.hear({ type: "ReplayEnded", frame: scene.frame });
    this.#progress.max = Math.max(frames, 1);
    this.#showPaused(paused && !hasEnded);
    this.#setCard(undefined);
    /** @type {[string, string][]} */
    const options = SPEEDS.map((each) => [`${each}`, `${each}×`]);
    const label = this.#screen.t("replay.speed");
    fill(
      this.#speeds,
      choice(label, options, `${speed}`, (value) => this.#setSpeed(+value)),
    );
  }

  /** @param {any} event */
  #onHeard(event) {
    if (event.type === "WatchView") return this.#onView(event);
    if (event.type === "ReplayMissing") return this.#showMissing();
    if (event.type === "Dropped") this.#stage.round?.hand.aimAt(event.x);
    this.#stage.round?.box.hear(event);
  }

  /** @param {import("./messages.js").TimedEvent} event */
  #onShown(event) {
    const { t } = this.#screen;
    const { box, hand } = /** @type {import("./stage.js").Round} */ (this.#stage.round);
    if (event.type === "Dropped") {
      hand.release();
      hand.confirm(event);
    } else if (event.type === "ReplayEnded") {
      const again = () => this.#link.send({ type: "Restart" });
      const content = [
        el("h2", {}, t("replay.ended")),
        el("p", { class: "final-score" }, formatNumber(box.score)),
        mainButton("restart", t("replay.again"), again),
        linkButton("merge", t("replay.play")),
      ];
      this.#setCard(overlay("result", content));
    }
  }

  #showMissing() {
    const { t } = this.#screen;
    const words = el("p", {}, t("replay.missing"));
    this.#setCard(
      overlay("missing", portrait(4, "worried"), words, linkButton("merge", t("replay.play"))),
    );
  }

  #togglePause() {
    const paused = !this.#stage.isFrozen;
    this.#link.send({ type: "Pause", paused }, { quiet: true });
    this.#showPaused(paused);
  }

  /** @param {boolean} paused */
  #showPaused(paused) {
    const label = this.#screen.t(paused ? "resume" : "pause");
    this.#stage.isFrozen = paused;
    this.#pause.setAttribute("aria-label", label);
    this.#pause.children[0].replaceWith(icon(paused ? "play" : "pause"));
    setText(this.#pause.children[1], label);
  }

  /** @param {number} speed */
  async #setSpeed(speed) {
    const refusal = await this.#link.send({ type: "SetSpeed", speed });
    if (!refusal && this.#stage.round) this.#stage.round.box.playhead.speed = speed;
  }

  /** @param {HTMLElement | undefined} card */
  #setCard(card) {
    this.#card?.remove();
    this.#card = card && this.#stage.well.appendChild(card);
  }
}
