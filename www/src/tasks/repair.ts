// Proposals for a level's walls, each unlike those before it.

import { type Cell, isSlidemazeError, type RepairOptions, repair } from 'slidemaze/slim';
import { levelOf, wallsOf } from '#ui/model/maze.js';
import { type Report, refusal, reporting } from '#ui/work/job.js';
import type { Draft, Wishes } from '../model/draft.js';
import { type Answer, analyse } from './analyse.js';

/** With no wishes, it asks only for a way through. */
export interface RepairRequest {
  readonly wishes?: Wishes;
  /** The proposal that was turned down. */
  readonly after?: Proposal | undefined;
}

/**
 * A new seed alone would not do, since the fewest flips are found by trying them in order. So each proposal adds a
 * branch for each of its flips, in which that cell is spared.
 */
interface Hunt {
  /** With other locks, the hunt begins again. */
  locks: string;
  seen: string[];
  branches: Cell[][];
}

export interface Proposal extends Answer {
  cells: Uint8Array;
  flips: Cell[];
  /** Where to look for another. Nothing, once none was found. */
  hunt: Hunt | undefined;
}

/** A branch with no repair spends the whole budget, so few are tried. */
const MAX_DEAD_ENDS = 4;

/** The error, if nothing is found. */
function attempt(draft: Draft, options: RepairOptions) {
  try {
    return repair(levelOf(draft), options);
  } catch (error) {
    if (isSlidemazeError(error) && error.code === 'NOT_FOUND') return error;
    throw error;
  }
}

export function propose({ draft, request }: { draft: Draft; request: RepairRequest }, report: Report<never>): Proposal {
  const [{ wishes }, locks] = [request, String(draft.locked)];
  const after = request.after?.hunt?.locks === locks ? request.after : undefined;
  const { seen, branches } = structuredClone<Hunt>(after?.hunt ?? { locks, seen: [], branches: [[]] });
  let deadEnds = 0;
  for (let spared = branches.shift(); spared && deadEnds < MAX_DEAD_ENDS; spared = branches.shift()) {
    const options = { ...wishes, ...reporting(report), seed: String(spared) };
    const found = attempt(draft, { ...options, locked: [...draft.locked, ...spared] });
    if (found instanceof Error) {
      // Where there is no way at all, the package suspects the locks, but does not try without them.
      const suspectsLocks = !after && found.reason === 'no-repair' && draft.locked.length > 0;
      if (suspectsLocks && !(attempt(draft, reporting(report)) instanceof Error)) throw refusal('locked-in');
      if (!after) throw found;
      deadEnds++;
      continue;
    }
    const { flips, level } = found;
    branches.push(...flips.map((cell) => [...spared, cell]));
    if (seen.includes(String(flips))) continue;
    const { cells } = wallsOf(level.grid);
    const hunt = flips.length > 0 ? { locks, seen: [...seen, String(flips)], branches } : undefined;
    return { ...analyse({ ...draft, cells }, () => {}), cells, flips, hunt };
  }
  return { ...(after as Proposal), hunt: undefined };
}
