// `slidemaze edit` serves the built editor, from the package's www/dist folder, on the loopback interface.

import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import type { Subcommand } from '../command.js';
import { UsageError } from '../errors.js';
import { mediaTypeOf } from '../media-types.js';
import { print } from '../terminal.js';

/** The default port is fixed because a browser stores levels per origin, so another port would show other levels. */
const DEFAULT_PORT = 4173;

/**
 * Returns the request handler that serves the editor. It reads all the files into memory first, so the path in a
 * request is never used to access the disk.
 */
function editorHandler(): RequestListener {
  const folder = join(dirname(createRequire(import.meta.url).resolve('slidemaze/package.json')), 'www/dist');
  if (!existsSync(join(folder, 'index.html'))) throw new UsageError('this copy of the package has no editor in it');
  const files = new Map<string, Buffer>();
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (statSync(path).isFile()) files.set(`/${name.replaceAll(sep, '/')}`, readFileSync(path));
  }
  return ({ method, url = '' }, response) => {
    const path = url.split('?')[0].replace(/^\/$/, '/index.html');
    const file = files.get(path);
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!file) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': mediaTypeOf(path), 'cache-control': 'no-cache' }).end(file);
  };
}

/**
 * Listens on both the IPv4 and the IPv6 loopback address, and throws if the port is taken on either. A browser may
 * resolve `localhost` to either one, and could otherwise reach another program.
 */
async function listen(port: number, listener: RequestListener): Promise<void> {
  const servers: Server[] = [];
  for (const host of ['127.0.0.1', '::1']) {
    try {
      const server = createServer(listener).listen(port, host);
      await once(server, 'listening');
      servers.push(server);
    } catch (error) {
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      // Any other error on `::1` is taken to mean that the computer has no IPv6, and IPv4 alone is enough.
      if (host === '::1' && !isTaken) continue;
      for (const server of servers) server.close();
      if (!isTaken) throw error;
      throw new UsageError(
        `port ${port} is taken; if the editor is already running, open http://localhost:${port}/. Otherwise stop the other program, or give --port. The browser keeps separate saved levels for each port`,
      );
    }
  }
}

export const editCommand: Subcommand = {
  summary: 'Serve the level editor on localhost.',
  example: 'slidemaze edit --port 8080',
  flags: { port: { value: 'N', help: `the port (default ${DEFAULT_PORT}); each port has its own saved levels` } },
  async run(args) {
    const wanted = 'a whole number from 1 to 65535';
    const [port] = args.numbers('port', /^[1-9]\d*$/, wanted) ?? [DEFAULT_PORT];
    if (port > 65_535) throw new UsageError(`--port is ${port}; it must be ${wanted}`);
    await listen(port, editorHandler());
    print(`The editor is at http://localhost:${port}/ until you press Ctrl+C.\n`);
  },
};
