// Playing the route back.

import { button, create, element, input, onClick } from '../dom.js';
import { state, update, watch } from '../model/state.js';
import { ARROWS } from '../words.js';

const STEP_MS = 380;
/** How many moves are listed at once. */
const PAGE = 48;

let timer: ReturnType<typeof setInterval> | undefined;

const moves = () => state.answer?.route?.moves ?? [];

function goTo(step: number): void {
  update({ step: Math.max(0, Math.min(moves().length, step)) });
}

function setRunning(isRunning: boolean): void {
  clearInterval(timer);
  timer = isRunning ? setInterval(() => goTo(state.step + 1), STEP_MS) : undefined;
  const label = isRunning ? 'Pause' : 'Play';
  Object.assign(button('run-route'), { textContent: label, ariaLabel: `${label} route` });
}

function listMoves(): void {
  const { step } = state;
  const first = Math.floor(Math.max(0, step - 1) / PAGE) * PAGE;
  const arrows = moves()
    .slice(first, first + PAGE)
    .map((move, index) => create(first + index === step - 1 ? 'mark' : 'span', { title: move }, ARROWS[move]));
  const parts = [
    first > 0 ? '… ' : '',
    ...arrows.flatMap((arrow) => [arrow, ' ']),
    first + PAGE < moves().length ? '…' : '',
  ];
  element('moves').replaceChildren(...parts);
}

export function showRoute(): void {
  const slider = input('step');
  const jump = (step: number) => {
    setRunning(false);
    goTo(step);
  };
  onClick('step-back', () => jump(state.step - 1));
  onClick('step-on', () => jump(state.step + 1));
  slider.addEventListener('input', () => jump(slider.valueAsNumber));
  onClick('run-route', () => {
    if (state.step === moves().length) goTo(0);
    setRunning(timer === undefined);
  });
  watch(['draft', 'turns'], () => setRunning(false));
  watch(['answer', 'step'], () => {
    const { length } = moves();
    if (state.step === length) setRunning(false);
    Object.assign(slider, { max: length, value: state.step, disabled: length === 0 });
    for (const id of ['step-back', 'run-route', 'step-on']) button(id).disabled = length === 0;
    listMoves();
  });
}
