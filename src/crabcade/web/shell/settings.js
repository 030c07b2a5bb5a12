/** The settings dialog: language, theme and music. */

import { choice } from "./choice.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { isMusicOn, setMusicOn } from "./music.js";
import { offlineSettings } from "./offline/notice.js";
import { LANGUAGES, language, setLanguage, shellText } from "./text.js";
import { chooseTheme, chosenTheme, THEMES } from "./theme.js";
import { toast } from "./toast.js";

/**
 * @param {import("./scope.js").Scope} scope
 * @param {() => void} refresh
 */
export function openSettings(scope, refresh) {
  /** @param {string} code */
  async function changeLanguage(code) {
    await setLanguage(code).catch(() => toast(scope, shellText("refusal.disconnected")));
    dialog.close();
    refresh();
    openSettings(scope, refresh);
  }
  /** @type {[string, string][]} */
  const themes = THEMES.map((theme) => [theme, shellText(`theme.${theme}`)]);
  /** @type {[string, string][]} */
  const music = ["on", "off"].map((state) => [state, shellText(`music.${state}`)]);
  const dialog = openDialog(scope, {
    title: shellText("settings.title"),
    body: (shown) => [
      setting("settings.language", Object.entries(LANGUAGES), language(), changeLanguage),
      setting("settings.theme", themes, chosenTheme(), chooseTheme),
      setting("settings.music", music, isMusicOn() ? "on" : "off", (state) =>
        setMusicOn(state === "on"),
      ),
      offlineSettings(shown),
    ],
  });
}

/**
 * @param {string} key
 * @param {[string, string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
function setting(key, options, chosen, onChoose) {
  const label = shellText(key);
  return el(
    "div",
    { class: "field" },
    el("span", {}, label),
    choice(label, options, chosen, onChoose),
  );
}
