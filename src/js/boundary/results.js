// This file converts a grid that Rust returns from packed bits to nested arrays.

/**
 * Returns the grid as rows of 0 and 1.
 * @param {Int32Array} words a view of the wall bits in wasm memory, where each row takes `(cols >> 6) + 1` 64-bit words
 * @param {number} rows
 * @param {number} cols
 */
export function gridRows(words, rows, cols) {
  const stride = 2 * ((cols >> 6) + 1);
  const floor = Array.from({ length: cols }, () => 0);
  return Array.from({ length: rows }, (_, r) => {
    const row = floor.slice();
    for (let c = 0; c < cols; c++) row[c] = (words[r * stride + (c >> 5)] >> c) & 1;
    return row;
  });
}
