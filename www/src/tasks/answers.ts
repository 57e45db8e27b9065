// This file connects the editor's state to the workers. It starts the searches that the open level needs, and derives
// from their results the signals that the board and the panels show.

import { computed } from '@preact/signals';
import { firstScene, type Scene } from '#ui/model/game.js';
import { isFree, isLarge } from '#ui/model/maze.js';
import { motionAt } from '#ui/model/route.js';
import { Query } from '#ui/work/query.js';
import { type Draft, hasStates, isSamePuzzle } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { hasEqualCosts, MAX_WATCHED_SIDE, searchSteps } from '../model/search.js';
import { linkedSignal } from '../model/signals.js';
import type { OverlayData } from '../view/overlays.js';
import type { Answer } from './analyse.js';
import type { EditorRunner } from './tasks.js';

export type Answers = ReturnType<typeof answersFor>;

/** Returns an answer's analysis, or `undefined` if it is still being computed or could not be computed. */
export const analysisIn = (answer: Answer | undefined) =>
  typeof answer?.analysis === 'object' ? answer.analysis : undefined;

/** Creates the queries and the derived signals. Each query runs again by itself when its input changes. */
export function answersFor(editor: Editor, newRunner: () => EditorRunner) {
  const { puzzle } = editor;
  const request = computed(() => editor.editing.value.request);
  const locked = computed(() => editor.draft.value.locked);
  const shown = computed(() => (editor.isPlaying.value ? undefined : editor.overlay.value));

  /**
   * Solving pauses in Play, where the player runs its own searches. It also pauses during a gesture on a large board,
   * which is slow to copy to the worker.
   */
  const isPaused = computed(
    () => editor.isPlaying.value || (isLarge(puzzle.value) && !isSamePuzzle(puzzle.value, editor.committed.value)),
  );

  const answer = new Query(newRunner(), 'analyse', () => (isPaused.value ? undefined : puzzle.value));
  const isSolved = computed(() => Boolean(answer.job.value.result?.route));
  const uses = new Query(newRunner(), 'findUses', () =>
    isSolved.value && puzzle.value.tiles.length > 0 ? puzzle.value : undefined,
  );
  const proposal = new Query(
    newRunner(),
    'propose',
    () => request.value && { draft: { ...puzzle.value, locked: locked.value }, request: request.value },
  );

  // While a repair is proposed, the board shows the repaired level. The route, the playback and the overlays below then
  // all describe that level.
  const proposed = computed(() => {
    const { result } = proposal.job.value;
    return result?.flips.length ? result : undefined;
  });
  const board = computed(() => (proposed.value ? { ...puzzle.value, cells: proposed.value.cells } : puzzle.value));
  const boardAnswer = computed(() => proposed.value ?? answer.job.value.result);
  const route = computed(() => boardAnswer.value?.route);
  const analysis = computed(() => analysisIn(boardAnswer.value));

  const watched = computed(() => shown.value === 'search' && editor.algorithm.value);
  /** The number of steps of the route, or of the watched search, that have been played back. */
  const step = linkedSignal(
    () => [editor.document.value, editor.isPlaying.value, board.value, watched.value],
    () => 0,
  );
  const whatIf = new Query(newRunner(), 'flipEachCell', () => (shown.value === 'whatIf' ? board.value : undefined));
  /** True if the level has traps whose cells the analysis does not give, so that `countTraps` must find them. */
  const needsTrapCounts = computed(() => hasStates(puzzle.value) && Boolean(analysis.value?.traps));
  const traps = new Query(newRunner(), 'countTraps', () =>
    shown.value === 'traps' && needsTrapCounts.value ? board.value : undefined,
  );
  const searches = computed(() => {
    const draft = board.value;
    if (shown.value !== 'search' || !canWatch(draft)) return undefined;
    const dijkstra = [...searchSteps(draft, 'dijkstra')];
    return { dijkstra, breadthFirst: hasEqualCosts(draft) ? dijkstra : [...searchSteps(draft, 'breadthFirst')] };
  });
  const search = computed(() => searches.value?.[editor.algorithm.value]);
  /** True while breadth-first search is watched on moves of unequal cost, which is a common mistake. */
  const isNaive = computed(() => search.value !== searches.value?.dijkstra);
  /** The last step of each algorithm, once the watched one has finished, if the two found different costs. */
  const disagreement = computed(() => {
    const [fewest, shortest] = [searches.value?.breadthFirst.at(-1), searches.value?.dijkstra.at(-1)];
    const isOver = search.value?.[step.value].kind === 'finish';
    return isOver && fewest && shortest && fewest.cost > shortest.cost ? { fewest, shortest } : undefined;
  });

  /** The move that the playback made last. */
  const motion = computed(() =>
    route.value && step.value > 0 && shown.value !== 'search' ? motionAt(route.value, step.value - 1) : undefined,
  );
  const scene = computed((): Scene => motion.value ?? firstScene(puzzle.value));

  /**
   * The data for the chosen overlay, or `undefined` if there is nothing to show yet. With no overlay chosen, an
   * unsolvable level shows the positions that can be reached.
   */
  const overlay = computed((): OverlayData | undefined => {
    const kind = shown.value;
    if (kind === 'search')
      return search.value && { kind, steps: search.value, step: step.value, isNaive: isNaive.value };
    if (kind === 'whatIf') {
      const costs = boardAnswer.value && whatIf.job.value.result;
      return costs && { kind, costs, cost: route.value?.cost };
    }
    if (!kind || !analysis.value) return undefined;
    if (kind === 'none') return route.value ? undefined : { kind: 'reached', costs: analysis.value.fromStart };
    if (kind !== 'traps') return { kind, costs: analysis.value[kind] };
    const counts = traps.job.value.result;
    return needsTrapCounts.value && !counts ? undefined : { kind, analysis: analysis.value, counts };
  });

  return {
    answer,
    route,
    analysis,
    uses,
    whatIf,
    traps,
    search,
    isNaive,
    disagreement,
    proposal,
    proposed,
    board,
    step,
    motion,
    scene,
    overlay,
  };
}

/** Returns whether the "Watch the search" overlay works on this level. */
function canWatch(draft: Draft): boolean {
  const isSmall = Math.max(draft.rows, draft.cols) <= MAX_WATCHED_SIDE;
  return isSmall && !hasStates(draft) && isFree(draft, draft.puzzle, draft.start);
}
