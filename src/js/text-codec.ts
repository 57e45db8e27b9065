// wasm-bindgen's glue code needs the globals `TextEncoder` and `TextDecoder`, which Jest's jsdom lacks. The build
// replaces them with these exports, which fall back on a library.

import * as library from 'text-encoding-utf-8';

const Encoder = globalThis.TextEncoder ?? library.TextEncoder;
const Decoder = globalThis.TextDecoder ?? library.TextDecoder;

export { Decoder as TextDecoder, Encoder as TextEncoder };
