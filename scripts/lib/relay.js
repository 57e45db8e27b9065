// The relay is an HTTP proxy between Chromium and wasm-bindgen's test server. It runs in a worker thread, and posts its
// address to scripts/test.js.
//
// The test server has four threads, and can leave a fifth connection waiting for ever. Chromium opens six to fetch the
// modules of src/js/boundary, so the relay forwards the requests one at a time.

import { Agent, createServer, request } from 'node:http';
import { parentPort } from 'node:worker_threads';

const host = '127.0.0.1';
const agent = new Agent({ maxSockets: 1 });

const server = createServer((incoming, outgoing) => {
  const { method, url: path, headers } = incoming;
  const { port } = new URL(`http://${headers.host}`);
  const onward = request({ agent, host, port, method, path, headers }, (response) =>
    response.pipe(outgoing.writeHead(response.statusCode ?? 502, response.headers)),
  );
  incoming.pipe(onward).on('error', () => outgoing.destroy());
});
server.listen(0, host, () => parentPort?.postMessage(server.address()));
