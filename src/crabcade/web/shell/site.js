/** What the host says about this arcade, and where its files and pages are. */

/**
 * @typedef {object} Site
 * @property {string} name
 * @property {string} root
 * @property {string} build
 * @property {string[]} games
 * @property {boolean} solo Whether games run in this browser, with no server.
 * @property {string} rules For solo play: the path of the rules archive.
 * @property {string} runtime For solo play: the path of the runtime's folder.
 * @property {string} server For solo play: an arcade that has what needs a server, or "".
 * @property {boolean} keepable Whether the host has all that playing offline needs.
 */

/** @type {Site} */
export const site = JSON.parse(
  document.querySelector('meta[name="crabcade"]')?.getAttribute("content") ?? "{}",
);

const root = new URL(site.root, location.href);

/** @param {string} path Relative to the lobby, such as `merge?daily`. */
export function siteUrl(path) {
  return new URL(path, root);
}

/** @param {string} path Relative to the `web` folder, such as `merge/style.css`. */
export function staticUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/**
 * The screen that an address names: "" for the lobby, or null outside the arcade.
 * @param {URL} url
 */
export function screenName(url) {
  if (url.origin !== root.origin || !`${url.pathname}/`.startsWith(root.pathname)) return null;
  return url.pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");
}
