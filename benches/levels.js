// This file benchmarks generating levels and packs, parsing a large grid, and solving real game maps.

import { analyze, generate, generatePack, parseGrid, parseLevel, repair } from 'slidemaze';
import { makeCase, seededRandom } from './boards.js';
import { corpusFile, hasCorpus } from './corpus.js';
import { duration, median, printTable, race, times, withSpread } from './harness.js';
import { idleShares } from './idle.js';
import { againstTuned } from './solvers.js';

/** @import { Cell, Level, Puzzle } from 'slidemaze' */

/** `blindRetry` tries random boards for this long. The title of its column in `generating` quotes this time. */
const BLIND_MS = 3000;

/**
 * Tries random boards for `BLIND_MS`, as a baseline for the generator. Returns, as text, the most moves of any board
 * that has a unique solution and, for the ball, no traps.
 * @param {Puzzle} puzzle
 * @param {number} side
 */
function blindRetry(puzzle, side) {
  const random = seededRandom(side);
  const cell = () => [Math.floor(random() * side), Math.floor(random() * side)];
  let [best, tries] = [0, 0];
  for (const end = performance.now() + BLIND_MS; performance.now() < end; tries++) {
    const share = 0.1 + 0.15 * random();
    const grid = { rows: side, cols: side, cells: new Uint8Array(side ** 2).map(() => Number(random() < share)) };
    const [start, goal] = puzzle === 'ball' ? [cell(), cell()] : [[0, 0], []];
    grid.cells.fill(0, start[0] * side + start[1], start[0] * side + start[1] + 2);
    /** @type {Level} */
    const level = puzzle === 'ball' ? { puzzle, grid, start, goal, metric: 'moves' } : { puzzle, grid };
    const { cost, solutions, traps } = analyze(level);
    if (solutions === 1 && (puzzle === 'snake' || traps === 0)) best = Math.max(best, cost);
  }
  return `${best} moves in ${tries.toLocaleString('en')} tries`;
}

/** Times `generate` for long levels with a unique solution. The first seed is a warm-up, and is not counted. */
export function generating() {
  const requests = /** @type {const} */ ([
    ['ball', 8, 18],
    ['ball', 12, 40],
    ['ball', 12, 50],
    ['ball', 12, 60],
    ['ball', 20, 80],
    ['snake', 12, 27],
  ]);
  const rows = requests.map(([puzzle, side, minMoves]) => {
    const strict = { unique: true, ...(puzzle === 'ball' && { noTraps: true, maxWalls: 0.25 }) };
    const timings = Array.from({ length: 21 }, (_, seed) => {
      const began = performance.now();
      const level = generate({ puzzle, rows: side, cols: side, minMoves, seed, ...strict });
      const ms = performance.now() - began;
      if (analyze(level).cost < minMoves) throw new Error('a level is too short');
      return ms;
    }).slice(1);
    return [
      `${puzzle} ${side}², ${minMoves} moves`,
      duration(median(timings)),
      duration(Math.max(...timings)),
      blindRetry(puzzle, side),
    ];
  });
  printTable('Time to a level, over 20 seeds', ['level', 'median', 'slowest', "blind retry's best in 3 s"], rows);
}

/** Times `repair` on a drawing whose walls are locked, and `generate` with blockers. */
export function designing() {
  // Each string is the left half of one row of a heart, including the middle column. It is mirrored to make the row.
  const halves = ['#######', '##...##', '#.....#', ...Array(4).fill('#......'), '##.....', '###....', '####...'];
  const grid = [...halves, '#####..', '######.', '#######'].map((half) =>
    [...half, ...[...half].reverse().slice(1)].map((cell) => Number(cell === '#')),
  );
  const locked = grid.flatMap((row, r) => row.flatMap((wall, c) => (wall ? [[r, c]] : [])));
  const heart = /** @type {const} */ ({ puzzle: 'ball', grid, start: [2, 2], goal: [10, 6], metric: 'moves' });
  /** @type {Record<string, (seed: number) => unknown>} */
  const jobs = {
    'repair an empty 13² heart to 15 moves, one solution': (seed) =>
      repair(heart, { minMoves: 15, unique: true, locked, seed }),
    '8², 3 blockers, 12 fences, 9 moves': (seed) =>
      generate({ puzzle: 'ball', rows: 8, cols: 8, tiles: { blockers: 3, fences: 12 }, minMoves: 9, seed }),
  };
  const rows = Object.entries(jobs).map(([name, job]) => {
    const timings = Array.from({ length: 9 }, (_, seed) => {
      const began = performance.now();
      job(seed);
      return performance.now() - began;
    });
    return [name, duration(median(timings)), duration(Math.max(...timings))];
  });
  printTable('Designing, over 9 seeds', ['what', 'median', 'slowest'], rows);
}

/** Times `generate` with the option `needs`, and `generatePack` with `teach`, against calls without those options. */
export function ideas() {
  /** @type {(seeds: number, make: (seed: number) => unknown) => number[]} */
  const timed = (seeds, make) =>
    Array.from({ length: seeds + 1 }, (_, seed) => {
      const began = performance.now();
      make(seed);
      return performance.now() - began;
    }).slice(1);
  /** @type {(name: string, timings: number[], plain: number[]) => string[]} */
  const row = (name, timings, plain) => [
    name,
    duration(median(timings)),
    duration(Math.max(...timings)),
    times(median(timings) / median(plain)),
  ];
  const heads = ['median', 'slowest', 'as a multiple of plain'];

  const plain = timed(40, (seed) => generate({ puzzle: 'ball', rows: 12, cols: 12, seed }));
  const kinds = /** @type {const} */ ([
    'land',
    'mirrors',
    'portals',
    'fences',
    'arrows',
    'gates',
    'blockers',
    'crates',
    'rocks',
    'keys',
  ]);
  const rowsWithNeeds = kinds.map((key) =>
    row(
      `7², ${key}`,
      timed(40, (seed) => generate({ puzzle: 'ball', rows: 7, cols: 7, needs: [key], seed })),
      plain,
    ),
  );
  printTable(
    'A level that needs a kind, over 40 seeds',
    ['level', ...heads],
    [row('plain 12²', plain, plain), ...rowsWithNeeds],
  );

  const pack = /** @type {const} */ ({ puzzle: 'ball', count: 20, size: [6, 13] });
  const plainPacks = timed(9, (seed) => generatePack({ ...pack, seed }));
  const courses = /** @type {const} */ ([
    ['land', 'mirrors', 'portals', 'gems'],
    ['portals', 'rocks', 'keys', 'crates'],
    ['blockers', 'crates', 'gates', 'keys'],
    ['blockers', 'arrows', 'cracks', 'rocks'],
  ]);
  const taught = courses.map((teach) =>
    row(
      teach.join(', '),
      timed(9, (seed) => generatePack({ ...pack, teach, seed })),
      plainPacks,
    ),
  );
  printTable(
    'A pack of twenty that teaches, over 9 seeds',
    ['pack', ...heads],
    [row('plain', plainPacks, plainPacks), ...taught],
  );
}

/** Reports what fraction of the tiles in generated levels is idle (see idle.js). */
export function idle() {
  const requests = [
    { land: 3, pits: 2, mirrors: 2, portals: 1, fences: 2 },
    { land: 2, pits: 2, gems: 3 },
    { portals: 3, fences: 6 },
    { fences: 3, blockers: 2 },
    { fences: 12, blockers: 3 },
  ];
  const rows = requests.flatMap((tiles) =>
    [7, 9, 12].map((side) => {
      const began = performance.now();
      const levels = Array.from({ length: 100 }, (_, seed) =>
        generate({ puzzle: 'ball', rows: side, cols: side, tiles, seed }),
      );
      const ms = (performance.now() - began) / levels.length;
      const shares = idleShares(levels).map(({ kind, share }) => `${kind} ${(100 * share).toFixed(1)}%`);
      return [JSON.stringify(tiles), `${side}²`, duration(ms), shares.join(', ')];
    }),
  );
  printTable('Idle tiles, over 100 seeds', ['tiles', 'size', 'mean time', 'idle'], rows);
}

/** Times `generatePack` for packs of 30, 100 and 1,000 levels. */
export function packs() {
  const rows = [
    [30, 9],
    [100, 9],
    [1000, 3],
  ].map(([count, seeds]) => {
    const timings = Array.from({ length: seeds }, (_, seed) => {
      const began = performance.now();
      generatePack({ puzzle: 'ball', count, size: [6, 13], seed });
      return performance.now() - began;
    });
    return [count, seeds, duration(median(timings)), duration(Math.max(...timings))];
  });
  printTable('Packs from 6² to 13²', ['levels', 'seeds', 'median', 'slowest'], rows);
}

/** Compares `parseGrid` on a large picture with splitting it in JavaScript, which validates nothing. */
export function parsing() {
  const random = seededRandom(1);
  const line = () => Array.from({ length: 1344 }, () => (random() < 0.15 ? '0' : '.')).join('');
  const text = Array.from({ length: 1344 }, line).join('\n');
  const split = () => text.split('\n').map((row) => row.split('').map((cell) => (cell === '0' ? 1 : 0)));
  const lastRow = split()[1343].join();
  const timings = race([text], {
    split: () => split()[1343].join() === lastRow,
    parseGrid: () => parseGrid(text)[1343].join() === lastRow,
  });
  const row = [
    withSpread(timings.split),
    withSpread(timings.parseGrid),
    times(timings.parseGrid.ms / timings.split.ms),
  ];
  printTable('A 1344² picture', ['split in JavaScript', 'parseGrid', 'its time, as a multiple'], [row]);
}

/** Compares `shortestDistance` with `tuned` on the real maps in the corpus. */
export function maps() {
  if (!hasCorpus) return console.log('\nReal maps: skipped, since there is no corpus beside the checkout.');
  /** @returns {Generator<[string, Puzzle, import('./boards.js').Case[]]>} */
  function* sets() {
    for (const name of ['Paris_0_256', '16room_000', 'random512-20-0', 'maze512-1-0', 'Berlin_0_1024']) {
      const grid = parseGrid(corpusFile(`movingai/${name}.map`));
      /** @type {(index: number) => Cell} */
      const cellAt = (index) => [Math.floor(index / grid[0].length), index % grid[0].length];
      // The maps have no start or goal, so the ball goes from the middle to the farthest cell where it can stop.
      const start = cellAt(grid.flat().indexOf(0, Math.floor((grid.length + 1) * (grid[0].length / 2))));
      const { fromStart } = analyze({ puzzle: 'ball', grid, start, goal: start[0] ? [0, 0] : [1, 0] });
      const goal = cellAt(fromStart.reduce((best, cost, index) => (cost > fromStart[best] ? index : best), 0));
      yield [name, 'ball', [makeCase('ball', grid, start, goal)]];
    }
    const { grid, start, goal } = parseLevel(corpusFile('ice/puzzle_1280.txt'), { puzzle: 'ball' });
    yield ['puzzle_1280', 'ball', [makeCase('ball', grid, start, goal)]];
  }
  againstTuned('The ball on real maps', sets());
}
