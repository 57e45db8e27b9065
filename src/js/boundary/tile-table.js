/**
 * This table defines every kind of tile, under the key that a level lists it by. docs/architecture.md explains each
 * column.
 *
 * `build.rs` parses the object as JSON with comments, to generate Rust's table. So it may hold only literal values, and
 * it must be the only code in this file.
 */
export const TILE_TABLE = /** @type {const} */ ({
  /** Land stops any piece that enters it. */
  land: {
    kind: 'land',
    since: 2,
    shape: 'cell',
    role: 'ground',
    need: 'floor',
    effects: ['stop'],
    bears: ['goal', 'ball', 'blocker', 'crate'],
    characters: '~',
    section: 1,
  },
  /** A pit swallows any piece that enters it, which loses the level. */
  pits: { kind: 'pit', since: 2, shape: 'cell', role: 'ground', effects: ['lose'], characters: 'O', section: 2 },
  /** A mirror deflects a rolling piece as it would light: `/` turns a roll to the right upwards. */
  mirrors: {
    kind: 'mirror',
    since: 2,
    shape: 'cell',
    role: 'fixture',
    need: 'floor',
    variants: { field: 'slant', values: ['/', '\\'], turned: [1, 0], mirrored: [1, 0] },
    effects: ['reflectAsSlash', 'reflectAsBackslash'],
    bears: ['ball', 'blocker'],
    tilts: false,
    characters: '/\\',
    section: 5,
  },
  /**
   * A portal sends a piece from `at` to `to`, where it rolls on unless the portal has `stops`. A portal is one-way, so
   * a two-way link takes two.
   */
  portals: {
    kind: 'portal',
    since: 2,
    shape: 'link',
    role: 'fixture',
    need: 'floor',
    variants: { field: 'stops', values: [false, true], isOptional: true },
    effects: ['jump', 'jumpAndStop'],
    bears: ['ball', 'blocker'],
    tilts: false,
    characters: '@',
    section: 7,
  },
  /** A fence is a thin wall between two neighbouring cells. */
  fences: { kind: 'fence', since: 2, shape: 'edge', role: 'fixture', need: 'floor', section: 9 },
  /** Gems must all be collected before a goal counts. Any ball collects a gem by rolling into it. */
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
  /**
   * Blockers are extra pieces that the player can roll, and that have no goal. The ball on `start` is piece 0, and
   * `blockers[i]` is piece `i + 1`.
   */
  blockers: {
    kind: 'blocker',
    since: 2,
    shape: 'cell',
    role: 'piece',
    need: 'floorOrWall',
    limit: 'pieces',
    characters: 'B',
    section: 4,
  },
  /** These are extra balls, besides the blue one on `start`. Their piece numbers follow those of the blockers. */
  balls: {
    kind: 'ball',
    since: 3,
    shape: 'cell',
    role: 'piece',
    need: 'floorOrWall',
    variants: { field: 'color', values: ['blue', 'red', 'green', 'yellow', 'purple', 'orange'], isOptional: true },
    limit: 'pieces',
    characters: 'urnypa',
    section: 15,
  },
  /** These are extra goals, besides the blue one on `goal`. Each is for a ball of its own colour. */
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
    need: 'floor',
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
  /** A rock stops a piece as a wall does. It breaks if that piece has rolled at least one cell to hit it. */
  rocks: {
    kind: 'rock',
    since: 3,
    shape: 'cell',
    role: 'item',
    need: 'floorOrWall',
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
  /** A gate is floor until a piece leaves it. Then it is `shut`, and acts as a wall. */
  gates: {
    kind: 'gate',
    since: 3,
    shape: 'cell',
    role: 'item',
    need: 'floor',
    variants: { field: 'shut', values: [false, true], isOptional: true },
    effects: ['changeBehind', 'block'],
    becomes: 'shut',
    bears: ['ball', 'blocker'],
    limit: 'changingTiles',
    characters: '=H',
    section: 33,
  },
  /** A key is collected like a gem, but is not required to win. Collecting all the keys of a colour opens its doors. */
  keys: {
    kind: 'key',
    since: 3,
    shape: 'cell',
    role: 'item',
    need: 'doors',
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
    need: 'doors',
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
    need: 'floorOrWall',
    tilts: false,
    limit: 'pieces',
    characters: '$',
    section: 47,
  },
});
