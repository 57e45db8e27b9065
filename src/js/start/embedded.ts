// The default loader. The wasm binary is embedded in the bundle as base64, so users need no `init()` and no bundler
// configuration. It is deflated before it is encoded, because base64 hides repeats from gzip, which would make the
// download a third larger.

import { inflateSync } from 'fflate/browser';
import { base64, length } from '#binary';

export function binary(): BufferSource {
  const characters = atob(base64);
  const deflated = new Uint8Array(characters.length);
  for (let i = 0; i < deflated.length; i++) deflated[i] = characters.charCodeAt(i);
  return inflateSync(deflated, { out: new Uint8Array(length) });
}
