// Keeps the app's files, so that it opens without a network. The server lists them in
// /assets.json, and stamps this file with their hash, so a new release installs a new worker.

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LifeEvent */
/** @typedef {Event & { request: Request, respondWith(answer: Promise<Response>): void }} FetchEvent */

// The DOM's types and a worker's cannot be loaded together, so the few used here are spelled out.
const worker =
  /** @type {{ skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} */ (
    /** @type {unknown} */ (self)
  );
const SHELL = "/static/index.html";
const PAGE_PATIENCE_MS = 4000;

self.addEventListener("install", (event) => {
  /** @type {LifeEvent} */ (event).waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  /** @type {LifeEvent} */ (event).waitUntil(worker.clients.claim());
});

self.addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  const { request } = fetching;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/static/")) fetching.respondWith(keptFile(request));
  else if (request.mode === "navigate") fetching.respondWith(page(request));
});

/** Older releases go only once the whole of this one is in. */
async function keepRelease() {
  const { version, files } = await (await fetch("/assets.json", { cache: "no-store" })).json();
  const name = `nurikabe-${version}`;
  await (await caches.open(name)).addAll(files);
  const stale = (await caches.keys()).filter((key) => key.startsWith("nurikabe-") && key !== name);
  await Promise.all(stale.map((key) => caches.delete(key)));
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request);
  const shell = await caches.match(SHELL, { ignoreVary: true });
  if (!shell) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, shell));
  const answer = await Promise.race([fresh, late]).catch(() => shell);
  return answer.status >= 500 ? shell : answer;
}
