// Keeps one whole build in a cache, so that the page works offline and never mixes two builds.

const worker = self as unknown as ServiceWorkerGlobalScope;

// Filled in by tools/pack_web.py.
const version = "@VERSION@";
const files = "@FILES@".split(" ");

// Several copies of Quartet may share one origin.
const cachePrefix = `quartet ${worker.registration.scope} `;
const cacheName = cachePrefix + version;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  // Some servers redirect index.html to its folder, and a page cannot be served from a redirect.
  const addresses = files.map((file) => (file === "index.html" ? "./" : file));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/\?.*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
