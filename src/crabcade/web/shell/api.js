/** The JSON API. */

import { backend } from "./backend.js";

/** A request that failed. Pass it to `explain` for the words. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [details]
   */
  constructor(code, details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }
}

/**
 * Throws `ApiError`. If the scope closes first it never settles, so its caller simply stops.
 * @param {import("./scope.js").Scope} scope
 * @param {string} path Under `api/`.
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function api(scope, path, body, method = body === undefined ? "GET" : "POST") {
  /** @type {RequestInit} */
  const init = { method, signal: scope.signal };
  if (body !== undefined) {
    init.headers = { "Content-Type": "application/json" };
    init.body = JSON.stringify(body);
  }
  const response = await backend.fetch(path, init).catch(() => undefined);
  const reply = response?.status === 204 ? null : await response?.json().catch(() => undefined);
  if (scope.closed) return new Promise(() => {});
  if (response?.ok && reply !== undefined) return reply;
  throw new ApiError(reply?.code ?? "disconnected", reply?.details);
}
