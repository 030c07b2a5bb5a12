/** Bringing a record in and taking one out. The host reads and writes the formats. */

import { ApiError } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { download, el, setText } from "../../shell/dom.js";
import { preference, setPreference } from "../../shell/preferences.js";
import { explain } from "../../shell/text.js";
import { labelledButton } from "../art.js";
import { choiceField, gameOptions } from "../menu/options.js";
import { BLACK, WHITE } from "../model.js";
import { nameOf } from "../words.js";

/**
 * @typedef {import("../session.js").Session} Session
 * @typedef {import("../../shell/scope.js").Scope} Scope
 * @typedef {import("../model.js").GameRecord} GameRecord
 */

/** Stands for an archive's id in the address of an imported record. */
export const IMPORTED = "imported";
const MAX_BYTES = 1_000_000;
const EXTENSIONS = { sgf: "sgf", psq: "psq", pos: "txt", json: "json" };

/** The record that this browser last imported, so that its review survives a reload. */
export function importedRecord() {
  const record = /** @type {Partial<GameRecord>} */ (preference("gomoku.imported", {}));
  return Array.isArray(record.moves) ? /** @type {GameRecord} */ (record) : undefined;
}

/**
 * @param {Session} session
 * @param {Scope} scope
 * @param {import("../home.js").Go} go
 */
export function openImport({ t, screen }, scope, go) {
  const text = el("textarea", { rows: 3, placeholder: "h8 i9 g7 …", spellcheck: "false" });
  const file = el("input", { type: "file", hidden: true, onchange: () => read(file.files?.[0]) });
  const fromTop = el("input", { type: "checkbox" });
  const problem = el("p", { class: "problem", role: "alert" });

  /** @param {Blob | undefined} blob */
  const read = async (blob) => {
    if (!blob) return;
    try {
      if (blob.size > MAX_BYTES) throw new ApiError("record_too_large");
      const [data, { size }] = [await toBase64(blob), gameOptions()];
      const errand = { type: "ImportRecord", data, size, rowsFromTop: fromTop.checked };
      const [{ black, white, ...record }] = await screen.errand(errand);
      setPreference("gomoku.imported", {
        ...record,
        black: { name: black },
        white: { name: white },
      });
      if (!dialog.scope.closed) go(`review=${IMPORTED}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setText(problem, explain(t, error));
      file.value = "";
    }
  };

  const dialog = openDialog(scope, {
    title: t("import.title"),
    className: "gomoku-form",
    body: [
      el("p", { class: "muted" }, t("import.about")),
      el("label", { class: "field" }, el("span", {}, t("import.paste")), text),
      el("label", { class: "row" }, fromTop, t("records.fromTop")),
      problem,
      el(
        "div",
        { class: "row" },
        file,
        labelledButton("import", t("import.file"), () => file.click()),
        labelledButton(
          "review",
          t("action.review"),
          () => read(new Blob([text.value])),
          "button primary",
        ),
      ),
    ],
  });
}

/**
 * @param {Session} session
 * @param {Scope} scope
 * @param {GameRecord} record
 */
export function openExport({ t, screen }, scope, record) {
  let format = "sgf";
  let exported = { text: "", format };
  const text = el("textarea", { rows: 6, readonly: true, "aria-label": t("export.title") });
  const fromTop = el("input", { type: "checkbox", onchange: () => write() });
  const rowOrder = el("label", { class: "row", hidden: true }, fromTop, t("records.fromTop"));

  const write = async () => {
    const { moves, size, exactlyFive } = record;
    const wanted = { format, rowsFromTop: fromTop.checked };
    const black = nameOf(t, record, BLACK).slice(0, 200);
    const white = nameOf(t, record, WHITE).slice(0, 200);
    rowOrder.hidden = format !== "pos";
    try {
      const game = { moves, size, exactlyFive, black, white };
      const [reply] = await screen.errand({ type: "ExportRecord", ...game, ...wanted });
      if (wanted.format !== format || wanted.rowsFromTop !== fromTop.checked) return;
      // Kept apart from the field, which would turn a .psq file's CR LF into LF.
      exported = { text: reply.text, format };
      text.value = reply.text;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      screen.refuse(error);
    }
  };

  const save = () => {
    const extension = EXTENSIONS[/** @type {keyof typeof EXTENSIONS} */ (exported.format)];
    if (exported.text) download(`gomoku.${extension}`, exported.text);
  };
  /** @type {[string, string][]} */
  const formats = Object.keys(EXTENSIONS).map((key) => [
    key,
    key === "pos" ? "h8i9" : key.toUpperCase(),
  ]);
  const formatField = choiceField(t("export.format"), formats, format, (chosen) => {
    format = chosen;
    write();
  });
  const button = labelledButton("export", t("export.save"), save, "button primary");
  const body = [formatField, text, rowOrder, button];
  openDialog(scope, { title: t("export.title"), className: "gomoku-form", body });
  write();
}

/**
 * The bytes go as they are: a record may be in GBK or UTF-16, which the host can tell apart.
 * @param {Blob} blob
 */
async function toBase64(blob) {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
