// Tests of levels with tiles and pieces. Most compare the package with oracle.js on random levels.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { analyze, Board, LIMITS, legalMoves, play, solve, toLevel, whatIf } from 'slidemaze';
import { drawn, open, refuses } from './helpers.js';
import {
  changingLevels,
  costOf,
  everyMove,
  forAll,
  hasChoiceOfPiece,
  isOccupied,
  levels,
  survey,
  teamLevels,
  turnOf,
} from './oracle.js';

/** These sizes are on both sides of the limits for a table of rolls, and for a grid that is packed with its level. */
const LIMIT_SIZES = [31, 32, 33, 64, 65].flatMap((side) => [
  [3, side],
  [side, 3],
]);

const KINDS = {
  tiles: [1000, levels({ side: 7 })],
  gems: [500, levels({ side: 6, gems: 3 })],
  'tiles, where the engine changes over': [60, levels({ sizes: LIMIT_SIZES })],
  'gems, where the engine changes over': [60, levels({ sizes: LIMIT_SIZES, gems: 2 })],
  'gems and blockers': [300, levels({ side: 4, gems: 2, blockers: 2 })],
  'balls and goals': [400, teamLevels({ side: 4, gems: 1, balls: 2 })],
  'balls, goals and blockers': [300, teamLevels({ side: 3, gems: 2, blockers: 1, balls: 2 })],
  tilt: [500, teamLevels({ side: 5, gems: 2, blockers: 2, balls: 3, tilt: true })],
  arrows: [400, changingLevels(levels({ side: 6 }), 6, ['arrows'])],
  'a board that changes': [1000, changingLevels(levels({ side: 5, gems: 1 }), 8)],
  crates: [500, changingLevels(levels({ side: 5 }), 6, ['crates', 'crates', 'cracks'])],
  'every kind at once': [500, changingLevels(teamLevels({ side: 4, gems: 1, blockers: 1, balls: 1 }), 6)],
  'a tilt on a board that changes': [
    400,
    changingLevels(teamLevels({ side: 4, gems: 1, blockers: 1, balls: 2, tilt: true }), 5, [
      'rocks',
      'cracks',
      'gates',
    ]),
  ],
};
const json = (text) => JSON.parse(`[${text}]`);
const ball = (grid, start, goal, tiles) => ({ puzzle: 'ball', grid, start, goal, ...tiles });

function assertAgreesWithOracle(level) {
  const [{ moves, analysis }, found, solution] = [survey(level), analyze(level), solve(level)];
  assert.deepEqual({ ...found, fromStart: [...found.fromStart], toGoal: [...found.toGoal] }, analysis);
  assert.equal(solution?.cost ?? -1, analysis.cost);
  if (!solution) return;
  assert.equal(solution.pieces?.length, hasChoiceOfPiece(level) ? solution.moves.length : undefined);
  if (!level.blockers?.length && !level.balls?.length) assert.deepEqual(solution.moves, moves);

  let [now, cost, outcome] = [level, 0, 'won'];
  const path = solution.moves.map((move, index) => {
    const turn = play(now, move, { piece: solution.pieces?.[index] });
    [now, cost, outcome] = [turn.level, cost + turn.cost, turn.outcome];
    return now.start;
  });
  assert.deepEqual([cost, outcome, [level.start, ...path]], [solution.cost, 'won', solution.path]);
}

for (const [name, [runs, arbitrary]] of Object.entries(KINDS)) {
  test(`with ${name}, play and legalMoves follow the rules`, () => {
    forAll(runs, arbitrary, (level) => {
      const legal = everyMove(level).flatMap(({ move, piece }) => {
        const [turn, expected] = [play(level, move, { piece }), turnOf(level, move, piece)];
        if (expected?.cause === 'loop') {
          // A roll that never ends is cut off somewhere after its first lap.
          const [lap, end] = [expected.events.slice(0, -1), turn.events.at(-1)];
          assert.deepEqual(turn.events.slice(0, lap.length), lap);
          assert.deepEqual(end, { ...expected.events.at(-1), at: turn.trail.at(-1) });
          expected.events = turn.events;
        }
        if (expected?.outcome === 'lost') assert.deepEqual(turn, { ...turn, ...expected, level: null });
        else assert.deepEqual(turn, expected);
        if (!turn?.level) return [];
        const { cost, outcome, trail } = turn;
        return [{ move, ...(hasChoiceOfPiece(level) && { piece }), to: trail.at(-1) ?? level.start, cost, outcome }];
      });
      assert.deepEqual(legalMoves(level), legal);
    });
  });

  test(`with ${name}, analyze and solve agree with the oracle, and the solution replays`, () => {
    forAll(runs, arbitrary, assertAgreesWithOracle);
  });

  test(`with ${name}, whatIf equals flipping each cell and solving`, () => {
    forAll(runs / 2, arbitrary, (level) => {
      const flipping = level.grid.flatMap((row, r) =>
        row.map((wall, c) =>
          isOccupied(level, [r, c]) ? -1 : costOf({ ...level, grid: level.grid.with(r, row.with(c, 1 - wall)) }),
        ),
      );
      assert.deepEqual([...whatIf(level)], flipping);
    });
  });
}

test('a level with a wall beyond its edge has the same answers, from the other source of rolls', () => {
  const sizes = [4, 32].map((rows) => [rows, 32]);
  forAll(150, fc.oneof(levels({ sizes }), levels({ sizes, gems: 2 })), (any) => {
    const level = { ...any, edge: 'wall' };
    const wider = { ...level, grid: level.grid.map((row) => [...row, 1]) };
    const narrowed = (field) => field.filter((_, index) => index % 33 < 32);
    const { fromStart, toGoal, ...counts } = analyze(wider);
    assert.deepEqual(solve(wider), solve(level));
    assert.deepEqual({ ...counts, fromStart: narrowed(fromStart), toGoal: narrowed(toGoal) }, analyze(level));
    assert.deepEqual(narrowed(whatIf(wider)), whatIf(level));
  });
});

test('hashed states give the answers that numbered ones do', () => {
  forAll(500, levels({ side: 9, gems: 6 }), (level) => {
    fc.pre(level.gems?.length > 0);
    // This is one state too few for the dense numbering of states, so the search has to hash them.
    const options = { maxStates: level.grid.flat().length * 2 ** level.gems.length - 1 };
    assert.deepEqual(analyze(level, options), analyze(level));
    assert.deepEqual(solve(level, options), solve(level));
  });
});

test('one gem more than a table holds is no different', () => {
  for (const count of [11, 12, 13]) {
    const gems = Array.from({ length: count }, (_, index) => [1 + (index >> 2), index % 4]);
    const level = ball(drawn('....', '....', '....', '....', '....'), [0, 0], [0, 3], {
      gems,
      land: [
        [0, 1],
        [4, 2],
      ],
    });
    assert.notEqual(solve(level), null);
    assertAgreesWithOracle(level);
  }
});

test('a ring of mirrors, facing portals and an open wrapped row lose, and do not hang', () => {
  const corners = json('[0,0],[0,2],[2,0],[2,2]').map((at, index) => ({ at, slant: '/\\\\/'[index] }));
  const portals = json('[0,0],[0,3]').map((at, index) => ({ at, to: [0, 3 - 3 * index] }));
  for (const tiles of [{ mirrors: corners }, { portals }, { edge: 'wrap' }]) {
    for (const more of [{}, { gems: [[1, 3]] }, { blockers: [[1, 3]], land: [[2, 3]] }]) {
      const level = ball(drawn('....', '.#..', '....', '###.'), [0, 1], [3, 0], { ...tiles, ...more });
      const { outcome, cause, level: after } = play(level, 'right');
      assert.deepEqual([outcome, cause, after, solve(level), analyze(level).cost], ['lost', 'loop', null, null, -1]);
      assert.ok(!legalMoves(level).some(({ move, piece }) => move === 'right' && !piece));
    }
  }
});

test('a roll that goes round once for a gem is then caught', () => {
  const level = ball(open(1, 4), [0, 0], [0, 1], { edge: 'wrap', finish: 'pass', gems: [[0, 3]] });
  assert.deepEqual(solve(level), { cost: 3, moves: ['left'], path: json('[0,0],[0,1]') });
  assert.deepEqual(play(level, 'right').trail, json('[0,1],[0,2],[0,3],[0,0],[0,1]'));
});

/** Makes a level in which mirrors at the ends of the rows lead one roll over the whole board. */
function serpentine(side) {
  const mirrors = [];
  for (let row = 0; row < side - 1; row++) {
    const col = row % 2 ? 0 : side - 1;
    mirrors.push({ at: [row, col], slant: '\\/'[row % 2] }, { at: [row + 1, col], slant: '/\\'[row % 2] });
  }
  return ball(open(side), [0, 0], [side - 1, side - 1], { mirrors });
}

// Following the roll afresh from each cell would take 10^11 steps, so this test would never finish.
test('a roll over the whole board is known from each of its cells', () => {
  const level = serpentine(701);
  const { toGoal } = analyze(level);
  assert.equal(play(level, 'right').cost, 701 ** 2 - 1);
  assert.deepEqual([toGoal[0], toGoal[350 * 701 + 350]], [699 * 701 + 1, 700]);
});

test('each misplacement has its error, which names the key and the cell', () => {
  const [wall, goal, start, free, other] = json('[0,1],[2,2],[0,0],[1,1],[1,2]');
  const put = {
    land: (cell) => [cell],
    pits: (cell) => [cell],
    gems: (cell) => [cell],
    mirrors: (at) => [{ at, slant: '/' }],
    portals: (at) => [{ at, to: [2, 0] }],
  };
  const cases = [];
  for (const [key, list] of Object.entries({ ...put, blockers: put.land })) {
    for (const cell of [wall, [3, 0], [0, -1], [0, 0.5]]) cases.push([{ [key]: list(cell) }, key, cell]);
  }
  for (const [key, list] of Object.entries(put)) {
    for (const second of Object.keys(put).filter((second) => second !== key)) {
      cases.push([{ [key]: list(free), [second]: put[second](free) }, key, free]);
    }
    if (key !== 'land') cases.push([{ [key]: list(goal) }, key, goal]);
    if (key !== 'land' && key !== 'pits') cases.push([{ [key]: [...list(free), ...list(free)] }, key, free]);
    if (key !== 'portals') cases.push([{ [key]: list(other), portals: [{ at: free, to: other }] }, 'portals', other]);
  }
  for (const to of [wall, [0, 3], free, goal]) cases.push([{ portals: [{ at: free, to }] }, 'portals', to]);
  for (const cell of [free, start, [0, 2], [-1, 0]]) cases.push([{ fences: [[start, cell]] }, 'fences', cell]);
  cases.push([{ blockers: [start] }, 'blockers', start, 'START_BLOCKED']);
  cases.push([{ blockers: [free, free] }, 'blockers', free, 'START_BLOCKED']);
  cases.push([{ blockers: [free], pits: [free] }, 'blockers', free, 'START_BLOCKED']);
  for (const key of ['pits', 'gems']) cases.push([{ [key]: [start] }, key, start, 'START_BLOCKED']);

  for (const [tiles, key, [row, col], code = 'INVALID_POSITION'] of cases) {
    const message = new RegExp(`^(?=.*${key})(?=.*\\[${row}, ${col}\\])`);
    for (const call of [solve, legalMoves, analyze, whatIf, toLevel, (level) => play(level, 'down')]) {
      refuses(() => call(ball(drawn('.#.', '...', '...'), start, goal, tiles)), code, { message });
    }
  }
});

test('tiles of the wrong type, a misspelt key in one, and tiles for the snake are refused', () => {
  const at = [0, 1];
  const faults = [{ land: 3 }, { pits: null }, { edge: 'open' }, { title: 7 }, { mirrors: [{ at, slant: '|' }] }];
  faults.push({ portals: [{ at, to: [1, 0], stop: true }] }, { portals: [{ at, to: [1, 0], stops: 1 }] });
  for (const tiles of faults) refuses(() => solve(ball(open(2), [0, 0], [1, 1], tiles)), 'INVALID_OPTION');
  refuses(() => solve({ puzzle: 'snake', grid: open(3), land: [at] }), 'INVALID_OPTION', { option: 'land' });
  refuses(() => solve(ball(open(2), [0, 0], [1, 1], { land: [at, [1]] })), 'INVALID_POSITION', {
    message: /^land\[1\]/,
  });
  refuses(() => solve(ball(open(2), [0, 0], [1, 1], { pits: [at] }), { from: at }), 'START_BLOCKED');
});

test('toLevel spells out the rules, and puts the tiles in order', () => {
  const [meta, lists] = [
    { mine: 1n },
    { land: json('[1,1],[0,1],[1,1]'), fences: json('[[1,0],[0,0]],[[0,0],[1,0]]') },
  ];
  const level = ball(new Board(open(2)), Uint8Array.of(0, 0), [1, 1], { ...lists, gems: [], edge: 'wall', meta });
  const tiles = { land: json('[0,1],[1,1]'), fences: json('[[0,0],[1,0]]') };
  const rules = { finish: 'stop', metric: 'distance', meta };
  assert.deepEqual(
    toLevel({ ...level, slidemaze: 2 }),
    ball(drawn('..', '..'), [0, 0], [1, 1], { ...rules, ...tiles }),
  );
  assert.deepEqual(toLevel({ puzzle: 'snake', grid: open(1, 2), title: 'A' }).goal, json('[0,0],[0,1]'));
  for (const value of [undefined, 'S.G', [], {}]) refuses(() => toLevel(value), 'INVALID_OPTION');
});

test('play shares the grid, changes nothing, and works among walls alone', () => {
  const level = Object.freeze(ball(new Board(open(1, 3)), [0, 0], [0, 2], { title: 'Short' }));
  const turn = play(level, 'right');
  const events = [
    { type: 'roll', piece: 0, from: [0, 0], to: [0, 1], heading: 'right' },
    { type: 'roll', piece: 0, from: [0, 1], to: [0, 2], heading: 'right' },
    { type: 'stop', piece: 0, at: [0, 2], by: 'edge' },
  ];
  assert.deepEqual(turn, {
    outcome: 'won',
    cost: 2,
    trail: json('[0,1],[0,2]'),
    events,
    level: { ...level, start: [0, 2] },
  });
  assert.equal(turn.level.grid, level.grid);
  assert.deepEqual([play(level, 'left'), play(level, 'cw'), play(turn.level, 'left')], [null, null, null]);
  refuses(() => play(level, 'north'), 'INVALID_OPTION', { option: 'move' });
  refuses(() => play(level, 'right', { piece: 1 }), 'INVALID_OPTION', { option: 'piece' });

  const [snake, upright] = [{ puzzle: 'snake', grid: open(3) }, json('[0,0],[1,0]')];
  assert.deepEqual(play(snake, 'cw'), {
    outcome: 'moved',
    cost: 1,
    trail: [upright],
    level: { ...snake, start: upright },
  });
  assert.equal(play(snake, 'up'), null);
});

/** Makes a level with far more states than the `maxStates` of these tests. */
const crowded = (tiles) => ball(open(16), [0, 0], [7, 8], { blockers: json('[3,5],[9,2],[12,13],[5,11]'), ...tiles });

for (const [name, tiles] of Object.entries({ distance: { land: [[15, 0]] }, moves: { metric: 'moves' } })) {
  test(`past maxStates, the search by ${name} says what it has proven`, () => {
    for (const call of [solve, analyze, whatIf]) {
      assert.throws(
        () => call(crowded(tiles), { maxStates: 500 }),
        ({ code, reason, atLeast }) => code === 'TOO_LARGE' && reason === 'too-many-states' && atLeast >= 1,
      );
    }
    const small = ball(open(3), [0, 0], [1, 1], { ...tiles, land: tiles.land && [[2, 0]], blockers: [[2, 2]] });
    assert.equal(solve(small, { maxStates: 100 })?.cost ?? -1, costOf({ ...small, grid: drawn('...', '...', '...') }));
  });

  test(`the search by ${name} reports a rising bound, and stops when told to`, () => {
    for (const call of [solve, analyze]) {
      const [bounds, stop] = [[], new Error('stop')];
      const onProgress = (atLeast) => {
        if (bounds.push(atLeast) === 3) throw stop;
      };
      assert.throws(
        () => call(crowded(tiles), { onProgress }),
        (error) => error === stop,
      );
      assert.deepEqual([bounds.length, bounds], [3, bounds.toSorted((a, b) => a - b)]);
    }
  });
}

test('gems and blockers have their limits', () => {
  const row = (count) => Array.from({ length: count }, (_, col) => [0, col + 1]);
  const level = (tiles, side = 100) => ball(open(1, side), [0, 0], [0, side - 1], tiles);
  assert.equal(solve(level({ gems: row(LIMITS.gems) })).cost, 99);
  assert.equal(legalMoves(level({ blockers: row(LIMITS.blockers) }))[0].piece, 31);
  for (const key of ['gems', 'blockers']) {
    refuses(() => solve(level({ [key]: row(LIMITS[key] + 1) })), 'TOO_LARGE');
    refuses(() => solve({ ...level({ [key]: row(1) }), grid: open(257, 256) }), 'TOO_LARGE');
  }
});
