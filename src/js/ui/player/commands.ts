// Every command of the player, once, with the keys and the gamepad's buttons that give it.

import { cellOf } from '../model/maze.js';
import type { Stage } from '../view/stage.js';
import { type Control, turnFor } from './attempt.js';
import type { Session } from './session.js';
import { switchSound } from './sounds.js';
import type { Words } from './words.js';

export type CommandName = keyof Words['commands'];

interface Command {
  /** As `input/keys.ts` spells them. */
  keys: string[];
  /** As `input/gamepad.ts` names it. */
  button?: string;
  perform(session: Session, stage: Stage): void;
  isOff?(session: Session): boolean;
  /** Whether it also works while another screen is in the board's place. */
  isAlwaysOn?: boolean;
}

const control = (name: Control, ...keys: string[]): Command => ({
  keys,
  button: keys[0],
  perform: (session) => session.press(name),
  isOff: ({ maze, attempt }) => !turnFor(maze.value, attempt.value, name),
});
const pick = (step: number, key: string, button: string): Command => ({
  keys: [key],
  button,
  perform: (session) => session.choose(session.attempt.value.piece + step),
});
const zoom = (steps: number, button: string, ...keys: string[]): Command => ({
  keys,
  button,
  perform: ({ scene, attempt }, stage) => stage.zoomBy(steps, cellOf(scene.value.pieces[attempt.value.piece])),
});
const toggle = (screen: 'list' | 'rules', key: string, button: string): Command => ({
  keys: [key],
  button,
  isAlwaysOn: true,
  perform: (session) => session.show(session.screen.value === screen ? 'level' : screen),
});

export const COMMANDS: Record<CommandName, Command> = {
  left: control('left', '←', 'A'),
  up: control('up', '↑', 'W'),
  down: control('down', '↓', 'S'),
  right: control('right', '→', 'D'),
  rotate: control('rotate', 'Space'),
  nextPiece: pick(1, 'N', 'RB'),
  previousPiece: pick(-1, 'B', 'LB'),
  undo: {
    keys: ['U', 'Z', 'Ctrl+Z'],
    button: 'B',
    perform: (session) => session.undo(),
    isOff: ({ attempt }) => attempt.value.turns.length === 0 && !attempt.value.before,
  },
  restart: {
    keys: ['R'],
    button: 'X',
    perform: (session) => session.restart(),
    isOff: ({ attempt: { value } }) => value.turns.length === 0 && !value.wantsHint && !value.wasHelped,
  },
  hint: { keys: ['H'], button: 'Y', perform: (session) => session.askForHint() },
  stop: { keys: ['Escape'], perform: (session) => session.stopSearching() },
  goOn: { keys: ['Enter'], button: 'A', perform: (session) => session.goOn() },
  list: toggle('list', 'L', 'Start'),
  rules: toggle('rules', '?', 'Select'),
  sound: { keys: ['M'], isAlwaysOn: true, perform: switchSound },
  zoomIn: zoom(1, 'RT', '+', '='),
  zoomOut: zoom(-1, 'LT', '-'),
  fit: { keys: ['0'], perform: (_, stage) => stage.fit() },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
