// What a worker can be asked to do.

import { initSync } from 'slidemaze/slim';
import { plan } from '#ui/player/plan.js';
import type { Runner } from '#ui/work/runner.js';
import { serving } from '#ui/work/serve.js';
import { analyse, flipEachCell, summarise } from './analyse.js';
import { makeCandidates, makePack } from './generate.js';
import type { Import } from './read.js';
import { propose } from './repair.js';
import { countTraps } from './traps.js';
import { findUses } from './uses.js';
import type { ExportOrder } from './write.js';

export type EditorRunner = Runner<typeof tasks>;

const tasks = {
  analyse,
  flipEachCell,
  countTraps,
  plan,
  summarise,
  propose,
  findUses,
  makeCandidates,
  makePack,
  // Their code is fetched when it is first needed.
  read: async (order: Import) => (await import('./read.js')).read(order),
  write: async (order: ExportOrder) => (await import('./write.js')).write(order),
};

export const perform = serving(tasks, initSync);
