// The controls that edit: tools, history, rules and size.

import type { Finish, Metric } from 'slidemaze/slim';
import { button, input, onClick, onSubmit, segmented, select } from '../dom.js';
import { ENDS } from '../model/draft.js';
import { cleared, resized, turned, withPuzzle } from '../model/edits.js';
import { canRedo, canUndo, commit, onStep, redo, undo } from '../model/history.js';
import { type Overlay, state, update, watch } from '../model/state.js';
import { notify } from './notice.js';

function onChoice<Choice extends string>(id: string, choose: (choice: Choice) => void): void {
  select(id).addEventListener('change', () => choose(select(id).value as Choice));
}

function showHistory(): void {
  button('undo').disabled = !canUndo();
  button('redo').disabled = !canRedo();
}

export function showEditingControls(): void {
  const showTool = segmented('tool', ['draw', 'erase', 'pan'], (tool) => update({ tool }));
  const showPuzzle = segmented('puzzle', ['snake', 'ball'], (puzzle) => {
    if (puzzle !== state.draft.puzzle) commit(withPuzzle(state.draft, puzzle));
  });
  onChoice<Overlay>('overlay', (overlay) => update({ overlay }));
  onChoice<Finish>('finish', (finish) => commit({ ...state.draft, finish }));
  onChoice<Metric>('metric', (metric) => commit({ ...state.draft, metric }));
  onSubmit('resize', () => commit(resized(state.draft, input('rows').valueAsNumber, input('cols').valueAsNumber)));
  onClick('clear', () => commit(cleared(state.draft)));
  for (const end of ENDS) {
    onClick(`turn-${end}`, () => {
      const draft = turned(state.draft, end);
      if (draft === state.draft) notify(`There is no room to turn the ${end}.`, 'news');
      commit(draft);
    });
  }
  onClick('undo', undo);
  onClick('redo', redo);
  onStep(showHistory);
  showHistory();

  watch(['tool'], () => showTool(state.tool));
  watch(['overlay'], () => Object.assign(select('overlay'), { value: state.overlay }));
  watch(['draft'], () => {
    const { puzzle, finish, metric, rows, cols } = state.draft;
    document.body.dataset.puzzle = puzzle;
    showPuzzle(puzzle);
    for (const [id, value] of Object.entries({ finish, metric, rows, cols })) input(id).value = String(value);
  });
}
