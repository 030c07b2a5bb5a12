/** @param {import("../scope.js").Scope} _scope @returns {HTMLElement | null} */
export function offlineNotice(_scope) {
  return null;
}
