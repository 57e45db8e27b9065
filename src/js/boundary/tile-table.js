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
    bears: ['goal', 'ball', 'blocker', 'crate'],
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
  blockers: { kind: 'blocker', since: 2, shape: 'cell', role: 'piece', limit: 'pieces', characters: 'B', section: 4 },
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
  /** An arrow sends a piece that enters it along its `heading`, even back the way that it came. */
  arrows: {
    kind: 'arrow',
    since: 3,
    shape: 'cell',
    role: 'fixture',
    variants: {
      field: 'heading',
      values: ['down', 'left', 'right', 'up'],
      turned: [1, 3, 0, 2],
      mirrored: [0, 2, 1, 3],
    },
    effects: ['steer'],
    bears: ['ball', 'blocker'],
    tilts: false,
    characters: 'v<>^',
    section: 27,
  },
  /** A rock stops a piece as a wall does, and breaks if that piece has been rolling. */
  rocks: {
    kind: 'rock',
    since: 3,
    shape: 'cell',
    role: 'item',
    effects: ['break'],
    limit: 'changingTiles',
    characters: '%',
    section: 31,
  },
  /** A crack is floor, and becomes a pit when a piece leaves it. */
  cracks: {
    kind: 'crack',
    since: 3,
    shape: 'cell',
    role: 'item',
    effects: ['changeBehind'],
    becomes: 'pit',
    bears: ['ball', 'blocker'],
    limit: 'changingTiles',
    characters: 'x',
    section: 32,
  },
  /** A gate is floor, and becomes `shut`, a wall, when a piece leaves it. */
  gates: {
    kind: 'gate',
    since: 3,
    shape: 'cell',
    role: 'item',
    variants: { field: 'shut', values: [false, true], isOptional: true },
    effects: ['changeBehind', 'block'],
    becomes: 'shut',
    bears: ['ball', 'blocker'],
    limit: 'changingTiles',
    characters: '=H',
    section: 33,
  },
  /** A key is taken as a gem is, but need not be. */
  keys: {
    kind: 'key',
    since: 3,
    shape: 'cell',
    role: 'item',
    variants: { field: 'color', values: ['blue', 'red', 'green', 'yellow', 'purple', 'orange'], isOptional: true },
    effects: ['take'],
    bears: ['blocker'],
    tilts: false,
    limit: 'changingTiles',
    characters: 'k',
    section: 35,
  },
  /** A door is a wall while a key of its colour is on the board, and otherwise floor. */
  doors: {
    kind: 'door',
    since: 3,
    shape: 'cell',
    role: 'item',
    variants: { field: 'color', values: ['blue', 'red', 'green', 'yellow', 'purple', 'orange'], isOptional: true },
    effects: ['lock'],
    tilts: false,
    characters: 'D',
    section: 41,
  },
  /** A crate is pushed by any piece that rolls into it. It fills a pit, and then both are gone. */
  crates: {
    kind: 'crate',
    since: 3,
    shape: 'cell',
    role: 'cargo',
    tilts: false,
    limit: 'pieces',
    characters: '$',
    section: 47,
  },
});
