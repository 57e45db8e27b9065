// Builds the editor in www/dist/.

import { basename, dirname, join, relative } from 'node:path';
import { build } from 'vite';
import { bundledPackages, writeNotices } from './notices.js';
import { root, say } from './shell.js';

/** @param {Record<string, import('./notices.js').Library[]>} libraries those in each file of dist/ */
export async function buildPage(libraries) {
  say('Building the page');
  /** @type {string[]} */
  const inputs = [];
  /** @type {import('vite').Plugin} */
  const listInputs = { name: 'list-inputs', renderChunk: (_, { moduleIds }) => void inputs.push(...moduleIds) };
  await build({ root: join(root, 'www'), plugins: [listInputs], worker: { plugins: () => [listInputs] } });
  const fromPackage = inputs.filter((path) => relative(join(root, 'dist'), dirname(path)) === '');
  const inherited = fromPackage.flatMap((path) => libraries[basename(path).split('.')[0]]);
  writeNotices(join(root, 'www/dist'), [...bundledPackages(inputs), ...inherited]);
}
