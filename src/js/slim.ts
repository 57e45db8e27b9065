// The entry point `slidemaze/slim`. It has the API of `slidemaze` but no embedded binary, so the caller loads one with
// `init` or `initSync` first.

import { invalidOption } from './boundary/checks.js';
import { isObject, slidemazeError } from './boundary/errors.js';
import { isStarted, start } from './engine.js';

export * from './api.js';

/** A `WasmModule` is the bytes of `slidemaze/slidemaze.wasm`, or a `WebAssembly.Module` compiled from them. */
export type WasmModule = ArrayBuffer | ArrayBufferView | object;
/** A `WasmSource` is a `WasmModule`, a `Response` with the bytes, or a URL to fetch (a string, `URL` or `Request`). */
export type WasmSource = string | WasmModule;

/** Returns a value's built-in tag, such as `'URL'`. Unlike `instanceof`, this works across realms. */
const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** Makes the error for a binary that could not be fetched from the URL `address`. */
function notLoadedError(address: string, cause: unknown) {
  const advice = address.startsWith('file:') ? '. Not every runtime can fetch a file: read it, and pass its bytes' : '';
  const details = { reason: 'not-loaded', values: { address }, option: 'source' };
  const error = slidemazeError('INVALID_OPTION', `${address} could not be loaded: ${cause}${advice}`, details);
  return Object.assign(error, { cause });
}

async function download(source: string | URL | Request): Promise<Response> {
  try {
    return await fetch(source);
  } catch (cause) {
    // The caller aborted the request, so it gets the abort error unchanged.
    if ((source as Request).signal?.aborted) throw cause;
    throw notLoadedError((source as Request).url ?? String(source), cause);
  }
}

/**
 * Loads, compiles and starts the wasm binary. Await it before you use any function that needs wasm. Once it has
 * succeeded, further calls do nothing.
 *
 * The binary must be `slidemaze/slidemaze.wasm` from the same release. Node cannot fetch a `file:` URL, so there you
 * should read the file and pass its bytes.
 */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  let loaded: unknown = await source;
  if (isStarted()) return;
  if (['String', 'URL', 'Request'].includes(tagOf(loaded))) loaded = await download(loaded as string | URL | Request);
  if (isObject(loaded) && typeof loaded.arrayBuffer === 'function') {
    const address = String(loaded.url);
    if (loaded.ok === false) throw notLoadedError(address, `the HTTP status was ${loaded.status}`);
    loaded = await loaded.arrayBuffer().catch((cause: unknown) => Promise.reject(notLoadedError(address, cause)));
  }
  // If the value does not compile, it is passed to `initSync` as it is. It may be a compiled module already, and
  // otherwise `initSync` throws an error that says what is wrong.
  const compiled = await WebAssembly.compile(loaded as BufferSource).catch(() => loaded);
  initSync(compiled as WasmModule);
}

/**
 * Starts the wasm binary synchronously, from its bytes or a compiled `WebAssembly.Module`. Once it has succeeded,
 * further calls do nothing.
 */
export function initSync(module: WasmModule): void {
  try {
    start(module as BufferSource);
  } catch (cause) {
    const wanted = `this release's slidemaze.wasm, as bytes or a WebAssembly.Module (${cause})`;
    throw Object.assign(invalidOption('module', module, wanted), { cause });
  }
}
