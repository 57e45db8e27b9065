// This is the service worker. It caches all of the page's files, so that the editor reloads and fetches its lazy parts
// without a network. Files in `assets` come from the cache first, and the others from the server first.

/** The build (scripts/lib/page.js) sets `FILES` to the page's files, and `VERSION` to a hash of their contents. */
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
/** The cached copy is used if the server takes longer than this. A working server needs a fraction of it. */
const SERVER_TIMEOUT_MS = 3000;

/** Caches every file and then takes over at once, so that the next reload gets this release even when offline. */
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

/** Deletes older releases' caches, except the latest: a tab that is still open may yet need its lazy files. */
async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
  await Promise.all([...older.slice(0, -1).map((name) => caches.delete(name)), clients.claim()]);
}

/** Fetches a whole response. Resolves to `undefined` if the server is unreachable, reports an error or stalls. */
function fromServer(request: Request): Promise<Response | undefined> {
  const whole = fetch(request).then(async (response) => {
    await response.clone().arrayBuffer();
    return response.status < 500 ? response : undefined;
  });
  const stalled = new Promise<undefined>((resolve) => setTimeout(resolve, SERVER_TIMEOUT_MS));
  return Promise.race([whole.catch(() => undefined), stalled]);
}

async function respond(request: Request, path: string): Promise<Response> {
  // A name in `assets` includes a hash of the content, so a copy from any release's cache is correct.
  const isAsset = path.startsWith('assets/');
  const copy = await caches.match(path, { ignoreVary: true, ...(!isAsset && { cacheName }) });
  if (!copy) return fetch(request);
  // Browsers reject a redirected response to a navigation, so the copy is wrapped in a new response.
  return isAsset ? copy : ((await fromServer(request)) ?? new Response(copy.body, copy));
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(dropOlder()));
addEventListener('fetch', (event) => {
  const path = event.request.url.split(/[?#]/)[0].replace(registration.scope, '') || 'index.html';
  if (path.startsWith('assets/') || FILES.includes(path)) event.respondWith(respond(event.request, path));
});

export {};
