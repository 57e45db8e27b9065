// A service worker. It keeps all of the page's files, so that those that are fetched late need no network.

/** The build fills these in. */
declare const FILES: string[];
declare const VERSION: string;
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(
  type: 'install' | 'activate' | 'fetch',
  listener: (
    event: Record<'waitUntil' | 'respondWith', (work: Promise<unknown>) => void> & { request: Request },
  ) => void,
): void;

const PREFIX = `slidemaze ${registration.scope} `;
const cacheName = PREFIX + VERSION;
/** How long the server has to give the page before the copy is shown. A working one needs a fraction of that. */
const PATIENCE_MS = 3000;

/** Takes over as soon as the copy is complete, so that the next reload has this release even with no network. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  try {
    await cache.addAll(FILES.map((path) => new Request(path, { cache: 'no-cache' })));
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await skipWaiting();
}

/** Drops the older copies but the last, whose late files a tab that is still open may yet ask for. */
async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
  await Promise.all([...older.slice(0, -1).map((name) => caches.delete(name)), clients.claim()]);
}

/** The server's answer, once all of it has come. Returns nothing if the server is away, has failed or has stalled. */
function fromServer(request: Request): Promise<Response | undefined> {
  const whole = fetch(request).then(async (response) => {
    await response.clone().arrayBuffer();
    return response.status < 500 ? response : undefined;
  });
  const stalled = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([whole.catch(() => undefined), stalled]);
}

async function respond(request: Request, path: string): Promise<Response> {
  // A name in `assets` changes with the content, so any release's copy of one is right.
  const isAsset = path.startsWith('assets/');
  const copy = await caches.match(path, { ignoreVary: true, ...(!isAsset && { cacheName }) });
  if (!copy) return fetch(request);
  // A page may not be answered with a response that was redirected, so the copy is wrapped in a new one.
  return isAsset ? copy : ((await fromServer(request)) ?? new Response(copy.body, copy));
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(dropOlder()));
addEventListener('fetch', (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, '') || 'index.html';
  if (path.startsWith('assets/') || FILES.includes(path)) event.respondWith(respond(event.request, path));
});

export {};
