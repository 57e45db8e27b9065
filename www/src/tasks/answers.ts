// Keeps the answers in the editor's state in step with its draft, from workers.

import { hasStates, isFree, isSamePuzzle } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { draftAt, type Game, sceneOf } from '../model/game.js';
import { MAX_WATCHED_SIDE, searchSteps } from '../model/search.js';
import type { State } from '../model/state.js';
import type { RepairRequest } from './design.js';
import { isUnderWay } from './job.js';
import type { Runner } from './runner.js';

export class Answers {
  #editor: Editor;
  #analysisRunner: Runner;
  #whatIfRunner: Runner;
  #hintRunner: Runner;
  #repairRunner: Runner;
  #request: RepairRequest = {};

  constructor(editor: Editor, newRunner: () => Runner) {
    this.#editor = editor;
    [this.#analysisRunner, this.#whatIfRunner, this.#hintRunner, this.#repairRunner] = Array.from(
      { length: 4 },
      newRunner,
    );
    editor.subscribe((before, after) => {
      const isNew = !isSamePuzzle(before.draft, after.draft);
      if (isNew) this.#analyse();
      if (isNew || before.overlay !== after.overlay) this.#prepareOverlay();
      const isAwaited = before.answer !== after.answer && after.game?.turns.length === 0;
      if (isNew || isAwaited || before.game?.turns !== after.game?.turns) this.#advise();
      if (before.proposal && !after.proposal) this.#repairRunner.cancel();
      if (after.proposal && before.draft.locked !== after.draft.locked) this.propose(this.#request);
    });
    this.retry();
  }

  retry(): void {
    this.#editor.set({ answer: {}, whatIf: {} });
    this.#analyse();
    this.#prepareOverlay();
    this.#advise();
  }

  stop(): void {
    const { answer, advice } = this.#editor.state;
    this.#analysisRunner.close();
    this.#hintRunner.close();
    this.#editor.set({
      answer: { ...answer, isStopped: true },
      advice: isUnderWay(advice) ? { isStopped: true } : advice,
    });
  }

  propose(request: RepairRequest): void {
    const editor = this.#editor;
    this.#request = request;
    editor.set({ proposal: {}, step: 0 });
    this.#repairRunner.run('propose', { draft: editor.state.draft, request }, (proposal) => editor.set({ proposal }));
  }

  #analyse(): void {
    this.#analysisRunner.run('analyse', this.#editor.state.draft, (answer) => this.#editor.set({ answer }));
  }

  #prepareOverlay(): void {
    const editor = this.#editor;
    const { draft, overlay } = editor.state;
    if (overlay === 'whatIf') this.#whatIfRunner.run('flipEachCell', draft, (whatIf) => editor.set({ whatIf }));
    else this.#whatIfRunner.cancel();
    const search = overlay === 'search' && canWatch(editor.state) ? [...searchSteps(draft)] : undefined;
    if (search !== editor.state.search) editor.set({ search, step: 0 });
  }

  #advise(): void {
    const editor = this.#editor;
    const { draft, game, answer } = editor.state;
    this.#hintRunner.cancel();
    if (!game) return;
    const known = knownAdvice(answer, game);
    editor.set({ advice: known ?? {} });
    if (known) return;
    this.#hintRunner.run('advise', draftAt(draft, sceneOf(draft, game)), (advice) => editor.set({ advice }));
  }
}

/** At the start, and along the route, the level's own answer is the advice: a hard level is not searched twice. */
function knownAdvice({ result, ...job }: State['answer'], { turns }: Game): State['advice'] | undefined {
  if (turns.at(-1)?.outcome === 'lost') return { result: 'trapped' };
  if (!result) return turns.length === 0 ? job : undefined;
  const { route } = result;
  if (!route) return { result: 'trapped' };
  const stepAt = (index: number) => ({ move: route.moves[index], piece: route.turns?.[index]?.piece ?? 0 });
  if (turns.some(({ move, piece }, index) => move !== stepAt(index).move || piece !== stepAt(index).piece))
    return undefined;
  return { result: turns.length < route.moves.length ? stepAt(turns.length) : 'won' };
}

function canWatch({ draft }: State): boolean {
  const isSmall = Math.max(draft.rows, draft.cols) <= MAX_WATCHED_SIDE;
  return isSmall && !hasStates(draft) && isFree(draft, draft.puzzle, draft.start);
}
