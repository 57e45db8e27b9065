// Changes to wasm-bindgen's JavaScript, to suit the signatures that trim.js gives the binary.

import { fail } from './shell.js';

/**
 * @param {string} glue
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function replace(glue, pattern, replacement) {
  if (glue.search(pattern) < 0) fail(`wasm-bindgen no longer writes ${pattern}; update scripts/lib/glue.js`);
  return glue.replace(pattern, replacement);
}

/**
 * A `catch` import hands its `arguments` to a new closure on each call. A plain `try` is quicker.
 * @param {string} glue
 */
function catchInPlace(glue) {
  const wrapped = /function\(\) \{ return handleError\(function (\(.*?\)) (\{.*?\}), arguments\); \}/gs;
  return replace(glue, wrapped, 'function$1 { try $2 catch (e) { wasm.__wbindgen_exn_store(addHeapObject(e)); } }');
}

/**
 * An import that declares fewer parameters than it is passed needs an adapter of its own.
 * @param {string} glue
 * @param {number} count
 */
function declareEveryParameter(glue, count) {
  const parameters = Array.from({ length: count }, (_, i) => `arg${i}`);
  return replace(glue, /(__wb\w+: function)\(.*?\)/g, `$1(${parameters})`);
}

/**
 * Every result is read through a DataView. Asking the memory whether that is stale leaves compiled
 * code, while a stale byte view is simply empty.
 * @param {string} glue
 */
function checkViewCheaply(glue) {
  const checked = replace(glue, /if \(cachedDataViewMemory0 === null .*\{/, 'if (!viewWitness?.length) {');
  const renewed = replace(
    checked,
    /cachedDataViewMemory0 = new DataView.*/,
    '$& viewWitness = getUint8ArrayMemory0();',
  );
  return `${renewed}\nlet viewWitness;\n`;
}

/**
 * @param {string} glue
 * @param {number} parameterCount of the signature that the imports share
 */
export function tuneGlue(glue, parameterCount) {
  return checkViewCheaply(declareEveryParameter(catchInPlace(glue), parameterCount));
}
