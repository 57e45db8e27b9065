// The one instance of the wasm module.

import { initSync } from '#wasm';
import { slidemazeError } from './boundary/errors.js';

let started = false;

export function isStarted(): boolean {
  return started;
}

export function start(module: WebAssembly.Module | BufferSource): void {
  initSync({ module });
  started = true;
}

export function ensureStarted(): void {
  if (started) return;
  const message = 'slidemaze/slim needs init(source) or initSync(module) first';
  throw slidemazeError('NOT_INITIALIZED', message, { reason: 'not-initialized', values: {} });
}
