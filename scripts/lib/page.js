// This module builds the editor's page in www/dist/ with Vite, and adds its licence notices and its service worker.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';
import { build } from 'vite';
import { bundledPackages, writeNotices } from './notices.js';
import { editorBuildFolder } from './package.js';
import { root } from './shell.js';

const dist = join(root, 'www/dist');

/**
 * Builds the service worker that keeps an offline copy of the page. It embeds the list of all the other files and a
 * hash of their contents, so any change to them changes the worker, which makes browsers fetch them again.
 */
function buildServiceWorker() {
  const files = globSync('**', { cwd: dist }).sort();
  const hash = files.reduce((sum, file) => sum.update(readFileSync(join(dist, file))), createHash('sha256'));
  const define = { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest('hex')) };
  buildSync({ entryPoints: [join(root, 'www/src/offline.ts')], outdir: dist, bundle: true, minify: true, define });
}

/**
 * Builds the page. Its notices cover its own dependencies, and the libraries inside the package's bundles that it uses.
 * @param {Record<string, import('./notices.js').Library[]>} libraries the result of `buildPackage`
 */
export async function buildPage(libraries) {
  /** @type {string[]} */
  const inputs = [];
  /** @type {import('vite').Plugin} */
  const listInputs = { name: 'list-inputs', renderChunk: (_, { moduleIds }) => void inputs.push(...moduleIds) };
  await build({ root: join(root, 'www'), plugins: [listInputs], worker: { plugins: () => [listInputs] } });
  const fromPackage = inputs.filter((path) =>
    [join(root, 'dist'), editorBuildFolder].some((folder) => relative(folder, dirname(path)) === ''),
  );
  const inherited = fromPackage.flatMap((path) => libraries[basename(path).split('.')[0]]);
  writeNotices(dist, [...bundledPackages(inputs), ...inherited]);
  buildServiceWorker();
}
