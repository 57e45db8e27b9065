// The controls of play.

import { button, onClick, segmented } from '../dom.js';
import { type Control, controlFor, optionsNow, press, restart, stopPlaying, takeBack } from '../model/game.js';
import { state, update, watch } from '../model/state.js';
import { board } from '../view/stage.js';

const CONTROLS: Control[] = ['left', 'up', 'down', 'right', 'rotate'];

export function showPlayingControls(): void {
  const showMode = segmented('mode', ['edit', 'play'], (mode) => {
    if (mode === 'edit') return stopPlaying();
    restart();
    board.focus();
  });
  for (const control of CONTROLS) onClick(`move-${control}`, () => press(control));
  onClick('take-back', takeBack);
  onClick('restart', restart);
  onClick('hint', () => update({ wantsHint: true }));

  watch(['turns', 'advice', 'wantsHint'], () => {
    const { turns, advice, wantsHint } = state;
    document.body.dataset.mode = turns ? 'play' : 'edit';
    showMode(turns ? 'play' : 'edit');
    const open = optionsNow().map(({ move }) => controlFor(move));
    const hinted = wantsHint && advice && advice !== 'trapped' && controlFor(advice);
    for (const control of CONTROLS) {
      // A button that is truly disabled would drop the keyboard's focus in mid-game.
      button(`move-${control}`).ariaDisabled = `${!open.includes(control)}`;
      button(`move-${control}`).classList.toggle('primary', control === hinted);
    }
  });
}
