// Shows the screen that the address names, and follows the app's links without a page load.

import { currentPlace, hrefOf, placeIn } from "../lib/addresses.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/errors.js";
import { icon } from "../lib/icons.js";
import { waitFor } from "../lib/waiting.js";
import { say, sayAs } from "../lib/words.js";

/** @import { IconName } from "../lib/icons.js" */

/**
 * @typedef {object} Screen What a screen's `show` is given.
 * @property {HTMLElement} root An empty element in the page, to fill. It needs one h1.
 * @property {Record<string, string>} params The path's `:name` parts.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the player leaves.
 * @property {(title: string) => void} setTitle
 */
/** @typedef {{ path: string, load: () => Promise<{ show: (screen: Screen) => unknown }> }} Route */
/** @typedef {{ href: string, label: string, icon: IconName, also?: string[] }} NavLink */

const NAME = say("Nurikabe");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const nav = /** @type {HTMLElement} */ (document.querySelector(".site-nav"));
/** @type {Route[]} */
let routes = [];
/** @type {NavLink[]} */
let navLinks = [];
let leaving = new AbortController();
let shownAddress = "";

/**
 * @param {Route[]} screens
 * @param {NavLink[]} links
 */
export function startRouter(screens, links) {
  [routes, navLinks] = [screens, links];
  nameFrame();
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (address() !== shownAddress) showScreen();
  });
  showScreen();
}

/**
 * @param {string} url
 * @param {{ replace?: boolean }} [options] With `replace`, Back skips the present screen.
 */
export function navigate(url, { replace = false } = {}) {
  history[replace || url === address() ? "replaceState" : "pushState"](null, "", hrefOf(url));
  showScreen();
}

async function showScreen() {
  const first = !shownAddress;
  shownAddress = address();
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const root = h("div", { class: "screen" });
  /** @param {string} title */
  const setTitle = (title) => {
    if (!signal.aborted) document.title = title ? `${title} · ${NAME}` : NAME;
  };
  setTitle("");
  drawNav();
  fill(main, root);
  scrollTo(0, 0);
  if (!first) main.focus({ preventScroll: true });
  try {
    const found = findRoute(currentPlace().pathname);
    if (!found)
      throw new ApiError(404, { error: "not-found", message: say("There is no such page.") });
    const { show } = await waitFor(found.route.load, { signal });
    const query = new URLSearchParams(currentPlace().search);
    if (!signal.aborted) await show({ root, params: found.params, query, signal, setTitle });
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof ApiError)) console.error(error);
    else if (error.passing) addEventListener("online", showScreen, { signal });
    fill(root, trouble(error));
  }
}

/** @param {string} pathname */
function findRoute(pathname) {
  for (const route of routes) {
    const pattern = route.path.replace(/\/:(\w+)(\??)/g, "(?:/(?<$1>[^/]+))$2");
    const match = pathname.match(`^${pattern}/?$`);
    if (match) return { route, params: { ...match.groups } };
  }
  return null;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || event.defaultPrevented || link.target || link.hasAttribute("download")) {
    return;
  }
  const place = placeIn(link);
  if (!place || !findRoute(place.pathname)) return;
  event.preventDefault();
  navigate(place.pathname + place.search);
}

/** What index.html holds in English. */
function nameFrame() {
  document.querySelector(".wordmark")?.lastChild?.replaceWith(NAME);
  nav.setAttribute("aria-label", sayAs("the links to the screens", "Main"));
}

function drawNav() {
  const { pathname } = currentPlace();
  const links = navLinks.map(({ href, label, icon: name, also = [] }) => {
    const here = `${pathname}/`.startsWith(`${href}/`) || also.includes(pathname);
    return h("a", { href, "aria-current": here && "page" }, icon(name), label);
  });
  fill(nav, links);
}

/** @param {unknown} error */
function trouble(error) {
  const known = error instanceof ApiError ? error : null;
  const heading =
    known?.status === 404 ? say("Nothing but sea here") : say("This page could not open");
  return h(
    "div",
    { class: "page page-centred stack" },
    h("h1", {}, heading),
    h("p", { class: "muted" }, known?.message ?? say("Something went wrong. Your games are safe.")),
    h(
      "div",
      { class: "row" },
      (known?.passing ?? true) && button(say("Try again"), () => location.reload()),
      h("a", { class: "button primary", href: "/menu" }, say("Go to the menu")),
    ),
  );
}

function address() {
  const { pathname, search } = currentPlace();
  return pathname + search;
}
