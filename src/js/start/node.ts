// The loader for Node, which inflates the embedded binary with `node:zlib`. It does not read the `.wasm` file from
// disk, because that would break in an app that is bundled.

import { inflateRawSync } from 'node:zlib';
import { base64, length } from '#binary';

export const binary = (): BufferSource => inflateRawSync(Buffer.from(base64, 'base64'), { chunkSize: length + 1 });
