// `npm run build`: the package in dist/, and the page in www/dist/.

import { build } from './lib/build.js';

await build();
