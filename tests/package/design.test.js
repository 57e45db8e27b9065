// Tests of the design functions: the quality of generated levels, `repair`, `transform`, `difficulty` and packs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { analyze, difficulty, formatLevel, generate, generatePack, repair, solve, toLevel, transform } from 'slidemaze';
import { idleShares } from '../../benches/idle.js';
import { drawn, open, refuses } from './helpers.js';
import { costOf, forAll, isOccupied, levels } from './oracle.js';

const json = (text) => JSON.parse(`[${text}]`);
const cellsOf = (grid) => grid.flatMap((row, r) => row.map((_, c) => [r, c]));
const flipped = (level, flips) => ({
  ...level,
  grid: flips.reduce((grid, [r, c]) => grid.with(r, grid[r].with(c, 1 - grid[r][c])), level.grid),
});

function meets(level, { minMoves = 0, maxMoves = Infinity, unique, noTraps }) {
  const { cost, solutions, traps } = analyze(level);
  const length = solve(level)?.moves.length;
  return cost >= 0 && length >= minMoves && length <= maxMoves && !(unique && solutions > 1) && !(noTraps && traps > 0);
}

test('generated tiles have their exact counts, and each kind earns its place', () => {
  const orders = [
    { land: 4 },
    { pits: 3 },
    { mirrors: 3 },
    { portals: 2 },
    { fences: 8 },
    { gems: 2 },
    { blockers: 1 },
  ];
  orders.push({ land: 2, pits: 2, mirrors: 2, portals: 1, fences: 3, gems: 1 });
  for (const [seed, tiles] of orders.entries()) {
    const [edge, finish] = [['wall', 'wrap', 'fall'][seed % 3], seed % 2 ? 'pass' : 'stop'];
    const wishes = { minMoves: 6, unique: true };
    const level = generate({ puzzle: 'ball', rows: 7, cols: 8, seed, tiles, edge, finish, ...wishes });
    assert.ok(meets(level, wishes));
    assert.deepEqual([level.edge ?? 'wall', level.finish], [edge, finish]);
    for (const kind of ['land', 'pits', 'mirrors', 'portals', 'fences', 'gems', 'blockers']) {
      assert.equal(level[kind]?.length, tiles[kind] && tiles[kind] * (kind === 'portals' ? 2 : 1), kind);
      if (tiles[kind]) assert.notEqual(costOf({ ...level, [kind]: undefined }), costOf(level), kind);
    }
    for (const { at, to } of level.portals ?? []) {
      assert.ok(level.portals.some((back) => `${back.at} ${back.to}` === `${to} ${at}`));
    }
  }
});

test('at most one tile in ten is idle', () => {
  const orders = [
    { land: 3, pits: 2, mirrors: 2, portals: 2, fences: 2 },
    { land: 2, pits: 2, gems: 3 },
    { blockers: 2 },
  ];
  for (const tiles of orders) {
    const levels = Array.from({ length: 18 }, (_, seed) => {
      const side = 7 + (seed % 6);
      return generate({ puzzle: 'ball', rows: side, cols: side, tiles, seed });
    });
    const shares = idleShares(levels);
    assert.equal(shares.length, Object.keys(tiles).length);
    for (const { kind, share } of shares) assert.ok(share <= 0.1, `${kind}: ${share}`);
  }
});

test('a tile is idle unless the par depends on it, or it is a pit one move from the route', () => {
  const [land, pits] = [json('[0,3],[2,4]'), json('[0,4],[1,1],[2,0]')];
  const level = { puzzle: 'ball', grid: open(3, 5), start: [0, 0], goal: [2, 3], land, pits };
  assert.deepEqual(idleShares([level]), [
    { kind: 'land', share: 1 / 2 },
    { kind: 'pits', share: 1 / 3 },
  ]);
});

test('a request that forces a long solution among many gems is still met', () => {
  const level = generate({ puzzle: 'ball', rows: 6, cols: 6, tiles: { gems: 12, blockers: 1 }, seed: 1 });
  assert.deepEqual([level.gems.length, level.blockers.length, solve(level).cost > 0], [12, 1, true]);
});

test('few moves go a single cell, and small levels differ', () => {
  const solutions = (options) =>
    Array.from({ length: 30 }, (_, seed) => solve(generate({ puzzle: 'ball', seed, ...options })));
  for (const side of [6, 8, 12]) {
    const steps = solutions({ rows: side, cols: side }).flatMap(({ path }) =>
      path.slice(1).map(([r, c], index) => Math.abs(r - path[index][0]) + Math.abs(c - path[index][1])),
    );
    assert.ok(steps.filter((cells) => cells === 1).length < steps.length / 5, `at ${side}×${side}`);
  }
  const clockwise = ['up', 'right', 'down', 'left'];
  const turns = ({ moves }) =>
    moves.slice(1).map((move, index) => (clockwise.indexOf(move) - clockwise.indexOf(moves[index]) + 4) % 4);
  const small = solutions({ rows: 6, cols: 6, minMoves: 5, maxMoves: 5 });
  assert.ok(new Set(small.map((solution) => String(turns(solution)))).size >= 12);
});

test('a request is met even where the length that suits the size is out of reach', () => {
  for (let seed = 0; seed < 10; seed++) {
    const wishes = { unique: true, noTraps: true };
    assert.ok(
      meets(generate({ puzzle: 'ball', rows: 6, cols: 5, maxWalls: 0, seed, effort: 0.05, ...wishes }), wishes),
    );
  }
});

test('what cannot be generated names the option to change', () => {
  const [ball, onProgress] = [
    { puzzle: 'ball', rows: 4, cols: 4, seed: 1, effort: 0.01 },
    () => assert.fail('it searched'),
  ];
  const snake = { ...ball, puzzle: 'snake', onProgress };
  refuses(() => generate({ ...snake, noTraps: true }), 'NOT_FOUND', { option: 'noTraps', reason: 'snake-has-traps' });
  assert.equal(analyze(generate({ ...snake, rows: 1, noTraps: true, onProgress: undefined })).traps, 0);
  refuses(() => generate({ ...snake, tiles: { land: 1 } }), 'INVALID_OPTION', { option: 'tiles' });
  refuses(() => generate({ ...snake, edge: 'wrap' }), 'INVALID_OPTION', { option: 'edge' });
  for (const tiles of [{ land: 17 }, { lands: 1 }, { pits: -1 }])
    refuses(() => generate({ ...ball, tiles }), 'INVALID_OPTION');
  refuses(() => generate({ ...ball, minMoves: 30 }), 'NOT_FOUND', { option: 'minMoves' });
  refuses(() => generate({ ...ball, tiles: { pits: 16 } }), 'NOT_FOUND');
});

test('a refusal names the wishes that conflict, and the nearest that was reached', () => {
  const blames = (call, wishes, message = /nearest had \d+ moves/) =>
    assert.throws(call, (error) => {
      assert.deepEqual([error.code, error.option, error.values.wishes], ['NOT_FOUND', wishes[0], wishes.join(' ')]);
      assert.match(error.message, new RegExp(`meets ${wishes.join(' and ')};`));
      assert.match(error.message, message);
      return true;
    });
  const ball = { puzzle: 'ball', seed: 1 };
  const [six, tight] = [
    { ...ball, rows: 6, cols: 6 },
    { minMoves: 14, maxWalls: 0.05 },
  ];
  blames(() => generate({ ...six, ...tight }), ['minMoves', 'maxWalls']);
  blames(() => generate({ ...six, ...tight, maxMoves: 30, unique: true }), ['minMoves', 'maxWalls']);
  blames(() => generatePack({ ...ball, count: 2, size: [6, 6], ...tight }), ['minMoves', 'maxWalls']);
  blames(() => generate({ ...six, minMoves: 99, maxWalls: 0.5, unique: true }), ['minMoves']);
  blames(() => generate({ ...ball, rows: 3, cols: 3, tiles: { pits: 9 } }), ['tiles']);
  blames(() => generate({ ...six, edge: 'fall', maxWalls: 0 }), ['maxWalls']);

  const room = { puzzle: 'ball', grid: drawn('...', '...', '...'), start: [0, 0], goal: [2, 2] };
  const locked = cellsOf(room.grid);
  blames(
    () => repair(room, { unique: true, locked, effort: 0.01, seed: 1 }),
    ['unique', 'locked'],
    /2 moves and 2 solutions/,
  );
});

test('every solvable snake of up to sixteen cells and several rows has a trap', () => {
  for (const [rows, cols] of json('[2,2],[2,5],[3,4],[4,3],[4,4]')) {
    for (let walls = 0; walls < 2 ** (rows * cols - 4); walls++) {
      const cells = Uint8Array.from({ length: rows * cols }, (_, index) => ((walls << 2) >> index) & 1);
      const { cost, traps } = analyze({ puzzle: 'snake', grid: { rows, cols, cells } });
      assert.ok(cost < 0 || traps > 0, `${rows}×${cols}: ${cells}`);
    }
  }
});

test('repair equals brute force where two flips are enough, and keeps to its locks', () => {
  const wishes = fc.record(
    { minMoves: fc.nat(4), maxMoves: fc.integer({ min: 4, max: 6 }), unique: fc.boolean(), noTraps: fc.boolean() },
    { requiredKeys: [] },
  );
  const seen = new Set();
  forAll(250, levels({ side: 5 }), wishes, fc.nat(), (level, wishes, locks) => {
    const locked = cellsOf(level.grid).filter((_, index) => (locks >> (index % 28)) % 4 === 3);
    const free = cellsOf(level.grid).filter(
      (cell) => !isOccupied(level, cell) && !locked.some((at) => `${at}` === `${cell}`),
    );
    const choices = [
      [],
      ...free.map((cell) => [cell]),
      ...free.flatMap((a, i) => free.slice(i + 1).map((b) => [a, b])),
    ];
    const fewest = choices.find((flips) => meets(flipped(level, flips), wishes))?.length;
    seen.add(fewest);
    let result;
    try {
      result = repair(level, { ...wishes, locked, seed: 1, effort: 0.002 });
    } catch (error) {
      return assert.deepEqual([error.code, typeof error.option, fewest], ['NOT_FOUND', 'string', undefined]);
    }
    assert.ok(fewest === undefined ? result.flips.length > 2 : result.flips.length === fewest);
    assert.ok(result.flips.every((cell) => free.some((at) => `${at}` === `${cell}`)));
    assert.deepEqual(result.level, toLevel(flipped(level, result.flips)));
    assert.ok(meets(result.level, wishes));
  });
  assert.equal(seen.size, 4);
});

test('repair makes a level of an empty heart', () => {
  const top = ['#############', '##...###...##', '#.....#.....#', ...Array(4).fill('#...........#')];
  const tip = [2, 3, 4, 5, 6].map((walls) =>
    '.'
      .repeat(13 - 2 * walls)
      .padStart(13 - walls, '#')
      .padEnd(13, '#'),
  );
  const grid = drawn(...top, ...tip, '#############');
  const locked = cellsOf(grid).filter(([r, c]) => grid[r][c]);
  const heart = { puzzle: 'ball', grid, start: [2, 2], goal: [10, 6], metric: 'moves', title: 'Heart', meta: [1] };
  const { level, flips } = repair(heart, { minMoves: 15, maxMoves: 15, unique: true, locked, seed: 1 });
  const { cost, solutions } = analyze(level);
  assert.deepEqual([cost, solutions, level.title, level.meta], [15, 1, 'Heart', [1]]);
  assert.ok(flips.length <= 12 && flips.every(([r, c]) => !grid[r][c]), `${flips.length} flips`);
});

test('repair digs through thick walls, frees a start, and works for snakes and blockers', () => {
  const thick = Array.from({ length: 20 }, () => drawn('......########......')[0]);
  assert.equal(repair({ puzzle: 'ball', grid: thick, start: [0, 0], goal: [19, 19] }, { seed: 1 }).flips.length, 8);
  assert.equal(repair({ puzzle: 'snake', grid: thick }, { seed: 1 }).flips.length, 8);
  assert.deepEqual(repair({ puzzle: 'ball', grid: drawn('#.'), start: [0, 0], goal: [0, 1] }, { seed: 1 }).flips, [
    [0, 0],
  ]);
  const pieces = { puzzle: 'ball', grid: drawn('..#.', '..#.'), start: [0, 0], goal: [0, 3], blockers: [[1, 0]] };
  assert.equal(repair(pieces, { seed: 1 }).flips.length, 1);
  refuses(() => repair(pieces, { locked: json('[0,2],[1,2]'), effort: 0.01, seed: 1 }), 'NOT_FOUND', {
    option: 'locked',
  });
  assert.equal(analyze(repair(pieces, { unique: true, seed: 1 }).level).solutions, 1);
  refuses(() => repair(pieces, { locked: [[2, 0]] }), 'INVALID_POSITION');
});

test('transform keeps the cost with every tile, and can be undone', () => {
  const pads = fc.array(fc.nat(2), { minLength: 4, maxLength: 4 });
  forAll(400, levels({ side: 5, gems: 2, blockers: 1 }), fc.boolean(), fc.nat(3), pads, (level, mirror, turn, pad) => {
    const moved = transform(level, { mirror, turn });
    assert.equal(solve(moved)?.cost, solve(level)?.cost);
    assert.deepEqual(transform(transform(moved, { turn: (4 - turn) % 4 }), { mirror }), toLevel(level));
    assert.deepEqual(transform(transform(level, { pad }), { pad: pad.map((cells) => -cells) }), toLevel(level));
  });
});

test('transform pads, mirrors and turns in that order, and crops tiles but no piece', () => {
  const portals = [{ at: [1, 1], to: [1, 2] }];
  const level = { puzzle: 'ball', grid: drawn('..#', '...'), start: [0, 0], goal: [0, 1], portals, title: 'T' };
  const turned = transform(level, { pad: [1, 0, 0, 0], mirror: true, turn: 1 });
  assert.deepEqual([turned.grid, turned.start, turned.title], [drawn('.#.', '...', '...'), [2, 1], 'T']);
  assert.equal(transform(level, { pad: [0, -1, 0, 0] }).portals, undefined);
  for (const options of [{ pad: [-1, 0, 0, 0] }, { pad: [0, -9, 0, 0] }, { pad: [1] }, { turn: 4 }, { turn: -1 }]) {
    refuses(() => transform(level, options), 'INVALID_OPTION');
  }
  refuses(() => transform(level, { pad: [2 ** 40, 0, 2 ** 40, 0] }), 'TOO_LARGE');
  const snake = { puzzle: 'snake', grid: open(2) };
  assert.deepEqual(transform(snake, { pad: [0, 1, 1, 1] }).goal, json('[1,1],[1,2]'));
  for (const option of ['mirror', 'turn']) {
    refuses(() => transform(snake, { [option]: option === 'turn' ? 2 : true }), 'INVALID_OPTION', { option });
  }
});

test('difficulty is the mean length of the simulated games', () => {
  const ball = (grid, start, goal, tiles) => ({ puzzle: 'ball', grid: drawn(...grid), start, goal, ...tiles });
  assert.equal(difficulty(ball(['...'], [0, 0], [0, 2])), 1);
  assert.equal(difficulty(ball(['...'], [0, 0], [0, 0])), 0);
  assert.equal(difficulty(ball(['...'], [0, 0], [0, 1])), -1);
  // Half of the games go right and win in 1 move. The rest go left into a trap, restart, and win in 2.
  const fork = { portals: [{ at: [0, 0], to: [0, 4], stops: true }] };
  for (const more of [
    {},
    { gems: [[0, 2]], goal: [0, 3], grid: drawn('....#.'), portals: [{ at: [0, 0], to: [0, 5] }] },
  ]) {
    assert.ok(Math.abs(difficulty(ball(['...#.'], [0, 1], [0, 2], { ...fork, ...more })) - 1.5) < 0.1);
  }
  forAll(100, levels({ side: 4, gems: 1, blockers: 1 }), (level) => {
    const [number, shortest] = [difficulty(level), costOf({ ...level, metric: 'moves' })];
    assert.ok(shortest < 0 ? number === -1 : number >= shortest);
    assert.equal(difficulty(level), number);
  });
  assert.ok(difficulty(generate({ puzzle: 'snake', rows: 8, cols: 8, seed: 1 })) > 13);
});

test('a long pack is finished, rises, and repeats no level', () => {
  for (const [seed, count, size] of json('[1,100,[6,13]],[2,100,[6,13]],[3,400,[6,8]]')) {
    const { levels } = generatePack({ puzzle: 'ball', count, size, seed });
    const scores = levels.map(difficulty);
    assert.ok(scores.every((score, index) => score >= (scores[index - 1] ?? 0)));
    assert.equal(new Set(levels.map((level) => formatLevel(level, 'code'))).size, count);
  }
});

test('a pack rises in size, length and difficulty, and repeats no level', () => {
  const [options, fractions] = [
    { puzzle: 'ball', count: 30, size: [6, 13], moves: [4, 20], unique: true, seed: 1 },
    [],
  ];
  const { levels } = generatePack({ ...options, onProgress: (fraction) => fractions.push(fraction) });
  for (const numbers of [levels.map(difficulty), levels.map(({ grid }) => grid.length), fractions]) {
    assert.deepEqual(
      numbers,
      numbers.toSorted((a, b) => a - b),
    );
  }
  assert.deepEqual(
    [levels.length, levels[0].grid[0].length, levels[29].grid[0].length, fractions.at(-1)],
    [30, 6, 13, 1],
  );
  assert.ok(
    levels.every((level, index) => meets(level, { unique: true, minMoves: Math.round(4 + (16 * index) / 29) })),
  );

  const small = generatePack({ puzzle: 'ball', count: 8, size: [4, 4], seed: 2 }).levels;
  const views = (level) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((view) => transform(level, { mirror: view > 3, turn: view % 4 }));
  assert.equal(
    new Set(
      small.map(
        (level) =>
          views(level)
            .map((view) => formatLevel(view, 'code'))
            .sort()[0],
      ),
    ).size,
    8,
  );
  assert.equal(generatePack({ puzzle: 'snake', count: 4, size: [5, 8], seed: 1 }).levels.length, 4);
  assert.equal(
    generatePack({ puzzle: 'ball', count: 3, size: [6, 7], tiles: { blockers: 1 }, seed: 1 }).levels.length,
    3,
  );
  refuses(() => generatePack({ puzzle: 'ball', count: 40, size: [2, 2], effort: 0.1, seed: 1 }), 'NOT_FOUND', {
    option: 'count',
  });
  for (const fault of [{ count: 0 }, { size: [6] }, { rows: 6 }, { minMoves: 3 }]) {
    refuses(() => generatePack({ ...options, ...fault }), 'INVALID_OPTION', { option: Object.keys(fault)[0] });
  }
});
