import { el, fill } from "../shell/dom.js";
import { pitch, play } from "../shell/sound.js";
import { shellArt } from "./shell-art.js";

/** @param {import("../shell/screen.js").Screen} screen */
export function mount(screen) {
  const { root, t } = screen;
  const points = el("h2", { role: "status" });
  const shells = el("div", { class: "row" });
  fill(root, el("p", {}, t("tagline")), shells, points);

  const link = screen.join({
    onView(hunt, rules) {
      points.textContent = t("points", { points: hunt.points });
      fill(shells, Array.from({ length: rules.shells }, shellButton));
    },
    onEvent({ shell, pearl, points: total }) {
      points.textContent = t("points", { points: total });
      play([{ hz: pitch(shell === pearl ? 19 : -5), ms: 160, wave: "triangle" }]);
      for (const [index, button] of [...shells.children].entries()) {
        fill(button, shellArt(index === pearl ? "pearl" : index === shell ? "empty" : "shut"));
      }
    },
  });

  /**
   * @param {unknown} _
   * @param {number} shell
   */
  function shellButton(_, shell) {
    const onclick = () => link.send({ type: "Open", shell });
    const label = t("shell", { number: shell + 1 });
    return el("button", { class: "button", "aria-label": label, onclick }, shellArt("shut"));
  }
}
