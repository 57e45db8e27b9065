/** @type {Record<string, string>} */
const SHORT_ESCAPES = { "'": "\\'", '\\': '\\\\', '\n': '\\n', '\r': '\\r' };

/**
 * An ASCII string literal with a character for each byte. Escapes are what makes a literal slow to
 * scan, so control characters stand as they are, and the quote is the rarer one in WebAssembly.
 * @param {Buffer} bytes
 */
export function literalOf(bytes) {
  const escaped = (/** @type {string} */ byte) => SHORT_ESCAPES[byte] ?? `\\x${byte.charCodeAt(0).toString(16)}`;
  return `'${bytes.toString('latin1').replace(/['\\\n\r\x80-\xff]/g, escaped)}'`;
}
