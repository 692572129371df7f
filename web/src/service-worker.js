// Serves one whole release from a cache. The next waits until the visitor accepts it, or has closed
// every tab. Games are in localStorage, which this never touches.

/** @type {any} The page's types have no ServiceWorkerGlobalScope. */
const worker = self;
worker.importScripts("release.js");

/** @type {{name: string, files: string[]}} */
const { name: releaseName, files } = worker.release;
const FAMILY = `nonet ${worker.registration.scope} `;
const CACHE = FAMILY + releaseName;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate() {
  for (const key of await caches.keys())
    if (key.startsWith(FAMILY) && key !== CACHE) await caches.delete(key);
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(activate()),
  fetch: (event) => event.request.method === "GET" && event.respondWith(respond(event.request)),
  message: () => worker.skipWaiting(),
};
for (const [type, listener] of Object.entries(listeners)) worker.addEventListener(type, listener);
