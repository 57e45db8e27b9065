// The binary as ASCII text, which no bundler or page encoding can spoil. It gzips a fifth smaller
// than base64, which hides repeats by spelling the same bytes in three ways.
//
// Nine bytes in ten are ASCII already, and stand as they are. Each of the rest stands as a mark,
// with its low seven bits in a second text.

const MARK = '^';

/**
 * @typedef {object} Embedded
 * @property {string} text a character for each byte
 * @property {string} marked a character for each mark in `text`
 * @property {number[]} literal where the byte is the mark's own
 */

/**
 * @param {Uint8Array} bytes
 * @returns {Embedded}
 */
export function embed(bytes) {
  const embedded = { text: '', marked: '', literal: /** @type {number[]} */ ([]) };
  for (const [index, byte] of bytes.entries()) {
    const low = String.fromCharCode(byte & 127);
    const isMarked = byte > 127 || low === MARK;
    embedded.text += isMarked ? MARK : low;
    if (isMarked) embedded.marked += low;
    if (isMarked && byte < 128) embedded.literal.push(index);
  }
  return embedded;
}

/** @param {Embedded} embedded */
export function unembed({ text, marked, literal }) {
  const encoder = new TextEncoder();
  const [bytes, lows] = [encoder.encode(text), encoder.encode(marked)];
  for (let i = 0, count = lows.length, at = -1; i < count; i++) {
    at = text.indexOf(MARK, at + 1);
    bytes[at] = lows[i] | 128;
  }
  for (const at of literal) bytes[at] &= 127;
  return bytes;
}
