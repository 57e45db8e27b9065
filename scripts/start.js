// `npm start`: builds what the page needs, then serves it on localhost.

import { build } from './lib/build.js';
import { run } from './lib/shell.js';

await build({ isQuick: true });
await run('node', ['dist/cli.js', 'edit', ...process.argv.slice(2)], { stdio: 'inherit' });
