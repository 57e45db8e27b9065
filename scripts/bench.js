// `npm run bench [-- section…]` builds the package and runs the named benchmark sections, or all of them. Each section
// runs in a new process, so that it does not benefit from the JIT warm-up of another.

import { cpus } from 'node:os';
import { build } from './lib/build.js';
import { ensureBrowser } from './lib/setup.js';
import { fail, run } from './lib/shell.js';

/** This table lists the sections of each file in benches/. A section is a function that the file exports. */
const SECTIONS = {
  solvers: ['headline', 'small', 'hard', 'growth', 'packing'],
  games: ['games', 'rating'],
  analysis: ['analysis', 'routes', 'flips'],
  pieces: ['pieces', 'rules', 'idleTile'],
  tiles: ['tiles', 'gems'],
  levels: ['generating', 'designing', 'ideas', 'idle', 'packs', 'parsing', 'maps'],
  stopping: ['stopping'],
  loading: ['loading'],
  browser: ['chromium', 'editor'],
};

const all = [...Object.values(SECTIONS).flat(), 'native'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
if (!wanted.every((name) => all.includes(name))) fail(`The sections are: ${all.join(' ')}`);

await build();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [file, names] of Object.entries(SECTIONS)) {
  for (const name of names.filter((name) => wanted.includes(name))) {
    if (file === 'browser') await ensureBrowser();
    const input = `import { ${name} } from './benches/${file}.js'; await ${name}();`;
    await run('node', ['--input-type=module', '--eval', input], { stdio: 'inherit' });
  }
}
if (wanted.includes('native')) await run('cargo', ['bench', '--quiet', '--bench', 'native'], { stdio: 'inherit' });
