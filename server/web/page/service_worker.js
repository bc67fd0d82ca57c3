// Lets the game start with no network. It keeps the files of one build, and nothing else: no answer
// of the server's, and no address that a player has visited. The server is always asked first.

const CACHE = "linefall";
const PATIENCE_MS = 4000;

/** A service worker's globals are not among those that the page is checked with. */
const worker = /** @type {any} */ (self);

async function keepFiles() {
  const { files } = await (await fetch("/page/build.json")).json();
  // A page adds the catalogue of its own language, and needs no other.
  const names = Object.keys(files).filter((name) => !name.startsWith("languages/"));
  const paths = ["build.json", ...names].map((name) => `/page/${name}`);
  // This keeps all of them or none, so the files are never of two builds.
  await (await caches.open(CACHE)).addAll(paths);
  await worker.skipWaiting();
}

/** @param {string} path */
const kept = (path) => caches.match(path, { ignoreVary: true });

/** @type {Set<string>} pages and workers that began from the cache, and so stay with its build */
const offline = new Set();

/** @param {{request: Request, resultingClientId: string}} event */
async function answerWithPage({ request, resultingClientId }) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh, late]).catch(() => null);
  if (response && response.status < 500) return response;
  offline.add(resultingClientId);
  return (await kept("/page/play.html")) ?? fresh;
}

/**
 * @param {{request: Request, clientId: string, resultingClientId: string}} event
 * @param {string} path
 */
async function answerWithFile({ request, clientId, resultingClientId }, path) {
  // A page that asks for build.json with "?" wants to know whether the server has a newer build.
  if (offline.has(clientId) && !request.url.includes("?")) {
    if (resultingClientId) offline.add(resultingClientId);
    return (await kept(path)) ?? fetch(request);
  }
  const response = await fetch(request).catch(() => Response.error());
  const answered = response.status > 0 && response.status < 500;
  return answered ? response : ((await kept(path)) ?? response);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepFiles()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith("/page/")) event.respondWith(answerWithFile(event, pathname));
  else if (/^\/play(\/|$)/.test(pathname)) event.respondWith(answerWithPage(event));
});
