// Fix it for me: the flips are shown on the board before they are accepted.

import { useCallback } from 'preact/hooks';
import { costIn, explain, t } from '../text/index.js';
import { Command, useApp } from './controls.js';

export function Repair() {
  const { editor, answers } = useApp();
  const reveal = useCallback((box: HTMLElement | null) => box?.scrollIntoView({ block: 'nearest' }), []);
  if (!editor.editing.value.request) {
    const obstacle = answers.answer.job.value.result?.obstacle;
    return obstacle && obstacle !== 'behind' && obstacle !== 'startOnWall' ? <Command name="repair" /> : null;
  }
  const { result, problem, progress } = answers.proposal.job.value;
  const words = result
    ? t.repair.found(result.flips.length, costIn(editor.puzzle.value, result.cost))
    : problem &&
      (problem.code === 'NOT_FOUND' && problem.reason !== 'snake-has-traps' ? t.repair.notFound : explain(problem));
  return (
    <div class="proposal" ref={reveal}>
      <p role="alert">{words ?? t.repair.working}</p>
      {!words && <progress aria-label={t.generate.progress} value={progress} />}
      <div class="row">
        {result && <Command name="accept" class="primary" />}
        <Command name="discard" />
        <Command name="lock" />
      </div>
    </div>
  );
}
