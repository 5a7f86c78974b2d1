// Answers from the cache, so that the game starts offline, and fetches any update for next time.
// The page holds the whole game, so no mixture of these files can be a mixture of two releases.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "papessa";
const PAGE = new URL("./", location.href).href;
const FILES = ["./", "manifest.json", "icon-192.png", "icon-512.png"].map(
  (name) => new URL(name, PAGE).href,
);

/**
 * Keep a file if it has come whole. A page may be half uploaded, or a host's own apology.
 * @param {string} address
 */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const text = address === PAGE ? await response.clone().text() : null;
  const whole = text === null || (text.includes('content="Papessa"') && text.includes("</html>"));
  if (!response.ok || !whole) throw new Error(`${address} did not come whole.`);
  await (await caches.open(CACHE)).put(address, response);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (!FILES.includes(address)) return;
  const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  event.waitUntil(kept.then(() => refresh(address)).catch(() => {}));
});
