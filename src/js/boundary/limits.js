/** Every limit, by name. They are those of `src/limits.rs`, for code that runs without the wasm. */
export const LIMITS = Object.freeze({
  /** The rows of a grid, and its columns. */
  side: /** @type {number} */ (8192),
  /** The cells that `analyze` takes. */
  analyzeCells: 4096 * 4096,
  /** The cells that `whatIf` and `repair` take. */
  whatIfCells: 256 * 256,
  /** The cells of a level that is read or written. */
  textCells: 4096 * 4096,
  /** The bytes of a text that is read. */
  textLength: 128 * 2 ** 20,
  /** How deep `meta` may nest. */
  metaDepth: /** @type {number} */ (1000),
  /** The characters of the `data:` address of a picture in a theme. */
  pictureLength: /** @type {number} */ (100_000),
  /** The rows that `generate` takes, and the columns. */
  generateSide: /** @type {number} */ (64),
  /** The levels that `generatePack` makes. */
  generateCount: /** @type {number} */ (1000),
  /** The cells of a level with tiles that change, or with more pieces or goals than one. */
  pieceCells: 256 * 256,
  gems: /** @type {number} */ (64),
  blockers: /** @type {number} */ (31),
  /** The balls, with the one on `start`, the blockers, and also the crates. */
  pieces: /** @type {number} */ (32),
  /** The goals, with the one on `goal`. */
  goals: /** @type {number} */ (32),
  /** The rocks, cracks, gates and keys, in all. */
  changingTiles: /** @type {number} */ (128),
  /** The cost of a route. */
  cost: 2 ** 31 - 1,
});
