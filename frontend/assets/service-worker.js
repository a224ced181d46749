// Keeps one whole version of the page for use offline.
//
// Files are named after their contents and pages come from the network first, so a reload gets a new
// version at once, and old and new files cannot mix.

// The build fills these in.
const VERSION = '__VERSION__';
const FILES = '__FILES__'.split(' ');

const PREFIX = `tictactoe ${self.registration.scope} `;
const MENU = './';
const OTHER_SCREENS = 'new';
const PATIENCE_MS = 4000;

async function install() {
  const pages = await Promise.all([MENU, OTHER_SCREENS].map((page) => fetch(page, { cache: 'no-cache' })));
  const startScript = FILES.find((file) => file.includes('start-'));
  for (const page of pages) {
    if (!(await page.clone().text()).includes(startScript))
      throw new Error('The server has another version.');
  }
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  await Promise.all([cache.put(MENU, pages[0]), cache.put(OTHER_SCREENS, pages[1])]);
  await self.skipWaiting();
}

async function activate() {
  // The version before this one stays, for tabs that are still running it.
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function openPage(request, path) {
  const fresh = fetch(request);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  // A proxy answers 502 for a server that is down.
  if (answer && answer.status < 500) return answer;
  return (await caches.match(path ? OTHER_SCREENS : MENU, { cacheName: PREFIX + VERSION })) ?? fresh;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length).split(/[?#]/)[0];
  if (path.startsWith('assets/')) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === 'navigate' && !path.startsWith('api/')) {
    event.respondWith(openPage(request, path));
  }
});
