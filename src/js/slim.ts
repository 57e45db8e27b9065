// `slidemaze/slim`: the same API, with the binary left for the caller to load.

import { invalidOption } from './boundary/checks.js';
import { isObject, slidemazeError } from './boundary/errors.js';
import { isStarted, start } from './engine.js';

export * from './api.js';

/** The bytes of `slidemaze/slidemaze.wasm`, or a `WebAssembly.Module` compiled from them. */
export type WasmModule = ArrayBuffer | ArrayBufferView | object;
/** A `WasmModule`, a `Response` that holds one, or an address (string, `URL`, `Request`) to fetch. */
export type WasmSource = string | WasmModule;

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

function notLoaded(address: string, cause: unknown) {
  const advice = address.startsWith('file:') ? '. Not every runtime can fetch a file: read it, and pass its bytes' : '';
  const details = { reason: 'not-loaded', values: { address }, option: 'source' };
  const error = slidemazeError('INVALID_OPTION', `${address} could not be loaded: ${cause}${advice}`, details);
  return Object.assign(error, { cause });
}

async function download(source: string | URL | Request): Promise<Response> {
  try {
    return await fetch(source);
  } catch (cause) {
    // An abort is the caller's own doing.
    if ((source as Request).signal?.aborted) throw cause;
    throw notLoaded((source as Request).url ?? String(source), cause);
  }
}

/** Loads the binary. Once that is done, further calls do nothing. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  let loaded: unknown = await source;
  if (isStarted()) return;
  if (['String', 'URL', 'Request'].includes(kindOf(loaded))) loaded = await download(loaded as string | URL | Request);
  if (isObject(loaded) && typeof loaded.arrayBuffer === 'function') {
    const address = String(loaded.url);
    if (loaded.ok === false) throw notLoaded(address, `the answer was ${loaded.status}`);
    loaded = await loaded.arrayBuffer().catch((cause: unknown) => Promise.reject(notLoaded(address, cause)));
  }
  // Bytes that fail to compile go on to `initSync`, which says what is wrong with them.
  const compiled = await WebAssembly.compile(loaded as BufferSource).catch(() => loaded);
  initSync(compiled as WasmModule);
}

/** Starts from a binary that is already at hand. Once that is done, further calls do nothing. */
export function initSync(module: WasmModule): void {
  try {
    start(module as BufferSource);
  } catch (cause) {
    const wanted = `this release's slidemaze.wasm, as bytes or a WebAssembly.Module (${cause})`;
    throw Object.assign(invalidOption('module', module, wanted), { cause });
  }
}
