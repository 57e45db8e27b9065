// A static server on the loopback address, for the tests and benchmarks that need a browser.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { mediaTypeOf } from '../../src/js/cli/media-types.js';

/** Nothing is served from the root, so a path that is not relative fails. */
const BASE = '/some/folder/';

/**
 * @param {string} folder
 * @param {Record<string, string>} [headers]
 */
export async function serve(folder, headers) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    // A browser asks for this by itself when it shows a plain text.
    if (path === '/favicon.ico') return void response.writeHead(204).end();
    const file = path.startsWith(BASE) && (await readFile(join(folder, path.slice(BASE.length))).catch(() => {}));
    response.writeHead(file ? 200 : 404, { 'content-type': mediaTypeOf(path), ...headers });
    response.end(file || '');
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${BASE}`, server, close: () => server.close().closeAllConnections() };
}
