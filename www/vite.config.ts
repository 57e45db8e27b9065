import { defineConfig } from 'vite';

export default defineConfig({
  // Relative paths, so that the page works from any folder.
  base: './',
  worker: { format: 'es' },
  build: { target: 'es2022', modulePreload: false },
});
