// Levels for the Tiled tests. Their lists are in the order that the package returns, so a round trip must equal them.

import fc from 'fast-check';

const byCell = (a, b) => a[0] - b[0] || a[1] - b[1];
const title = fc.option(fc.stringMatching(/^[a-z<&"'>输][a-z <&"'>输]{0,8}[a-z]$/), { nil: undefined });
const present = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value.length !== 0));

const KINDS = ['wall', 'wall', 'floor', 'floor', 'floor', 'land', 'pit', 'gem', '/', '\\', 'portal', 'blocker'];
const square = fc.record({
  kind: fc.constantFrom(...KINDS),
  fence: fc.constantFrom(0, 0, 0, 1, 2, 3),
  stops: fc.boolean(),
  pick: fc.nat(99),
});

function ball({ rows, cols, squares, ends, edge, ...rules }) {
  const cells = squares.slice(0, rows * cols).map((each, i) => ({ ...each, at: [Math.floor(i / cols), i % cols] }));
  const [start, goal] = ends.map((pick) => Object.assign(cells[pick % cells.length], { kind: 'end' }).at);
  const of = (...kinds) => cells.filter(({ kind }) => kinds.includes(kind));
  const places = (kind) => of(kind).map(({ at }) => at);
  const portals = of('portal').flatMap(({ at, stops, pick }) => {
    const exits = of('floor', 'portal', 'blocker').filter((exit) => exit.at !== at);
    return exits.length ? { at, to: exits[pick % exits.length].at, ...(stops && { stops }) } : [];
  });
  const fences = cells.flatMap(({ at: [row, col], fence }) =>
    [fence & 1 && [row, col + 1], fence & 2 && [row + 1, col]]
      .filter((next) => next && next[0] < rows && next[1] < cols)
      .map((next) => [[row, col], next]),
  );
  const isFloor = ([row, col]) => cells[row * cols + col].kind !== 'wall';
  return present({
    puzzle: 'ball',
    grid: Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => +!isFloor([row, col]))),
    start,
    goal,
    ...rules,
    edge: edge === 'wall' ? undefined : edge,
    land: places('land'),
    pits: places('pit'),
    gems: places('gem'),
    mirrors: of('/', '\\').map(({ at, kind }) => ({ at, slant: kind })),
    portals,
    fences: fences.filter((sides) => sides.every(isFloor)),
    blockers: places('blocker').sort((a, b) => byCell(b, a)),
  });
}

export const ballLevels = fc
  .record({
    rows: fc.integer({ min: 1, max: 5 }),
    cols: fc.integer({ min: 1, max: 6 }),
    squares: fc.array(square, { minLength: 30, maxLength: 30 }),
    ends: fc.tuple(fc.nat(99), fc.nat(99)),
    finish: fc.constantFrom('stop', 'pass'),
    metric: fc.constantFrom('distance', 'moves'),
    edge: fc.constantFrom('wall', 'fall', 'wrap'),
    title,
  })
  .map(ball);

const pose = fc.tuple(fc.nat(2), fc.nat(3), fc.nat(1)).map(([row, col, down]) => [
  [row, col],
  [row + down, col + 1 - down],
]);
const row = fc.array(fc.constantFrom(0, 0, 1), { minLength: 5, maxLength: 5 });

export const snakeLevels = fc
  .record({ grid: fc.array(row, { minLength: 4, maxLength: 4 }), start: pose, goal: pose, title })
  .map((fields) => present({ puzzle: 'snake', ...fields }));

export const levels = fc.oneof({ arbitrary: ballLevels, weight: 4 }, { arbitrary: snakeLevels, weight: 1 });

/** Checks `property` on many random levels, which are the same on every run. */
export const forLevels = (property, numRuns = 300) => fc.assert(fc.property(levels, property), { seed: 1, numRuns });

/** This level has every kind of tile in version 2 of the formats. */
export const EVERYTHING = {
  puzzle: 'ball',
  grid: ['....#..', '.......', '##.....', '.......', '......#'].map((cells) =>
    [...cells].map((cell) => +(cell === '#')),
  ),
  start: [0, 0],
  goal: [4, 3],
  finish: 'pass',
  metric: 'moves',
  edge: 'wrap',
  land: [[1, 1]],
  pits: [[3, 0]],
  mirrors: [
    { at: [0, 3], slant: '\\' },
    { at: [3, 5], slant: '/' },
  ],
  portals: [
    { at: [0, 6], to: [4, 1], stops: true },
    { at: [1, 3], to: [2, 5] },
    { at: [2, 5], to: [1, 3] },
  ],
  fences: [
    [
      [1, 5],
      [1, 6],
    ],
    [
      [2, 3],
      [3, 3],
    ],
  ],
  gems: [[3, 2]],
  blockers: [
    [4, 4],
    [2, 2],
  ],
  title: 'Ice & <fire>',
};
