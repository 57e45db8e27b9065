// The embedded binary, inflated by the platform. To read it from its file would not survive a bundler.

import { inflateRawSync } from 'node:zlib';
import { base64, length } from '#binary';

export const binary = (): BufferSource => inflateRawSync(Buffer.from(base64, 'base64'), { chunkSize: length + 1 });
