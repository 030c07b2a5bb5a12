/** Starts the page. */

import { identify } from "./account/identity.js";
import { ApiError } from "./api.js";
import { el, fill } from "./dom.js";
import { Header } from "./header.js";
import { isKept } from "./offline/kept.js";
import { Router } from "./router.js";
import { Scope } from "./scope.js";
import { site } from "./site.js";
import { loadingCover, messageCover } from "./status.js";
import { explain, loadText, shellText } from "./text.js";
import { watchTheme } from "./theme.js";
import { liveRegion } from "./toast.js";

watchTheme();
await loadText("shell");

const scope = new Scope();
const stage = el("main", { class: "stage" }, loadingCover());
const header = new Header(scope, () => router.refresh());
const router = new Router(header, stage);
fill(document.body, header.element, stage, liveRegion());

// Imported only when needed, so that served play does not pay for offline play.
if (site.solo) (await import("./offline/solo.js")).playSolo(scope);

try {
  await identify(scope);
  router.refresh();
  if (isKept()) import("./offline/upkeep.js").then(({ startUpkeep }) => startUpkeep());
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  const retry = { label: shellText("retry"), onclick: () => location.reload() };
  fill(stage, messageCover(explain(shellText, error), retry));
}
