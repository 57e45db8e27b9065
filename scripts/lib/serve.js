// This module is a static file server on the loopback interface, for the tests and benchmarks that need a browser.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { mediaTypeOf } from '../../src/js/cli/media-types.js';

/** Files are served under this path, so that a page with a root-relative URL such as `/app.js` fails its test. */
const BASE = '/some/folder/';

/**
 * Serves a folder on a free port. Returns the folder's URL, the server, and a function that closes it.
 * @param {string} folder
 * @param {Record<string, string>} [headers] more headers for the responses
 */
export async function serve(folder, headers) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    // A browser requests a favicon on its own when it shows a text file, and a 404 would be logged as an error.
    if (path === '/favicon.ico') return void response.writeHead(204).end();
    const file = path.startsWith(BASE) && (await readFile(join(folder, path.slice(BASE.length))).catch(() => {}));
    response.writeHead(file ? 200 : 404, { 'content-type': mediaTypeOf(path), ...headers });
    response.end(file || '');
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', () => listening(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${BASE}`, server, close: () => server.close().closeAllConnections() };
}
