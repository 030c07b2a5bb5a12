/** The admin page: who is online, a search for anybody else, a notice to all, and the log. */

import { api } from "../api.js";
import { loadCard } from "../cards.js";
import { el, fill } from "../dom.js";
import { site } from "../site.js";
import { messageCover } from "../status.js";
import { explain } from "../text.js";
import { Desk } from "./desk.js";
import { logPanel } from "./log.js";
import { noticePanel } from "./notice.js";
import { onlinePanel, searchPanel } from "./people.js";

const REFRESH_MS = 5_000;

/** @param {import("../screen.js").Screen} screen */
export async function mount(screen) {
  const { root, scope, t } = screen;
  const [overview, cards] = await Promise.all([
    api(scope, "admin/overview").catch((error) => void fill(root, messageCover(explain(t, error)))),
    Promise.all(site.games.map(loadCard)),
  ]);
  if (!overview) return;
  const desk = new Desk(screen, cards, overview);
  const people = el("div", { class: "pair" }, onlinePanel(desk), searchPanel(desk));
  fill(root, el("div", { class: "sheet" }, noticePanel(desk), people, logPanel(desk)));
  scope.every(REFRESH_MS, () => document.hidden || desk.refresh());
}
