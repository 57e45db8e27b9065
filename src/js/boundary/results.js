// The grid on its way out of wasm.

/**
 * @param {Int32Array} words wall bits, each row in a whole number of 64-bit words: a view of wasm memory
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
