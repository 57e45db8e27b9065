// Every command of the player, once, and the devices that give them.

import { isTyping, spellings } from '../input/keys.js';
import { followPointers, isOn, type Point, type ScreenGesture } from '../input/pointers.js';
import { areHome } from '../model/game.js';
import { cellOf } from '../model/maze.js';
import type { Stage } from '../view/stage.js';
import { type Control, turnFor } from './attempt.js';
import type { Session } from './session.js';
import type { Words } from './words.js';

export type CommandName = keyof Words['commands'];

interface Command {
  /** As `input/keys.ts` spells them. */
  keys: string[];
  perform(session: Session, stage: Stage): void;
  isOff?(session: Session): boolean;
  icon?: string;
}

const SWIPE_PIXELS = 24;
/** A tap this soon after the winning move, or after the tap that went on, is one too many. */
const SETTLE_MS = 400;
/** The wheel zooms only a board whose cells are smaller than this. */
const SMALL_CELL_PIXELS = 20;

const control = (name: Control, icon: string, ...keys: string[]): Command => ({
  icon,
  keys,
  perform: (session) => session.press(name),
  isOff: ({ maze, attempt }) => !turnFor(maze.value, attempt.value, name),
});
const pick = (step: number, key: string): Command => ({
  keys: [key],
  perform: (session) => session.choose(session.attempt.value.piece + step),
});
const zoom = (steps: number, ...keys: string[]): Command => ({
  keys,
  perform: ({ scene, attempt }, stage) => stage.zoomBy(steps, cellOf(scene.value.pieces[attempt.value.piece])),
});
const isAtStart = ({ turns }: Session) => turns.value.length === 0;

export const COMMANDS: Record<CommandName, Command> = {
  left: control('left', '←', '←', 'A'),
  up: control('up', '↑', '↑', 'W'),
  down: control('down', '↓', '↓', 'S'),
  right: control('right', '→', '→', 'D'),
  rotate: control('rotate', '↻', 'Space'),
  nextPiece: pick(1, 'N'),
  previousPiece: pick(-1, 'B'),
  undo: { keys: ['U', 'Ctrl+Z'], perform: (session) => session.undo(), isOff: isAtStart },
  restart: { keys: ['R'], perform: (session) => session.restart(), isOff: isAtStart },
  hint: { keys: ['H'], perform: (session) => session.askForHint() },
  stop: { keys: ['Escape'], perform: (session) => session.stopSearching() },
  goOn: { keys: ['Enter'], perform: (session) => session.isWon.value && session.goOn() },
  list: { keys: ['L'], perform: (session) => session.show('list') },
  rules: { keys: ['?'], perform: (session) => session.show('rules') },
  zoomIn: zoom(1, '+', '='),
  zoomOut: zoom(-1, '-'),
  fit: { keys: ['0'], perform: (_, stage) => stage.fit() },
};

function listenToKeys(session: Session, stage: Stage): void {
  const options = { signal: stage.ending };
  addEventListener(
    'keydown',
    (event) => {
      if (event.altKey || isTyping(event)) return;
      // A held Enter would go on, and then press whatever has the focus next.
      if (event.repeat && event.key === 'Enter') return event.preventDefault();
      if (session.screen.value !== 'level') return void (event.key === 'Escape' && session.show('level'));
      // WASD is a shape, which other keyboards put other letters on.
      const place = event.ctrlKey || event.metaKey ? undefined : /^Key([WASD])$/.exec(event.code)?.[1];
      const spelt = place ? [place] : spellings(event);
      const command = Object.values(COMMANDS).find(({ keys }) => keys.some((key) => spelt.includes(key)));
      const pressesButton = ['Space', 'Enter'].includes(spelt[0]) && (event.target as Element).matches('button');
      if (!command || pressesButton) return;
      event.preventDefault();
      command.perform(session, stage);
    },
    options,
  );
  // Space after a click is a move, and must not press that button again.
  addEventListener('click', (event) => event.detail > 0 && !isTyping(event) && stage.focus(), {
    ...options,
    capture: true,
  });
}

export function listen(session: Session, stage: Stage): void {
  let [movedAt, wentOnAt] = [-Infinity, -Infinity];
  /** A press on a piece picks it. A swipe then moves the piece that is picked, and a tap rotates the snake. */
  const swipe = (from: Point, { timeStamp }: PointerEvent): ScreenGesture => {
    const [maze, scene] = [session.maze.value, session.scene.value];
    const [{ puzzle }, home] = [maze, areHome(maze, scene)];
    const piece = scene.pieces.findIndex((shown, each) => !home[each] && isOn(stage, from, puzzle, shown));
    if (piece >= 0) session.choose(piece);
    return {
      end([x, y]) {
        const [right, down] = [x - from[0], y - from[1]];
        const isTap = Math.hypot(right, down) < SWIPE_PIXELS;
        if (session.isWon.value) {
          if (!isTap || timeStamp - movedAt < SETTLE_MS) return;
          wentOnAt = timeStamp;
          return session.goOn();
        }
        if (timeStamp - wentOnAt < SETTLE_MS && isTap) return;
        movedAt = timeStamp;
        if (!isTap)
          session.press(Math.abs(right) > Math.abs(down) ? (right > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up');
        else if (puzzle === 'snake') session.press('rotate');
      },
    };
  };
  followPointers(stage, {
    begin: swipe,
    takesWheel: () => !stage.isFitted.value || stage.camera.scale < SMALL_CELL_PIXELS,
  });
  listenToKeys(session, stage);
}
