// Makes a campaign of 30 levels: one pack file for the game, and a picture of each solution.
//
//   node examples/campaign.js [folder]

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { difficulty, formatPack, generatePack, solve } from 'slidemaze';
import { toSvg } from 'slidemaze/svg';

const folder = process.argv[2] ?? 'campaign';
// This fails if the folder is there, so that levels you have edited are never written over.
mkdirSync(folder);

const WORLDS = [
  { name: 'Ice', tiles: {} },
  { name: 'Shore', tiles: { land: 2, pits: 1 } },
  { name: 'Palace', tiles: { mirrors: 2, portals: 1 } },
];

const levels = WORLDS.flatMap(({ name, tiles }) => {
  const world = generatePack({ puzzle: 'ball', count: 10, size: [7, 11], tiles, unique: true, seed: name });
  return world.levels.map((level, index) => ({ ...level, title: `${name} ${index + 1}` }));
});

writeFileSync(join(folder, 'levels.json'), formatPack({ title: 'Winter', levels }, 'json'));
for (const level of levels) {
  const route = solve(level);
  writeFileSync(join(folder, `${level.title}.svg`), toSvg(level, { route }));
  console.log(`${level.title}: par ${route?.cost}, difficulty ${difficulty(level).toFixed(1)}`);
}
