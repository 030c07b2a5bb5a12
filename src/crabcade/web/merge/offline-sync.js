/** Uploads the games that were played offline on issued seeds, and takes new seeds. */

import { ApiError } from "../shell/api.js";

const SEEDS_SLOT = "offline-seeds";
const QUEUE_SLOT = "offline-queue";
const FORMAT_VERSION = 1;

/** Refusals that trying again cannot change. After any other, the replay stays in the queue. */
const FINAL = ["seed_not_issued", "replay_false", "replay_too_long", "malformed", "too_large"];

/** @param {import("../shell/offline/sync.js").Exchange} exchange */
export async function sync(exchange) {
  const queue = exchange.read(QUEUE_SLOT) ?? { version: FORMAT_VERSION, replays: [] };
  if (queue.version > FORMAT_VERSION) return;
  while (queue.replays.length > 0) {
    const replay = queue.replays.shift();
    const refusal = await upload(exchange, replay);
    await exchange.write(QUEUE_SLOT, queue);
    if (refusal) exchange.tellRefused(replay.score, refusal);
    else exchange.tellRanked(replay.score);
  }
  const [{ tickets }] = await exchange.errand({ type: "TopUpSeeds" });
  await exchange.write(SEEDS_SLOT, { version: FORMAT_VERSION, tickets });
}

/**
 * @param {import("../shell/offline/sync.js").Exchange} exchange
 * @param {object} replay
 */
async function upload(exchange, replay) {
  try {
    await exchange.errand({ type: "UploadReplay", replay });
    return null;
  } catch (error) {
    if (error instanceof ApiError && FINAL.includes(error.code)) return error;
    throw error;
  }
}
