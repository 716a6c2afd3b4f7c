// The service worker. It holds one whole version of a site, and answers for nothing but that site's files.
"use strict";
const version = "SITE_VERSION";
const files = SITE_FILES; // by name: address, bytes and sha256

// Games that share an origin share its caches, so each names its own after its folder.
const folder = self.registration.scope;
const cachePrefix = `coyote ${folder} `;
const cacheName = cachePrefix + version;
const pageAddress = "index.html?" + version;

async function sha256(bytes) {
  return Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)), byte => byte.toString(16).padStart(2, "0")).join("");
}

// A host may be part of the way through an upload, or behind a cache, so nothing is kept unchecked.
async function download(address, isRight) {
  const response = await fetch(address, { cache: "reload" });
  const bytes = await response.arrayBuffer();
  if (!response.ok || !await isRight(bytes)) throw new Error(`${address} is not that of version ${version}`);
  // A new Response also forgets any redirect, which a navigation would refuse.
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  headers.set("Coyote-Checked", "yes");
  if (address.startsWith("coyote.wasm")) headers.set("Content-Type", "application/wasm"); // the host may not know it
  return new Response(bytes, { headers });
}

// An address names its file's contents, so what an earlier version, an earlier try or the page has kept will do.
async function keep(cache, address, isRight) {
  if (!await cache.match(address)) await cache.put(address, await caches.match(address) ?? await download(address, isRight));
}

// Some hosts add a script to the page, or pack pictures again, so those cannot be held to a hash.
async function keepAll() {
  const cache = await caches.open(cacheName);
  await keep(cache, pageAddress, bytes => new RegExp(`${version}[^]*</html>`).test(new TextDecoder().decode(bytes)));
  for (const [name, file] of Object.entries(files).sort(([, a], [, b]) => a.bytes - b.bytes)) {
    await keep(cache, file.address, async bytes => name.endsWith(".png") || await sha256(bytes) === file.sha256);
  }
}

// Taking over at once is safe: a running game asks for no file, and a page that is loading names its own version's.
self.addEventListener("install", event => event.waitUntil(keepAll().then(() => self.skipWaiting())));

self.addEventListener("fetch", event => {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.origin + url.pathname;
  if (request.method !== "GET" || !path.startsWith(folder)) return;
  const name = path.slice(folder.length);
  const isPage = request.mode === "navigate" && (name === "" || name === "index.html");
  if (isPage || Object.hasOwn(files, name) && url.search) {
    event.respondWith(caches.match(isPage ? pageAddress : request.url).catch(() => null).then(kept => kept ?? fetch(request)));
  }
});

async function dropCachesExcept(spared) {
  const names = await caches.keys();
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.filter(name => name.startsWith(cachePrefix) && name !== spared).map(name => caches.delete(name)));
}

// A browser keeps a worker whose script has gone, which would hide whatever is put at this address next.
async function isReplaced() {
  const { status } = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  if (status !== 404 && status !== 410) return false;
  const page = await fetch(folder, { cache: "no-store" });
  return page.ok && !(await page.text()).includes("offline.js");
}

// A page sends its version once its game has started.
async function tidy(started) {
  if (await isReplaced().catch(() => false)) {
    await dropCachesExcept(null);
    await self.registration.unregister();
  } else if (started === version) {
    await keepAll(); // another page of this origin may have cleared the caches
    await dropCachesExcept(cacheName);
  }
}
self.addEventListener("message", event => event.waitUntil(tidy(event.data)));
