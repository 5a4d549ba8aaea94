// Keeps one whole release in a cache and answers from it. The build defines RELEASE.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { version, stamp, digests } = RELEASE;
const { scope } = worker.registration;

/** Other sites share this origin's caches, and some may be other copies of this one. */
const CACHE_PREFIX = `fivefold ${scope} `;
const CACHE = CACHE_PREFIX + version;
const INDEX = "index.html";
/** A file or folder that is named by its content, and so is the same in any release. */
const HASHED = /^\w+-[0-9a-f]{10}[./]/;

/** @param {string} file */
const isPage = (file) => file.endsWith(INDEX);

/**
 * Fails unless the host gives this release's file, as it may not in the middle of a deploy.
 * @param {string} file
 */
async function download(file) {
  if (!isPage(file)) {
    const fetchAs = (/** @type {RequestCache} */ cache) => fetch(file, { cache, integrity: digests[file] });
    // The page has just downloaded some of them.
    return fetchAs("force-cache").catch(() => fetchAs("reload"));
  }
  // Some hosts add to HTML, so a page is known by its stamp instead of by its digest. It is asked
  // for by name, as some hosts answer for no folder.
  const response = await fetch(file, { cache: "reload" });
  const html = await response.text();
  if (!html.includes(stamp)) throw new Error("The host's page is of another release.");
  return new Response(html, response);
}

async function fillCache() {
  const files = Object.keys(digests);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

/** An open tab may still need the later files of the release that it runs. */
async function dropOlderCaches() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {FetchEvent} event @param {string} file */
async function answer(event, file) {
  const cached = await caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  if (cached && isPage(file)) event.waitUntil(dropOlderCaches());
  if (cached) return cached;
  // The browser, or another site on this origin, has emptied the cache.
  if (isPage(file)) event.waitUntil(fillCache().catch(() => {}));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) => {
  // Claiming the first visit's page lets it load the coach and its words offline too.
  event.waitUntil(dropOlderCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("message", ({ data }) => {
  if (data === "activate") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const [, path, rest] = /^([^?#]*)(.*)/.exec(url.slice(scope.length)) ?? [];
  const file = path.replace(/(^|\/)$/, `$1${INDEX}`);
  if (Object.hasOwn(digests, file)) event.respondWith(answer(event, file));
  // A folder that is typed without its slash leads where it would on the host.
  else if (Object.hasOwn(digests, `${path}/${INDEX}`))
    event.respondWith(Response.redirect(`${scope}${path}/${rest}`));
  else if (HASHED.test(file)) event.respondWith(caches.match(file).then((old) => old ?? fetch(event.request)));
});
