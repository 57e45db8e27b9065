// The loader for workerd (Cloudflare Workers), which can import a `.wasm` file but cannot compile wasm from bytes.

import module from '#module';

export const binary = () => module;
