// Keeps the app's files, so that it opens without a network. A line before this file names the
// release (client/release.py), so a new release installs a new worker.
//
// On the static site every file's address holds a hash. So a tab that is open during an update goes
// on with the files that it began with, which are kept until it has gone.

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LifeEvent */
/** @typedef {Event & { request: Request, respondWith(answer: Promise<Response>): void }} FetchEvent */
/**
 * The DOM's types and a worker's cannot be loaded together, so the few used here are spelled out.
 * @typedef {object} WorkerScope
 * @property {{ version: string, files: string[], page: string | null }} release
 * @property {() => Promise<void>} skipWaiting
 * @property {{ claim(): Promise<void>, matchAll(which: object): Promise<{ url: string }[]> }} clients
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const { version, page: sitePage } = worker.release;
const language = new URLSearchParams(location.search).get("language");
/** Of the files with a language's words, only the player's own are kept. */
const files = worker.release.files.filter((file) =>
  [undefined, language].includes(file.match(/\/words[/-]([a-z]+(?:-[A-Z]+)?)[.-]/)?.[1]),
);
const HOME = new URL(".", location.href);
const RELEASES = sitePage ? `nurikabe@${HOME.pathname}:` : "nurikabe-";
const CACHE = RELEASES + version;
const SHELL = "/static/index.html";
const PAGE_PATIENCE_MS = 4000;

self.addEventListener("install", (event) => {
  /** @type {LifeEvent} */ (event).waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const tidying = sitePage ? Promise.resolve() : forgetOlder();
  /** @type {LifeEvent} */ (event).waitUntil(tidying.then(() => worker.clients.claim()));
});

// A page of the static site says which release it is, once it has opened.
self.addEventListener("message", (event) => {
  if (event.data !== version) return;
  const alone = async () => {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    return tabs.filter(({ url }) => isSitePage(new URL(url))).length === 1;
  };
  /** @type {LifeEvent} */ (/** @type {unknown} */ (event)).waitUntil(
    alone().then((safe) => (safe ? forgetOlder() : undefined)),
  );
});

self.addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  const { request } = fetching;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(HOME.href)) return;
  const path = url.href.slice(HOME.href.length);
  if (/^(static|engine|app-\w+)\//.test(path)) fetching.respondWith(keptFile(request));
  else if (sitePage) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    if (isSitePage(url)) fetching.respondWith(Promise.resolve(new Response(sitePage, { headers })));
  } else if (request.mode === "navigate" && !path.startsWith("api/")) {
    fetching.respondWith(servedPage(request));
  }
});

/** @param {URL} url */
function isSitePage({ pathname }) {
  return [HOME.pathname, `${HOME.pathname}index.html`].includes(pathname);
}

/** This worker takes over only once the whole of its release is in. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  if (!sitePage) return cache.addAll(files);
  /** @param {string} file */
  async function keep(file) {
    const response =
      (await caches.match(file, { ignoreVary: true })) ??
      (await fetch(file, { cache: "no-cache" }));
    // Some hosts answer with the page for a file that is not there yet.
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    if (!response.ok || isPage) throw new Error(`${file} is missing.`);
    if (file.endsWith(".bin")) await unzip(response.clone()); // fails for half of an upload
    await cache.put(file, response);
  }
  await Promise.all(files.map(keep));
}

/** @param {Response} response */
function unzip({ body }) {
  return body?.pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream());
}

/** Caches are listed in the order of their making. A later one is an update under way. */
async function forgetOlder() {
  const names = await caches.keys();
  const stale = sitePage ? names.slice(0, Math.max(0, names.indexOf(CACHE))) : names;
  const own = stale.filter((name) => name.startsWith(RELEASES) && name !== CACHE);
  // The page's copy of the engine (engine/download.js) is in this release's cache too.
  if (sitePage) own.push(`nurikabe.engine:${HOME.pathname}`);
  await Promise.all(own.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function servedPage(request) {
  const fresh = fetch(request);
  const shell = await caches.match(SHELL, { ignoreVary: true });
  if (!shell) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, shell));
  const answer = await Promise.race([fresh, late]).catch(() => shell);
  return answer.status >= 500 ? shell : answer;
}
