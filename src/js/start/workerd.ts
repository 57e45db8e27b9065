// Cloudflare Workers compile an imported module, but never bytes.

import module from '#module';

export const binary = () => module;
