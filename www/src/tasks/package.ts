// This file loads the full wasm binary, which a worker needs for the tasks that the editor's small binary lacks.

import wasmUrl from 'slidemaze/slidemaze.wasm?url';
import { init } from 'slidemaze/slim';

/**
 * Loads the binary of the whole package. If that fails, the error is rethrown without its `code`. The page treats an
 * error with a code as a final verdict on the level, whereas a failed download is worth retrying.
 */
export const loadPackage = () => init(wasmUrl).catch(({ message }) => Promise.reject(new Error(message)));
