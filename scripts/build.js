// `npm run build` builds the package into dist/, and the editor's page into www/dist/.

import { build } from './lib/build.js';

await build();
