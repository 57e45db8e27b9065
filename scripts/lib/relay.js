// A worker that stands between Chromium and wasm-bindgen's test server, and posts its own address.
// That server has four threads, and can leave a fifth connection waiting for ever. Chromium opens six to
// fetch the boundary's modules, so they are passed on one at a time.

import { Agent, createServer, request } from 'node:http';
import { parentPort } from 'node:worker_threads';

const host = '127.0.0.1';
const agent = new Agent({ maxSockets: 1 });

const server = createServer((asked, reply) => {
  const { method, url: path, headers } = asked;
  const { port } = new URL(`http://${headers.host}`);
  const onward = request({ agent, host, port, method, path, headers }, (answer) =>
    answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
  );
  asked.pipe(onward).on('error', () => reply.destroy());
});
server.listen(0, host, () => parentPort?.postMessage(server.address()));
