// A service worker. It keeps all of the page's files, so that those that are fetched late need no network.

/** The build fills these in. */
declare const FILES: string[];
declare const VERSION: string;
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function addEventListener(
  type: 'install' | 'activate' | 'fetch',
  listener: (
    event: Record<'waitUntil' | 'respondWith', (work: Promise<unknown>) => void> & { request: Request },
  ) => void,
): void;

const PREFIX = `slidemaze ${registration.scope} `;
const cacheName = PREFIX + VERSION;

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
  await Promise.all([...older.map((name) => caches.delete(name)), clients.claim()]);
}

/** A name in `assets` changes with the content, so a copy of one is never stale. */
async function respond(request: Request, path: string): Promise<Response> {
  const copy = await caches.match(path, { ignoreVary: true });
  if (!copy) return fetch(request);
  // A page may not be answered with a response that was redirected.
  return path.startsWith('assets/') ? copy : fetch(request).catch(() => new Response(copy.body, copy));
}

addEventListener('install', (event) => {
  const requests = FILES.map((path) => new Request(path, { cache: 'no-cache' }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});
addEventListener('activate', (event) => event.waitUntil(dropOlder()));
addEventListener('fetch', (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, '') || 'index.html';
  if (path.startsWith('assets/') || FILES.includes(path)) event.respondWith(respond(event.request, path));
});

export {};
