// Builds the WebAssembly binary, and wasm-bindgen's glue for it in build/.

import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { WASM_TARGET } from './setup.js';
import { root, run } from './shell.js';

function compile() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  // This replaces the flags of .cargo/config.toml, and keeps the builder's folders out of the binary.
  const flags = ['-Ctarget-feature=+simd128', `--remap-path-prefix=${cargoHome}=`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
  run('cargo', ['build', '--release', '--lib', '--target', WASM_TARGET, '--target-dir', 'target/package'], { env });
  const compiled = `target/package/${WASM_TARGET}/release/slidemaze.wasm`;
  run('wasm-bindgen', [compiled, '--target', 'web', '--omit-default-module-path', '--out-dir', 'build']);
}

function optimise() {
  // Merged into their one caller, the solvers' inner loops run out of registers.
  const passes = ['-Os', '--converge', '--one-caller-inline-max-function-size', '30', '--strip-producers'];
  if (process.env.SLIDEMAZE_PROFILE) passes.push('--debuginfo');
  run('wasm-opt', ['build/slidemaze_bg.wasm', ...passes, '-o', 'build/optimised.wasm']);
}

export function buildBinary() {
  compile();
  optimise();
  return readFileSync(join(root, 'build/optimised.wasm'));
}
