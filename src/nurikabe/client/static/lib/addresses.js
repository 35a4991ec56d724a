// Where the app's paths, such as /game/ID, stand in the address bar. A static host serves only
// files, and from any folder, so there they follow a "#".

/** Whether this is the static site, whose back end runs in the browser. */
export const SERVERLESS = document.documentElement.dataset.backEnd === "browser";

/** The app's folder. Sites that share a host keep what they store apart by it. */
export const HOME = SERVERLESS ? new URL(".", location.href).pathname : "/";

/** @param {string} path With any query. */
export function hrefOf(path) {
  return SERVERLESS ? `#${path}` : path;
}

/** @param {string} path As a link to give to someone else. */
export function fullAddress(path) {
  return location.origin + (SERVERLESS ? location.pathname : "") + hrefOf(path);
}

/**
 * The app's path and query that an address stands for; null if it leads out of the app.
 * @param {Location | HTMLAnchorElement} address
 */
export function placeIn({ origin, pathname, search, hash }) {
  if (origin !== location.origin) return null;
  if (!SERVERLESS) return { pathname, search };
  if (pathname !== location.pathname) return null;
  const [, path = "/", query = ""] = hash.match(/^#(\/[^?#]*)(\?[^#]*)?/) ?? [];
  return { pathname: path, search: query };
}

export function currentPlace() {
  return placeIn(location) ?? { pathname: "/", search: "" };
}
