// `npm run build`: the package in dist/, and the page in www/dist/.

import { buildBinary } from './lib/binary.js';
import { ensureBuildTools } from './lib/setup.js';
import { run, say } from './lib/shell.js';

ensureBuildTools();
// Imported late, because it needs the packages that were just installed.
const { buildPackage } = await import('./lib/package.js');
await buildPackage({ whole: buildBinary('slidemaze', 'js'), core: buildBinary('slidemaze-core', 'js-core') });

if (!process.argv.includes('--package-only')) {
  say('Building the page');
  run('vite', ['build', 'www']);
}
