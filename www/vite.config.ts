// This file configures Vite's build of the editor. scripts/lib/page.js runs it.

import { fileURLToPath } from 'node:url';
import { formatLevel, parseLevel } from 'slidemaze';
import { defineConfig } from 'vite';
import { EXAMPLES } from './examples.js';

const engine = (file: string) => fileURLToPath(new URL(`../build/editor/${file}`, import.meta.url));

const mapValues = <From, To>(object: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** The examples are converted here, because most are written as text and the editor's binary reads only share codes. */
const EXAMPLE_CODES = mapValues<Record<string, string>, object>(EXAMPLES, (group) =>
  mapValues(group, (text) => formatLevel(parseLevel(text), 'code')),
);

export default defineConfig({
  // Paths are relative, so that the page works from any folder.
  base: './',
  define: { EXAMPLE_CODES },
  resolve: {
    // The editor's engine has all of `slidemaze/play`, so the page does not load that binary too.
    alias: [
      { find: 'slidemaze/play', replacement: engine('editor.js') },
      { find: '#engine.wasm?url', replacement: `${engine('slidemaze-editor.wasm')}?url` },
    ],
    tsconfigPaths: true,
  },
  worker: { format: 'es' },
  build: { target: ['chrome115', 'firefox127', 'safari16.4'], modulePreload: false },
});
