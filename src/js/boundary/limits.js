// A copy of the limits in `src/limits.rs`, so that code which runs without wasm can use them. Keep the two in step.

/** `LIMITS` lists the largest inputs that the package accepts. */
export const LIMITS = Object.freeze({
  /** The most rows that a grid may have, and the most columns. */
  side: /** @type {number} */ (8192),
  /** The most cells in a level for `analyze`. */
  analyzeCells: 4096 * 4096,
  /** The most cells in a level for `whatIf` and `repair`. */
  whatIfCells: 256 * 256,
  /** The most cells in a level that is parsed or written. */
  textCells: 4096 * 4096,
  /** The longest text that can be parsed, in bytes. */
  textLength: 128 * 2 ** 20,
  /** The deepest nesting of a level's `meta`. */
  metaDepth: /** @type {number} */ (1000),
  /** The longest `data:` URL of a picture in a theme, in characters. */
  pictureLength: /** @type {number} */ (100_000),
  /** The most rows, and the most columns, for `generate`. */
  generateSide: /** @type {number} */ (64),
  /** The most levels for `generatePack`. */
  generateCount: /** @type {number} */ (1000),
  /** The most cells in a level with tiles that change, or with more than one piece or goal. */
  pieceCells: 256 * 256,
  /** The most gems in a level. */
  gems: /** @type {number} */ (64),
  /** The most blockers in a level. */
  blockers: /** @type {number} */ (31),
  /** The most balls, blockers and crates in a level, in total. The ball on `start` counts. */
  pieces: /** @type {number} */ (32),
  /** The most goals in a level. The one on `goal` counts. */
  goals: /** @type {number} */ (32),
  /** The most rocks, cracks, gates and keys in a level, in total. */
  changingTiles: /** @type {number} */ (128),
  /** The highest cost of a route. */
  cost: 2 ** 31 - 1,
});
