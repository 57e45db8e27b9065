// Keeps the answers in step with the draft, from workers.

import { Runner } from '../tasks/runner.js';
import { messageOf } from '../words.js';
import { state, update, watch } from './state.js';

export function startThinking(): void {
  const [analyst, flipper, coach] = [new Runner(), new Runner(), new Runner()];

  watch(['draft'], () => {
    analyst.run('analyse', state.draft, {
      done: (answer) => update({ answer }),
      failed: (error) => update({ answer: { failure: messageOf(error) } }),
    });
  });

  watch(['draft', 'overlay'], () => {
    if (state.overlay !== 'whatIf') return flipper.cancel();
    flipper.run('flipEachCell', state.draft, {
      done: (whatIf) => update({ whatIf }),
      failed: (error) => update({ whatIf: messageOf(error) }),
    });
  });

  watch(['turns'], () => {
    const turn = state.turns?.at(-1);
    if (!turn) return coach.cancel();
    coach.run('advise', { ...state.draft, start: turn.piece }, { done: (advice) => update({ advice }), failed() {} });
  });
}
