/**
 * The table of tiles, by the key that a level lists each kind under. `build.rs` makes Rust's table from this
 * one, so it must hold plain values alone. docs/architecture.md says what each column means.
 */
export const TILE_TABLE = /** @type {const} */ ({
  /** Land stops whatever enters it. */
  land: {
    kind: 'land',
    since: 2,
    shape: 'cell',
    role: 'ground',
    effects: ['stop'],
    bears: ['goal', 'ball', 'blocker'],
    characters: '~',
    section: 1,
  },
  /** Entering a pit loses. */
  pits: { kind: 'pit', since: 2, shape: 'cell', role: 'ground', effects: ['lose'], characters: 'O', section: 2 },
  /** A mirror turns a roll, as it would turn light: `/` turns right into up. */
  mirrors: {
    kind: 'mirror',
    since: 2,
    shape: 'cell',
    role: 'fixture',
    variants: { field: 'slant', values: ['/', '\\'], turned: [1, 0], mirrored: [1, 0] },
    effects: ['reflectAsSlash', 'reflectAsBackslash'],
    bears: ['ball', 'blocker'],
    tilts: false,
    characters: '/\\',
    section: 5,
  },
  /** A portal leads one way, so a pair is two of them. A piece rolls on from `to`, unless the portal `stops`. */
  portals: {
    kind: 'portal',
    since: 2,
    shape: 'link',
    role: 'fixture',
    variants: { field: 'stops', values: [false, true], isOptional: true },
    effects: ['jump', 'jumpAndStop'],
    bears: ['ball', 'blocker'],
    tilts: false,
    characters: '@',
    section: 7,
  },
  /** A fence is a thin wall between two neighbours. */
  fences: { kind: 'fence', since: 2, shape: 'edge', role: 'fixture', section: 9 },
  /** A goal counts only once every gem is taken. Any ball takes them. */
  gems: {
    kind: 'gem',
    since: 2,
    shape: 'cell',
    role: 'item',
    effects: ['take'],
    bears: ['blocker'],
    limit: 'gems',
    characters: '*',
    section: 3,
  },
  /** Blockers are more pieces to roll. The ball on `start` is piece 0, and `blockers[i]` is piece `i + 1`. */
  blockers: { kind: 'blocker', since: 2, shape: 'cell', role: 'piece', limit: 'blockers', characters: 'B', section: 4 },
  /** More balls, besides the blue one on `start`. Their numbers follow those of the blockers. */
  balls: {
    kind: 'ball',
    since: 3,
    shape: 'cell',
    role: 'piece',
    variants: { field: 'color', values: ['blue', 'red', 'green', 'yellow', 'purple', 'orange'], isOptional: true },
    limit: 'pieces',
    characters: 'urnypa',
    section: 15,
  },
  /** More goals, besides the blue one on `goal`. Each is for the balls of its colour. */
  goals: {
    kind: 'goal',
    since: 3,
    shape: 'cell',
    role: 'target',
    variants: { field: 'color', values: ['blue', 'red', 'green', 'yellow', 'purple', 'orange'], isOptional: true },
    limit: 'goals',
    characters: 'URNYPA',
    section: 21,
  },
});
