// This file has the worker's task for "Fix it for me" and "Improve". It proposes cells to flip between wall and floor,
// and each "Try another" gets a proposal that differs from the earlier ones.
//
// A new seed would not be enough for that, since `repair` finds the fewest flips by trying them in order. Instead, each
// proposal adds a branch to a queue for each of its flips, and in that branch the cell is locked. If the first proposal
// flips A and B, the next attempts are "without A" and then "without B".

import { type Cell, isSlidemazeError, type RepairOptions, repair } from 'slidemaze/slim';
import { levelOf, wallsOf } from '#ui/model/maze.js';
import { type Report, refusal, reporting } from '#ui/work/job.js';
import type { Draft, RepairConstraints } from '../model/draft.js';
import { type Answer, analyse } from './analyse.js';

/** A `RepairRequest` asks for a proposal. With no constraints, it asks only that the level be solvable. */
export interface RepairRequest {
  readonly constraints?: RepairConstraints;
  /** The proposal that the user turned down. */
  readonly after?: Proposal | undefined;
}

/** A `ProposalSearch` is the state that carries over from one proposal to the next. */
interface ProposalSearch {
  /** The level's locked cells as a string. If they change, the search starts again. */
  locks: string;
  /** The flips of each earlier proposal, as strings. */
  seen: string[];
  /** The queue of attempts still to make. Each is a list of extra cells to lock. */
  branches: Cell[][];
}

/** A `Proposal` holds the repaired walls, the cells that were flipped, and the answer for the repaired level. */
export interface Proposal extends Answer {
  cells: Uint8Array;
  flips: Cell[];
  /** The state for finding another proposal, or `undefined` if there is no other to look for. */
  search: ProposalSearch | undefined;
}

/** A request gives up after this many branches with no repair, since each of those uses the whole search budget. */
const MAX_DEAD_ENDS = 4;

/** Calls `repair`, but returns its `NOT_FOUND` error instead of throwing it. */
function attempt(draft: Draft, options: RepairOptions) {
  try {
    return repair(levelOf(draft), options);
  } catch (error) {
    if (isSlidemazeError(error) && error.code === 'NOT_FOUND') return error;
    throw error;
  }
}

/**
 * Finds the next proposal. Throws if there is not even a first one. If there is no further one, it returns the previous
 * proposal with no `search`.
 */
export function propose({ draft, request }: { draft: Draft; request: RepairRequest }, report: Report<never>): Proposal {
  const [{ constraints }, locks] = [request, String(draft.locked)];
  const after = request.after?.search?.locks === locks ? request.after : undefined;
  const { seen, branches } = structuredClone<ProposalSearch>(after?.search ?? { locks, seen: [], branches: [[]] });
  let deadEnds = 0;
  for (let spared = branches.shift(); spared && deadEnds < MAX_DEAD_ENDS; spared = branches.shift()) {
    const options = { ...constraints, ...reporting(report), seed: String(spared) };
    const found = attempt(draft, { ...options, locked: [...draft.locked, ...spared] });
    if (found instanceof Error) {
      // Retry with no locks or constraints, which the package does not do, to tell the user if the locks are the cause.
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
    const search = flips.length > 0 ? { locks, seen: [...seen, String(flips)], branches } : undefined;
    return { ...analyse({ ...draft, cells }, () => {}), cells, flips, search };
  }
  return { ...(after as Proposal), search: undefined };
}
