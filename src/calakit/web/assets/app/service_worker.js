// Lets a published app run offline. The network always comes first, so a new release shows at once.
// A release has a cache of its own, with the shared files and each game that has been opened.

/** @typedef { {name: string, shared: string[], games: string[], languages: string[], screens: string[]} } Release */

/** static_site.py writes `release` above this script. */
const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `calakit ${scope} `; // several apps may share a host
const CACHE = PREFIX + worker.release.name;
const PATIENCE = 3000; // milliseconds, after which a kept file stands in for the network's
const SLOW_SPELL = 30_000; // milliseconds, for which a network that was too slow is not waited for

let slowUntil = 0;

/** @type {(names: string[]) => Promise<void>} */
async function keep(names) {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(names.map((name) => cache.match(name)));
  const missing = names.filter((_, index) => !kept[index]);
  await cache.addAll(missing.map((name) => new Request(name, { cache: "no-cache" })));
}

/** @type {(game: string) => string[]} */
function filesOf(game) {
  const { languages, screens } = worker.release;
  const pages = languages.flatMap((code) => screens.map((screen) => `${code}/${game}/${screen}.html`));
  return [`games/${game}.js`, `games/${game}.earlier.json`, `games/${game}.svg`, ...pages];
}

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** If any file fails to come, the old release stays as it is, and the browser tries again later. */
async function install() {
  await keep(worker.release.shared);
  for (const name of await olderCaches()) {
    const older = await caches.open(name);
    for (const game of worker.release.games) if (await older.match(`games/${game}.js`)) await keep(filesOf(game));
  }
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(address: string) => Promise<Response | undefined>} */
async function keptFile(address) {
  const { origin, pathname } = new URL(address);
  const name = origin + pathname.replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  // Some hosts drop ".html" by a redirect.
  return (await cache.match(name, { ignoreVary: true })) ?? cache.match(`${name}.html`, { ignoreVary: true });
}

/**
 * Safari shows a file again from its memory, without asking here, unless the file forbids it.
 * The copy also forgets a redirect, which a browser would refuse in a page.
 * @type {(response: Response) => Response}
 */
function forOneUse(response) {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache");
  return new Response(response.body, { status: response.status, headers });
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const kept = await keptFile(request.url);
  if (kept && Date.now() < slowUntil) return kept;
  try {
    const fresh = fetch(request, { cache: "no-cache" });
    if (!kept) return await fresh;
    /** @type {Response | undefined} */
    const response = await Promise.race([fresh, new Promise((late) => setTimeout(late, PATIENCE))]);
    if (!response) slowUntil = Date.now() + SLOW_SPELL;
    return response && response.status < 500 ? response : kept;
  } catch (error) {
    if (kept) return kept;
    const [code, game] = request.url.slice(scope.length).split("/");
    if (request.mode !== "navigate" || !worker.release.games.includes(game)) throw error;
    return Response.redirect(`${scope}${worker.release.languages.includes(code) ? `${code}/` : ""}index.html#not-here`);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) event.respondWith(answer(request).then(forOneUse));
});
worker.addEventListener("message", (event) => {
  const isKept = keep(filesOf(event.data)).then(() => true, () => false);
  event.waitUntil(isKept.then((said) => event.ports[0].postMessage(said)));
});
