// This file starts the wasm module, of which there is one instance, and tracks whether it has been started.

import { initSync } from '#wasm';
import { slidemazeError } from './boundary/errors.js';

let started = false;

export function isStarted(): boolean {
  return started;
}

/** Instantiates the wasm module from its bytes or a compiled module. Does nothing if it is already running. */
export function start(module: WebAssembly.Module | BufferSource): void {
  initSync({ module });
  started = true;
}

/**
 * Throws `NOT_INITIALIZED` if the module has not been started. Of the published entry points, only `slidemaze/slim` can
 * be in that state, because the others start the module on import.
 */
export function ensureStarted(): void {
  if (started) return;
  const message = 'slidemaze/slim needs init(source) or initSync(module) first';
  throw slidemazeError('NOT_INITIALIZED', message, { reason: 'not-initialized', values: {} });
}
