/** The file that offline saves are exported to. */

import { ApiError } from "../../api.js";

const FORMAT = "crabcade-saves";
const VERSION = 1;
const MAX_MEGABYTES = 16;

/** @param {Record<string, string>} saves Each game's save as text. */
export function writeSaveFile(saves) {
  const entries = Object.entries(saves).map(([game, text]) => [game, parsedIfPossible(text)]);
  const file = { format: FORMAT, version: VERSION, saves: Object.fromEntries(entries) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/**
 * Each game's save as text. Throws `ApiError`.
 * @param {Blob} file
 * @returns {Promise<Record<string, string>>}
 */
export async function readSaveFile(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new ApiError("saves_too_large", { limit: MAX_MEGABYTES });
  }
  const content = parsedIfPossible(decode(new Uint8Array(await file.arrayBuffer())));
  if (content?.format !== FORMAT) throw new ApiError("not_saves");
  if (content.version > VERSION) throw new ApiError("saves_newer");
  try {
    const entries = Object.entries(content.saves);
    return Object.fromEntries(entries.map(([game, save]) => [game, JSON.stringify(save)]));
  } catch {
    throw new ApiError("not_saves");
  }
}

/** @param {string} text */
function parsedIfPossible(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * An editor on Windows may have saved the file as UTF-16, or with a byte order mark.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}
