// `slidemaze/slim`: the same API, with the binary left for the caller to load.

import { isObject } from './boundary/errors.js';
import { isStarted, start } from './engine.js';
import { invalidOption } from './options.js';

export * from './api.js';

/** The bytes of `slidemaze/slidemaze.wasm`, or a `WebAssembly.Module` compiled from them. */
export type WasmModule = ArrayBuffer | ArrayBufferView | object;
/** A `WasmModule`, a `Response` that holds one, or an address (string, `URL`, `Request`) to fetch. */
export type WasmSource = string | WasmModule;

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

/** Loads the binary. Once that is done, further calls do nothing. */
export async function init(source: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  let loaded: unknown = await source;
  if (isStarted()) return;
  if (['String', 'URL', 'Request'].includes(kindOf(loaded))) loaded = await fetch(loaded as string);
  if (isObject(loaded) && typeof loaded.arrayBuffer === 'function') {
    if (loaded.ok === false) throw invalidOption('source', loaded.url, `found, but the answer was ${loaded.status}`);
    loaded = await loaded.arrayBuffer();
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
