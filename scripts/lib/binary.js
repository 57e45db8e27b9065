// Builds the WebAssembly binary, and wasm-bindgen's glue for it in build/.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import binaryen from 'binaryen';
import { tuneGlue } from './glue.js';
import { WASM_TARGET } from './setup.js';
import { root, run } from './shell.js';
import { askForPlainSignatures, dropPanicMessages, shareImportSignature } from './trim.js';

function compile() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  // This replaces the flags of .cargo/config.toml, and keeps the builder's folders out of the binary.
  const flags = ['-Ctarget-feature=+simd128,-reference-types,-multivalue', `--remap-path-prefix=${cargoHome}=`];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
  const target = ['--target', WASM_TARGET, '--target-dir', 'target/package'];
  run('cargo', ['build', '--release', '--lib', '--features', 'small-allocator', ...target], { env });
}

/**
 * @template Result
 * @param {string} from
 * @param {string} to
 * @param {(module: binaryen.Module) => Result} change
 */
function rewrite(from, to, change) {
  const module = binaryen.readBinary(readFileSync(join(root, from)));
  const result = change(module);
  // Later steps find functions by name.
  binaryen.setDebugInfo(true);
  writeFileSync(join(root, to), module.emitBinary());
  return result;
}

function bind() {
  rewrite(`target/package/${WASM_TARGET}/release/slidemaze.wasm`, 'build/slidemaze.wasm', askForPlainSignatures);
  run('wasm-bindgen', ['build/slidemaze.wasm', '--target', 'web', '--omit-default-module-path', '--out-dir', 'build']);
  const parameterCount = rewrite('build/slidemaze_bg.wasm', 'build/trimmed.wasm', (module) => {
    dropPanicMessages(module);
    return shareImportSignature(module);
  });
  const glue = join(root, 'build/slidemaze.js');
  writeFileSync(glue, tuneGlue(readFileSync(glue, 'utf8'), parameterCount));
}

function optimise() {
  // Merged into their one caller, the solvers' inner loops run out of registers.
  const passes = ['-Os', '--converge', '--one-caller-inline-max-function-size', '30', '--strip-producers'];
  passes.push(process.env.SLIDEMAZE_PROFILE ? '--debuginfo' : '--strip-target-features');
  run('wasm-opt', ['build/trimmed.wasm', ...passes, '-o', 'build/optimised.wasm']);
}

export function buildBinary() {
  mkdirSync(join(root, 'build'));
  compile();
  bind();
  optimise();
  return readFileSync(join(root, 'build/optimised.wasm'));
}
