// A test of the package's types: ordinary code that must compile, and mistakes that must not.

import {
  Board,
  type Cell,
  difficulty,
  formatPack,
  generate,
  generatePack,
  isSlidemazeError,
  type Level,
  LIMITS,
  legalMoves,
  type Pack,
  type PlainLevel,
  type Pose,
  parseLevel,
  parsePack,
  play,
  repair,
  shortestDistance,
  solve,
  type TileName,
  type Turn,
  toLevel,
  transform,
} from 'slidemaze';
import * as core from 'slidemaze/core';
import * as small from 'slidemaze/play';
import { init } from 'slidemaze/slim';
import { toSvg } from 'slidemaze/svg';
import { formatTiled, parseTiled } from 'slidemaze/tiled';

const start = [0, 1];
const board = new Board([new Uint8Array(2), [false, true]]);
export const distance: number = shortestDistance(board, start, [0, 0] as const);
export const wall: number = generate({ puzzle: 'snake', rows: 4, cols: 4 }).grid[0][0];
export const cell: Cell | undefined = solve({ puzzle: 'ball', grid: board, start, goal: start })?.path[0];
export const pose: Pose = legalMoves(generate({ puzzle: 'snake', rows: 4, cols: 4 }))[0].to;
const parsed = parseLevel('S.G');
export const hint = solve(parsed, { from: parsed.start })?.moves[0];
export const goal: Cell = parseTiled('', { puzzle: 'ball', layers: ['Solid'] }).goal;
export const line = (error: unknown) => (isSlidemazeError(error) ? error.line : undefined);
export const ready: Promise<void> = init(new Uint8Array());

const icy = { puzzle: 'ball', grid: board, start, goal: start, land: [[0, 0]], edge: 'wrap', blockers: [] } as const;
const turn = play(icy, 'left', { piece: 0 });
export const next: number[] | undefined = turn && turn.outcome !== 'lost' ? solve(turn.level)?.pieces : undefined;
export const cause: 'pit' | 'fall' | 'loop' | 'goal' | undefined = turn?.cause;
export const checked: PlainLevel = toLevel(JSON.parse(formatTiled(icy)));
const rolled = play(toLevel(JSON.parse('{}'), { puzzle: 'ball' }), 'up');
export const [row, col]: number[] = rolled?.trail[0] ?? [];
export const taken: TileName[] = rolled?.events.flatMap((event) => (event.type === 'change' ? event.was : [])) ?? [];
export const stops: boolean | undefined = toLevel(icy, { puzzle: 'ball' }).portals?.[0].stops;
export const allChecked: PlainLevel[] = [icy].map(toLevel);
export const picture: string = toSvg(icy, { route: solve(icy, { maxStates: LIMITS.side }), colors: { wall: 'navy' } });
export const snakePicture: string = toSvg(parsed, { route: solve(parsed)?.path });
export const reason = (error: unknown) => (core.isSlidemazeError(error) ? error.reason : undefined);
export const moves: number = core.minimumMoves(board) + shortestDistance(new core.Board([[0]]), start, start);

export const pack: Pack = generatePack({ puzzle: 'ball', count: 3, size: [6, 8], tiles: { land: 1 } });
export const scores: number[] = parsePack(formatPack(pack, 'text')).levels.map((level) => difficulty(level));
export const rated = [...pack.levels.map(difficulty), difficulty(icy, { maxStates: 9, onProgress: () => {} })];
export const firstRolls: (Cell | undefined)[] = [icy].map(solve).map((route) => route?.path[1]);
export const choices: Cell[][] = [icy].map(legalMoves).map((moves) => moves.map(({ to }) => to));
export const limitOf = (options: Parameters<typeof solve>[1]) => options?.maxStates;
export const flips: Cell[] = repair(transform(icy, { turn: 1 }), { minMoves: 3, locked: [start] }).flips;

export const saved: Level[] = [
  { slidemaze: 2, puzzle: 'ball', grid: [[0, 0]], start: [0, 0], goal: [0, 1] },
  { slidemaze: 1, puzzle: 'snake', grid: [[0, 0]] },
];
export const hinted = small.solve(saved[0])?.moves[0] ?? small.LIMITS.side;
export const usualTurn: Turn<'ball'> | null = play(generate({ puzzle: 'ball', rows: 4, cols: 4 }), 'up');

export function gameLoops(): number {
  let level = generate({ puzzle: 'ball', rows: 8, cols: 8 });
  for (const move of solve(level)?.moves ?? []) {
    const turn = play(level, move);
    if (turn && turn.outcome !== 'lost') level = turn.level;
  }
  let either = parseLevel('S.G');
  for (const move of solve(either)?.moves ?? []) {
    const turn = small.play(either, move);
    if (turn?.level) either = turn.level;
  }
  let given: Level = icy;
  given = play(given, 'up')?.level ?? given;
  return level.grid[0][0] + level.start[0] + either.grid.length + legalMoves(given).length;
}

// @ts-expect-error A snake's turn has no events.
play({ puzzle: 'snake', grid: board }, 'cw')?.events.length;
// @ts-expect-error The play entry has no generator.
small.generate({ puzzle: 'ball', rows: 4, cols: 4 });
// @ts-expect-error A level that is left shares the grid that was played, which here is a Board.
export const shared: PlainLevel | null | undefined = turn?.level;
// @ts-expect-error A pack is JSON or text.
formatPack(pack, 'csv');
// @ts-expect-error The small entry has no levels.
core.solve(icy);
// @ts-expect-error A mirror has one of two slants.
solve({ ...icy, mirrors: [{ at: start, slant: '|' }] });
// @ts-expect-error Nothing is drawn in such a colour.
toSvg(icy, { colors: { sky: 'blue' } });
// @ts-expect-error A ball needs a goal.
solve({ puzzle: 'ball', grid: board, start });
// @ts-expect-error A misspelt key.
solve({ puzzle: 'ball', grid: board, start, goal: start, finsh: 'pass' });
// @ts-expect-error A misspelt option.
solve(icy, { form: start });
// @ts-expect-error A snake never goes up.
export const isUp = solve({ puzzle: 'snake', grid: board })?.moves[0] === 'up';
// @ts-expect-error Cells are not strings.
shortestDistance([['0']], start, start);
