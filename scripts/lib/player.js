// This module bundles the player for exported games. `slidemaze/html` holds the result as text, and puts it in each
// game's page.

import { join } from 'node:path';
import { build } from 'esbuild';
import { bundledPackages, shortNotices } from './notices.js';
import { root } from './shell.js';

/**
 * Returns the player's script, styles and licence notices as `parts`, and the npm packages in it as `libraries`.
 * @param {import('esbuild').Plugin[]} plugins the plugins that resolve the bindings of the `play` binary
 * @param {import('./notices.js').Library[]} crates the crates that are linked into that binary
 */
export async function buildPlayer(plugins, crates) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/js/ui/player/page.tsx', 'src/js/ui/player/page.css'],
    outdir: 'build',
    // Use the API without its loader, because a game's page holds the binary and instantiates it itself.
    alias: { 'slidemaze/play': join(root, 'src/js/play-api.ts') },
    plugins,
    bundle: true,
    minify: true,
    target: ['es2022', 'chrome115', 'firefox115', 'safari16.4'],
    charset: 'utf8',
    legalComments: 'none',
    write: false,
    metafile: true,
  });
  const [script, styles] = outputFiles.map(({ text }) => text.trim());
  const libraries = bundledPackages(Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)));
  return { libraries, parts: { script, styles, notices: shortNotices([...crates, ...libraries]) } };
}
