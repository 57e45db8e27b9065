import { defineConfig } from 'vite';

export default defineConfig({
  // Relative paths, so that the page works from any folder.
  base: './',
  // The editor's binary has all that the player needs, so the page loads no second one.
  resolve: { alias: { 'slidemaze/play': 'slidemaze/slim' }, tsconfigPaths: true },
  worker: { format: 'es' },
  build: { target: 'es2022', modulePreload: false },
});
