// The answer in words, while editing and in play, and the figures of one cell.

import { element, onClick, setText } from '../dom.js';
import { contains } from '../model/draft.js';
import { controlFor } from '../model/game.js';
import { commit } from '../model/history.js';
import { type State, state, type Turn, watch } from '../model/state.js';
import { costsAt } from '../view/overlays.js';
import { ARROWS, costInWords, number } from '../words.js';

type Status = [headline: string, detail: string];

function editingStatus({ draft, answer }: State): Status {
  if (!answer) return ['Solving…', ''];
  const { route, analysis, failure = '', otherFinishWorks } = answer;
  if (!route) return ['No way through', otherFinishWorks ? `${failure} The other finish rule solves it.` : failure];
  const headline = costInWords(route.cost, draft);
  if (!analysis) return [headline, 'This board is too large to count its solutions and traps.'];
  return [headline, analysis.solutions === 1 ? 'There is one cheapest way.' : 'There are several cheapest ways.'];
}

function playingStatus({ draft, answer, advice, wantsHint }: State, { cost, hasWon }: Turn): Status {
  const spent = costInWords(cost, draft);
  if (!answer) return [spent, ''];
  if (!answer.route) return [spent, `This level cannot be won. ${answer.failure}`];
  const best = `The best possible is ${costInWords(answer.route.cost, draft)}.`;
  if (hasWon) return ['You win', cost === answer.route.cost ? `${spent}: that cannot be beaten.` : `${spent}. ${best}`];
  if (advice === 'trapped') return ['Trapped', 'The goal cannot be reached from here. Undo or restart.'];
  return [spent, wantsHint && advice ? `Hint: ${controlFor(advice)} ${ARROWS[advice]}` : best];
}

function figures({ draft, answer, whatIf, cursor }: State): string {
  if (!cursor || !contains(draft, cursor)) return '';
  const cell = cursor[0] * draft.cols + cursor[1];
  const parts = [`[${cursor.join(', ')}] ${draft.cells[cell] ? 'wall' : 'floor'}`];
  if (answer?.analysis && !draft.cells[cell]) {
    const { fromStart, toGoal } = answer.analysis;
    const costs = (field: Int32Array) => {
      const found = costsAt(field, cell, draft.cells.length);
      const poses = found.length === 1 ? [''] : [' flat', ' upright'];
      return found.flatMap((cost, pose) => (cost < 0 ? [] : number(cost) + poses[pose])).join(', ') || 'no way';
    };
    parts.push(`from start: ${costs(fromStart)}`, `to goal: ${costs(toGoal)}`);
  }
  if (whatIf instanceof Int32Array)
    parts.push(`if flipped: ${whatIf[cell] < 0 ? 'no way' : costInWords(whatIf[cell], draft)}`);
  return parts.join(' · ');
}

export function showResults(): void {
  watch(['draft', 'answer', 'turns', 'advice', 'wantsHint'], () => {
    const { answer, turns } = state;
    const turn = turns?.at(-1);
    const [headline, detail] = turn ? playingStatus(state, turn) : editingStatus(state);
    element('status').setAttribute('aria-busy', `${!answer}`);
    setText('headline', headline);
    setText('detail', detail);
    const counts = {
      moves: answer?.route?.moves.length,
      solutions: answer?.analysis?.solutions,
      traps: answer?.analysis?.traps,
    };
    for (const [name, count] of Object.entries(counts))
      setText(`count-${name}`, count === undefined ? '–' : number(count));
    element('other-finish').hidden = !answer?.otherFinishWorks;
  });
  watch(['cursor', 'answer', 'whatIf', 'draft'], () => setText('figures', figures(state)));
  onClick('other-finish', () => commit({ ...state.draft, finish: 'pass' }));
}
