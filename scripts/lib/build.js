// This module runs the whole build: the wasm binaries, then the package in dist/, then the page in www/dist/.

import { buildBinaries } from './binary.js';
import { ensureNodeModules, ensureWasmTarget } from './setup.js';
import { timed } from './timing.js';

/**
 * Installs the build's tools, then builds the binaries, the package and the page.
 * A quick build is for `npm start`. It leaves out what the page does not use, which is `slidemaze/core` and the types,
 * and the slow steps that only make files a little smaller.
 */
export async function build(options = { isQuick: false }) {
  await ensureWasmTarget();
  const packages = ensureNodeModules();
  const [binaries] = await Promise.all([buildBinaries({ ...options, packages }), packages]);
  // These are imported late, because they need the packages that were just installed.
  const [{ buildPackage }, { buildPage }] = await Promise.all([import('./package.js'), import('./page.js')]);
  const libraries = await timed('Bundling the package', () => buildPackage(binaries, options));
  await timed('Building the page', () => buildPage(libraries));
}
