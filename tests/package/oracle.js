// A slow, simple implementation of the ball's rules, written from docs/rules.md, to compare the package against. It
// imports nothing from the package. The second half of the file has fast-check generators of random levels.

import fc from 'fast-check';

const STEPS = { down: [1, 0], left: [0, -1], right: [0, 1], up: [-1, 0] };
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const has = (cells = [], cell) => cells.some((other) => same(other, cell));

const colorOf = ({ color = 'blue' }) => color;

/** Lists the pieces, indexed by piece number. A blocker has no colour. */
const piecesOf = ({ start, blockers = [], balls = [] }) => [
  { at: start, color: 'blue' },
  ...blockers.map((at) => ({ at })),
  ...balls.map((ball) => ({ at: ball.at, color: colorOf(ball) })),
];
const goalsOf = ({ goal, goals = [] }) => [{ at: goal }, ...goals];
const isOnGoal = (level, { at, color }) => goalsOf(level).some((goal) => same(goal.at, at) && colorOf(goal) === color);
const hasHoles = (level) => level.finish === 'pass' && !level.gems?.length;
const isHome = (level, piece) => hasHoles(level) && isOnGoal(level, piece);

export const hasChoiceOfPiece = (level) => !level.tilt && piecesOf(level).length > 1;

export function isWon(level) {
  const [pieces, goals] = [piecesOf(level), goalsOf(level)];
  if (level.gems?.length) return false;
  if (level.finish !== 'pass') {
    return goals.every((goal) => pieces.some(({ at, color }) => same(at, goal.at) && color === colorOf(goal)));
  }
  return pieces.every((piece) => isHome(level, piece) || !goals.some((goal) => colorOf(goal) === piece.color));
}

export const everyMove = (level) =>
  piecesOf(level)
    .slice(0, level.tilt ? 1 : undefined)
    .flatMap((_, piece) => Object.keys(STEPS).map((move) => ({ move, piece })));

/** Returns a copy of the level with one piece moved to `at`. */
function withPiece(level, piece, at) {
  const blockers = level.blockers?.length ?? 0;
  if (piece === 0) return { ...level, start: at };
  if (piece <= blockers) return { ...level, blockers: level.blockers.with(piece - 1, at) };
  const index = piece - 1 - blockers;
  return { ...level, balls: level.balls.with(index, { ...level.balls[index], at }) };
}

const cellOf = (item) => (Array.isArray(item) ? item : item.at);
const itemOn = (list = [], cell) => list.find(({ at }) => same(at, cell));
const without = (list, cell) => list.filter((item) => !same(cellOf(item), cell));
const isLocked = ({ keys = [] }, door) => keys.some((key) => colorOf(key) === colorOf(door));

/** Returns the cell that a step from `at` leads to, and what blocks that step, ignoring pieces and crates. */
function stepFrom(level, at, [down, right]) {
  const { grid, fences = [], edge = 'wall' } = level;
  const ahead = [at[0] + down, at[1] + right];
  const next = [(ahead[0] + grid.length) % grid.length, (ahead[1] + grid[0].length) % grid[0].length];
  const [leaves, door] = [!same(ahead, next), itemOn(level.doors, next)];
  const bars = {
    fall: leaves && edge === 'fall',
    edge: leaves && edge === 'wall',
    fence: !leaves && fences.some((fence) => has(fence, at) && has(fence, next)),
    wall: grid[next[0]][next[1]],
    rock: has(level.rocks, next),
    gate: itemOn(level.gates, next)?.shut,
    door: door && isLocked(level, door),
  };
  return { next, leaves, bar: Object.keys(bars).find((name) => bars[name]) };
}

const stopsCrates = (level, cell) =>
  ['mirrors', 'portals', 'arrows', 'gates', 'keys'].some((key) => itemOn(level[key], cell)) ||
  ['gems', 'cracks', 'crates'].some((key) => has(level[key], cell));

/** Rolls one piece. Returns the level after it, the number of cells entered, the events, and the cause of any loss. */
function rollOf(before, move, piece) {
  const [{ color }, others, events, seen] = [
    piecesOf(before)[piece],
    piecesOf(before).toSpliced(piece, 1),
    [],
    new Set(),
  ];
  let [level, at, step, cells, changes, by] = [before, piecesOf(before)[piece].at, STEPS[move], 0, 0];
  const isTaken = (cell) => others.some((other) => same(other.at, cell) && !isHome(level, other));
  const lost = (cause) => ({ level, cells, cause, events: [...events, { type: 'lose', piece, at, cause }] });
  const add = (key, item) => {
    level = { ...level, [key]: [...(level[key] ?? []), item] };
  };
  const change = (was, cell, now = null) => {
    level = { ...level, [`${was}s`]: without(level[`${was}s`], cell) };
    events.push({ type: 'change', at: cell, was, now });
    changes++;
  };
  const push = (from) => {
    const { next, bar } = stepFrom(level, from, step);
    const to = bar === 'fall' ? null : next;
    if (to && (bar || stopsCrates(level, to) || isTaken(to) || same(to, at))) return false;
    level = { ...level, crates: without(level.crates, from) };
    events.push({ type: 'push', from, to });
    if (to && has(level.pits, to)) change('pit', to);
    else if (to) add('crates', to);
    return true;
  };
  if (isHome(level, { at, color })) return { level, cells, events };
  while (!by) {
    // No change is ever undone, so the number of changes tells the boards of this roll apart.
    const state = `${at} ${step} ${changes} ${level.crates?.toSorted()}`;
    if (seen.has(state)) return lost('loop');
    seen.add(state);
    const [from, { next, leaves, bar }] = [at, stepFrom(level, at, step)];
    if (bar === 'fall') return lost('fall');
    by = bar ?? (isTaken(next) ? 'piece' : has(level.crates, next) && !push(next) ? 'crate' : undefined);
    if (by === 'rock' && cells > 0) change('rock', next);
    if (by) break;
    const heading = Object.keys(STEPS).find((name) => same(STEPS[name], step));
    events.push({ piece, from, to: next, ...(leaves ? { type: 'jump', by: 'wrap' } : { type: 'roll', heading }) });
    at = next;
    cells++;
    if (has(level.cracks, from)) {
      change('crack', from, 'pit');
      add('pits', from);
    } else if (itemOn(level.gates, from) && !same(from, at)) {
      change('gate', from, 'gate');
      add('gates', { at: from, shut: true });
    }
    if (has(level.pits, at)) return lost('pit');
    if (color && has(level.gems, at)) change('gem', at);
    const key = color && itemOn(level.keys, at);
    if (key) {
      change('key', at);
      const opened = (level.doors ?? []).filter((door) => colorOf(door) === colorOf(key) && !isLocked(level, door));
      events.push(...opened.map((door) => ({ type: 'change', at: door.at, was: 'door', now: null })));
    }
    if (color && hasHoles(level) && goalsOf(level).some((goal) => same(goal.at, next))) {
      if (!isOnGoal(level, { at, color })) return lost('goal');
      by = 'goal';
    } else if (has(level.land, at)) by = 'land';
    const slant = itemOn(level.mirrors, at)?.slant;
    if (slant) step = slant === '/' ? [-step[1], -step[0]] : [step[1], step[0]];
    step = STEPS[itemOn(level.arrows, at)?.heading] ?? step;
    const portal = itemOn(level.portals, at);
    if (portal && !isTaken(portal.to) && !has(level.crates, portal.to)) {
      events.push({ type: 'jump', piece, from: at, to: portal.to, by: 'portal' });
      at = portal.to;
      if (portal.stops) by = 'portal';
    }
  }
  if (cells > 0) events.push({ type: 'stop', piece, at, by });
  return { level: withPiece(level, piece, at), cells, events };
}

/** Returns what `play` should return. For a loss it has only the outcome, the cause and the events. */
export function turnOf(before, move, piece) {
  if (isWon(before)) return null;
  const leads = piecesOf(before).map(({ at }) => at[0] * STEPS[move][0] + at[1] * STEPS[move][1]);
  const movers = before.tilt ? [...leads.keys()].sort((a, b) => leads[b] - leads[a]) : [piece];
  let [level, cells, events] = [before, 0, []];
  for (const mover of movers) {
    const roll = rollOf(level, move, mover);
    [level, cells, events] = [roll.level, cells + roll.cells, [...events, ...roll.events]];
    if (roll.cause) return { outcome: 'lost', cause: roll.cause, events };
  }
  if (cells === 0) return null;
  const trail = events.flatMap((event) => (event.piece === piece && event.to ? [event.to] : []));
  return { outcome: isWon(level) ? 'won' : 'moved', cost: level.metric === 'moves' ? 1 : cells, trail, events, level };
}

/** Returns a string that identifies the state of all the tiles that play can change. */
function changingIn(level) {
  const named = (key) => level[key]?.map((item) => `${cellOf(item)}${item.shut ? '!' : ''}`).sort();
  const pits = level.crates ? named('pits') : [];
  return [...['gems', 'keys', 'rocks', 'cracks', 'gates', 'crates'].map(named), pits].join('|');
}

const keyOf = (level) =>
  `${piecesOf(level)
    .map(({ at, color }) => `${color} ${at}`)
    .sort()}|${changingIn(level)}`;

/** Lists every reachable state, with its costs from the start and to the goal, which it finds by Bellman-Ford. */
function explore(level) {
  const states = new Map([[keyOf(level), { level, from: 0 }]]);
  for (const state of states.values()) {
    state.to = isWon(state.level) ? 0 : Infinity;
    state.edges = everyMove(level).flatMap(({ move, piece }) => {
      const { level: after, cost } = turnOf(state.level, move, piece) ?? {};
      if (!after) return [];
      const key = keyOf(after);
      if (!states.has(key)) states.set(key, { level: after, from: Infinity });
      return [{ move, cost, next: states.get(key) }];
    });
  }
  const all = [...states.values()];
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const state of all) {
      for (const { cost, next } of state.edges) {
        hasChanged ||= state.from + cost < next.from || next.to + cost < state.to;
        [next.from, state.to] = [Math.min(next.from, state.from + cost), Math.min(state.to, next.to + cost)];
      }
    }
  }
  return all;
}

const orMinusOne = (cost) => (cost === Infinity ? -1 : cost);
const bestEdges = (state) => state.edges.filter(({ cost, next }) => next.to + cost === state.to && state.to < Infinity);

export const costOf = (level) => orMinusOne(explore(level)[0].to);

/** Returns the cheapest solution that is first in dictionary order, and what `analyze` should return. */
export function survey(level) {
  const states = explore(level);
  const ways = (state) => {
    state.ways ??= state.to === 0 ? 1 : bestEdges(state).reduce((sum, { next }) => sum + ways(next), 0);
    return state.ways;
  };
  const moves = [];
  for (let [edge] = bestEdges(states[0]); edge; [edge] = bestEdges(edge.next)) moves.push(edge.move);
  const cells = level.grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  const hasBlueOn = (cell) => (state) =>
    piecesOf(state.level).some(({ at, color }) => color === 'blue' && same(at, cell));
  const least = (key) =>
    cells.map((cell) => orMinusOne(Math.min(...states.filter(hasBlueOn(cell)).map((s) => s[key]))));
  const fits = (cell) => !level.grid[cell[0]][cell[1]] && !has(level.pits, cell);
  const needsStates = ['gems', 'goals', 'rocks', 'cracks', 'gates', 'keys', 'doors', 'crates'];
  const isAlone = !needsStates.some((key) => level[key]?.length) && piecesOf(level).length === 1;
  const analysis = {
    cost: orMinusOne(states[0].to),
    solutions: ways(states[0]),
    reachable: states.length,
    traps: states.filter((state) => state.to === Infinity).length,
    fromStart: least('from'),
    toGoal: isAlone ? cells.map((start) => (fits(start) ? costOf({ ...level, start }) : -1)) : least('to'),
  };
  return { moves, analysis };
}

/** Tests whether something on `cell` prevents it from being a wall. */
export function isOccupied(level, cell) {
  const { start, goal, grid, fences, ...lists } = level;
  const items = Object.values(lists).filter(Array.isArray).flat();
  return has([start, ...items.flatMap((item) => [cellOf(item), item.to ?? cellOf(item)])], cell);
}

const square = fc.record({
  kind: fc.constantFrom(...'............###~~O/\\@@*'),
  fence: fc.nat(14),
  pick: fc.nat(99),
});

/** Generates valid levels of up to `side` cells a side, or of one of the `sizes`. A piece often starts on a tile. */
export function levels({ side, sizes, gems: maxGems = 0, blockers: maxBlockers = 0 }) {
  const anySide = fc.integer({ min: 1, max: side });
  const sides = sizes ? fc.constantFrom(...sizes) : fc.tuple(anySide, anySide);
  const rules = fc.record({
    finish: fc.constantFrom('stop', 'pass'),
    metric: fc.constantFrom('distance', 'moves'),
    edge: fc.constantFrom('wall', 'wall', 'fall', 'wrap'),
  });
  const boards = sides.chain(([rows, cols]) =>
    fc.array(fc.array(square, { minLength: cols, maxLength: cols }), { minLength: rows, maxLength: rows }),
  );
  const picks = fc.array(fc.nat(999), { minLength: 2, maxLength: 2 + maxBlockers });
  return fc.tuple(boards, rules, picks).map(([board, rules, [ballPick, goalPick, ...blockerPicks]]) => {
    const all = board.flatMap((row, r) => row.map((square, c) => ({ ...square, at: [r, c] })));
    const of = (kinds) => all.filter(({ kind }) => kinds.includes(kind));
    const cellsOf = (kinds) => of(kinds).map(({ at }) => at);
    const choose = (cells, pick) => cells[pick % cells.length];
    const [start, goal] = [choose(cellsOf('.~/\\@'), ballPick), choose(cellsOf('.~#'), goalPick)];
    if (!start || !goal) return { puzzle: 'ball', grid: [[0]], start: [0, 0], goal: [0, 0], ...rules };
    const portals = of('@').flatMap(({ at, pick }) => {
      const to = choose(
        cellsOf('.@').filter((cell) => !same(cell, at) && !same(cell, goal)),
        pick,
      );
      return to ? [{ at, to, stops: pick % 3 === 0 }] : [];
    });
    const blockers = [];
    for (const cell of blockerPicks.map((pick) => choose(cellsOf('.~/\\@*'), pick))) {
      if (!has([start, ...blockers], cell)) blockers.push(cell);
    }
    const fences = all.flatMap(({ at: [r, c], fence }) => {
      const other = [r + fence, c + 1 - fence];
      return fence < 2 && board[other[0]]?.[other[1]] ? [[other, [r, c]]] : [];
    });
    return {
      puzzle: 'ball',
      grid: board.map((row) => row.map(({ kind }) => Number(kind === '#'))),
      ...{ start, goal, ...rules, portals, fences, blockers },
      land: cellsOf('~'),
      pits: cellsOf('O'),
      gems: cellsOf('*').slice(0, maxGems),
      mirrors: of('/\\').map(({ at, kind }) => ({ at, slant: kind })),
    };
  });
}

const coloured = fc.record({ pick: fc.nat(999), color: fc.constantFrom(undefined, undefined, 'red', 'red', 'orange') });

/** Generates levels as `levels` does, with extra balls and goals. With `tilt`, it drops what a tilt does not allow. */
export function teamLevels({ balls: maxBalls, tilt = false, ...rest }) {
  const some = (maxLength) => fc.array(coloured, { maxLength });
  return fc.tuple(levels(rest), some(maxBalls), some(2)).map(([any, ballPicks, goalPicks]) => {
    const untilted = { mirrors: [], portals: [], edge: any.edge === 'wrap' ? 'wall' : any.edge };
    const level = {
      ...any,
      ...(tilt && { tilt, ...untilted, ...(any.finish === 'pass' && { gems: [] }) }),
      balls: [],
      goals: [],
    };
    const floor = level.grid.flatMap((row, r) =>
      row.flatMap((wall, c) => (wall || has(level.pits, [r, c]) ? [] : [[r, c]])),
    );
    const place = (list, picks, fits) => {
      for (const { pick, color } of picks) {
        const item = { at: floor[pick % floor.length], ...(color && { color }) };
        if (!has(level.gems, item.at) && fits(item)) list.push(item);
      }
    };
    const fixtures = [...(level.mirrors ?? []), ...(level.portals ?? [])].flatMap(({ at, to = at }) => [at, to]);
    place(level.goals, goalPicks, ({ at }) => !has([...fixtures, ...goalsOf(level).map((goal) => goal.at)], at));
    const isFree = (at) => piecesOf(level).every((piece) => !same(piece.at, at) || isHome(level, piece));
    place(level.balls, ballPicks, (ball) => isFree(ball.at) || isHome(level, { ...ball, color: colorOf(ball) }));
    return level;
  });
}

/** This table makes a random item of each kind that `changingLevels` adds. Not every one of these kinds changes. */
const ITEMS = {
  arrows: (at, pick) => ({ at, heading: Object.keys(STEPS)[pick % 4] }),
  rocks: (at) => at,
  cracks: (at) => at,
  gates: (at, pick) => ({ at, ...(pick % 4 === 0 && { shut: true }) }),
  keys: (at, pick) => ({ at, ...(pick % 3 === 0 && { color: 'red' }) }),
  doors: (at, pick) => ({ at, ...(pick % 3 === 0 && { color: 'red' }) }),
  crates: (at) => at,
};

/** Adds up to `most` tiles of these `kinds` to the levels of `base`. A tile may go under a piece if the rules allow. */
export function changingLevels(base, most, kinds = Object.keys(ITEMS)) {
  const wishes = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(999), fc.nat(11)), {
    maxLength: most,
    size: 'max',
  });
  return fc.tuple(base, wishes).map(([given, wishes]) => {
    const level = { ...given };
    const { start, blockers, balls, ...board } = given;
    const cells = level.grid.flatMap((row, r) => row.flatMap((wall, c) => (wall ? [] : [[r, c]])));
    const laid = [level.goal];
    for (const [key, place, pick] of wishes) {
      const at = cells[place % cells.length];
      const item = ITEMS[key](at, pick);
      const bearsPieces = ['arrows', 'cracks', 'gates'].includes(key) && !item.shut;
      const hasPiece = piecesOf(level).some((piece) => same(piece.at, at));
      if (has(laid, at) || isOccupied({ ...board, start: level.goal }, at) || (hasPiece && !bearsPieces)) continue;
      level[key] = [...(level[key] ?? []), item];
      laid.push(at);
    }
    // The package reports the opening of doors row by row, so the oracle needs them in that order.
    level.doors?.sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
    return level;
  });
}

/** Checks a property on `numRuns` random cases, which are the same on every run. */
export const forAll = (numRuns, ...rest) => fc.assert(fc.property(...rest), { numRuns, seed: 1 });
