// Keeps one whole version of the page for use offline.
//
// Files are named after their contents and pages come from the network first, so a reload gets a new
// version at once, and old and new files cannot mix.

// The build fills these in.
const VERSION = '{{build:version}}';
const FILES = '{{build:offline_files}}'.split(' ');
const START_SCRIPT = '{{asset:start.js}}';

const PREFIX = `tictactoe ${self.registration.scope} `;
const MENU = './';
const OTHER_SCREENS = 'new';
const NETWORK_TIMEOUT_MS = 4000;

/** Oldest first. */
async function cachedVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function fetchPages() {
  const pages = await Promise.all([MENU, OTHER_SCREENS].map((page) => fetch(page, { cache: 'no-cache' })));
  for (const page of pages) {
    if (!(await page.clone().text()).includes(START_SCRIPT))
      throw new Error('The server has another version.');
  }
  return pages;
}

/** They come in the visitor's language, and name the one file of messages that goes with them. */
async function cachePages(cache, [menu, otherScreens]) {
  await cache.add((await menu.clone().text()).match(/name="messages" content="(.+?)"/)[1]);
  await Promise.all([cache.put(MENU, menu), cache.put(OTHER_SCREENS, otherScreens)]);
}

async function renewPages() {
  const pages = await fetchPages();
  await cachePages(await caches.open(PREFIX + VERSION), pages);
}

async function install() {
  const pages = await fetchPages();
  // Made anew, so that after a rollback it is the latest again.
  await caches.delete(PREFIX + VERSION);
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  // The pages go last: a cache that has one is whole.
  await cachePages(cache, pages);
  await self.skipWaiting();
}

async function activate() {
  // The version before this one stays, for tabs that are still running it.
  const others = (await cachedVersions()).filter((name) => name !== PREFIX + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function openPage(request, path) {
  const fresh = fetch(request);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  // A proxy answers 502 for a server that is down.
  if (answer && answer.status < 500) return answer;
  // Not always this worker's own version: Chromium can leave a newer worker waiting for minutes.
  for (const cacheName of (await cachedVersions()).reverse()) {
    const cached = await caches.match(path ? OTHER_SCREENS : MENU, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
// The page's only message says that its language has changed.
self.addEventListener('message', (event) => event.waitUntil(renewPages()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length).split(/[?#]/)[0];
  if (path.startsWith('assets/')) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  } else if (request.mode === 'navigate' && !path.startsWith('api/')) {
    event.respondWith(openPage(request, path));
  }
});
