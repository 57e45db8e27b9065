// Makes a campaign of 60 levels that teaches one thing at a time: a pack file for the game, and a
// picture of each solution.
//
//   node examples/campaign.js [folder]

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { difficulty, formatPack, generate, generatePack, solve } from 'slidemaze';
import { toSvg } from 'slidemaze/svg';

const folder = process.argv[2] ?? 'campaign';
// This fails if the folder is there, so that levels you have edited are never written over.
mkdirSync(folder);

const LESSONS = ['land', 'fences', 'pits', 'mirrors', 'portals', 'gems', 'blockers'];

/** @type {(name: string, levels: import('slidemaze').PlainLevel[]) => typeof levels} */
const chapter = (name, levels) => levels.map((level, index) => ({ ...level, title: `${name} ${index + 1}` }));

/** @param {Omit<import('slidemaze').PackOptions, 'puzzle'>} options */
const rising = (options) => generatePack({ puzzle: 'ball', unique: true, ...options }).levels;

/**
 * A small level that cannot be won without `tile`. Pits and gems never help, so they only change its par.
 * @param {string} tile
 */
function introduction(tile) {
  for (let seed = 0; ; seed++) {
    const level = generate({ puzzle: 'ball', rows: 5, cols: 5, minMoves: 3, maxMoves: 3, tiles: { [tile]: 1 }, seed });
    if (tile === 'pits' || tile === 'gems' || !solve({ ...level, [tile]: [] })) return level;
  }
}

/** @param {string} tile */
function lesson(tile) {
  // Blockers have too many states for their solutions to be counted.
  const unique = tile !== 'blockers';
  const practice = rising({ count: 5, size: [6, 8], moves: [4, 7], tiles: { [tile]: 2 }, unique, seed: tile });
  return chapter(tile, [introduction(tile), ...practice]);
}

const mixed = { land: 2, fences: 2, pits: 1, mirrors: 2, portals: 1, gems: 1 };
const levels = [
  ...chapter('walls', rising({ count: 6, size: [5, 7], moves: [2, 7], seed: 'walls' })),
  ...LESSONS.flatMap(lesson),
  ...chapter('mixed', rising({ count: 12, size: [8, 11], moves: [8, 14], tiles: mixed, seed: 'mixed' })),
];

writeFileSync(join(folder, 'levels.json'), formatPack({ title: 'Winter', levels }, 'json'));
for (const [index, level] of levels.entries()) {
  const [route, name] = [solve(level), `${String(index + 1).padStart(2, '0')} ${level.title}`];
  writeFileSync(join(folder, `${name}.svg`), toSvg(level, { route }));
  console.log(`${name}: par ${route?.cost}, difficulty ${difficulty(level).toFixed(1)}`);
}
