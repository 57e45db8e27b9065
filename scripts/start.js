// `npm start` makes a quick build of what the editor needs, and then serves the editor on localhost.

import { build } from './lib/build.js';
import { run } from './lib/shell.js';

await build({ isQuick: true });
await run('node', ['dist/cli.js', 'edit', ...process.argv.slice(2)], { stdio: 'inherit' });
