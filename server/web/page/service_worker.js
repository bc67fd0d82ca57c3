// Lets the game start with no network. It keeps the files of one build, and nothing else: no answer
// of the server's, and no address that a player has visited. The server is always asked first.

const CACHE = "linefall";
const PATIENCE_MS = 4000;

/** A service worker's globals are not among those that the page is checked with. */
const worker = /** @type {any} */ (self);

async function keepFiles() {
  const { files } = await (await fetch("/page/build.json")).json();
  const paths = ["build.json", ...Object.keys(files)].map((name) => `/page/${name}`);
  // This keeps all of them or none, so the files are never of two builds.
  await (await caches.open(CACHE)).addAll(paths);
  await worker.skipWaiting();
}

/**
 * @param {Request} request
 * @param {string} path of the file that can stand in
 */
async function answer(request, path) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh, late]).catch(() => null);
  if (response && response.status < 500) return response;
  return (await caches.match(path, { ignoreVary: true })) ?? fresh;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepFiles()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith("/page/")) event.respondWith(answer(event.request, pathname));
  else if (/^\/play(\/|$)/.test(pathname))
    event.respondWith(answer(event.request, "/page/play.html"));
});
