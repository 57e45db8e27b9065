// This module is the table of the player's commands. The keyboard, the gamepad, the on-screen buttons and the list of
// keys on the rules screen all read it.

import { cellOf } from '../model/maze.js';
import type { Stage } from '../view/stage.js';
import { type Control, turnFor } from './attempt.js';
import type { Session } from './session.js';
import { toggleSound } from './sounds.js';
import type { PlayerWords } from './words.js';

export type PlayerCommandName = keyof PlayerWords['commands'];

interface PlayerCommand {
  /** The keys that run the command, named as `keyNamesOf` in `input/keys.ts` names them. */
  keys: string[];
  /** The gamepad button that runs the command, named as in `input/gamepad.ts`. */
  button?: string;
  perform(session: Session, stage: Stage): void;
  /** Returns true if the command's on-screen button should be disabled. */
  isDisabled?(session: Session): boolean;
  /** A flag that makes the command work on every screen, and not only while the board is shown. */
  isAlwaysOn?: boolean;
}

const control = (name: Control, ...keys: string[]): PlayerCommand => ({
  keys,
  button: keys[0],
  perform: (session) => session.press(name),
  isDisabled: ({ maze, attempt }) => !turnFor(maze.value, attempt.value, name),
});
const selectPiece = (step: number, key: string, button: string): PlayerCommand => ({
  keys: [key],
  button,
  perform: (session) => session.choose(session.attempt.value.piece + step),
});
const zoom = (steps: number, button: string, ...keys: string[]): PlayerCommand => ({
  keys,
  button,
  perform: ({ scene, attempt }, stage) => stage.zoomBy(steps, cellOf(scene.value.pieces[attempt.value.piece])),
});
const toggleScreen = (screen: 'list' | 'rules', key: string, button: string): PlayerCommand => ({
  keys: [key],
  button,
  isAlwaysOn: true,
  perform: (session) => session.show(session.screen.value === screen ? 'level' : screen),
});

export const COMMANDS: Record<PlayerCommandName, PlayerCommand> = {
  left: control('left', '←', 'A'),
  up: control('up', '↑', 'W'),
  down: control('down', '↓', 'S'),
  right: control('right', '→', 'D'),
  rotate: control('rotate', 'Space'),
  nextPiece: selectPiece(1, 'N', 'RB'),
  previousPiece: selectPiece(-1, 'B', 'LB'),
  undo: {
    keys: ['U', 'Z', 'Ctrl+Z'],
    button: 'B',
    perform: (session) => session.undo(),
    isDisabled: ({ attempt }) => attempt.value.turns.length === 0 && !attempt.value.before,
  },
  restart: {
    keys: ['R'],
    button: 'X',
    perform: (session) => session.restart(),
    isDisabled: ({ attempt: { value } }) => value.turns.length === 0 && !value.wantsHint && !value.wasHelped,
  },
  hint: { keys: ['H'], button: 'Y', perform: (session) => session.askForHint() },
  stop: { keys: ['Escape'], perform: (session) => session.stopSearching() },
  goOn: { keys: ['Enter'], button: 'A', perform: (session) => session.goOn() },
  list: toggleScreen('list', 'L', 'Start'),
  rules: toggleScreen('rules', '?', 'Select'),
  sound: { keys: ['M'], isAlwaysOn: true, perform: toggleSound },
  zoomIn: zoom(1, 'RT', '+', '='),
  zoomOut: zoom(-1, 'LT', '-'),
  fit: { keys: ['0'], perform: (_, stage) => stage.fit() },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as PlayerCommandName[];
