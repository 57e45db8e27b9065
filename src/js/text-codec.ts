// wasm-bindgen needs these two globals, which Jest's jsdom lacks. The build puts these in their place.

import * as library from 'text-encoding-utf-8';

const Encoder = globalThis.TextEncoder ?? library.TextEncoder;
const Decoder = globalThis.TextDecoder ?? library.TextDecoder;

export { Decoder as TextDecoder, Encoder as TextEncoder };
