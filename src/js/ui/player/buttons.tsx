// This module has the props that every screen of the player receives, and the icons and buttons that they share.

import type { PackInfo } from '../../pack-types.js';
import type { GameSkin } from '../theme/skin.js';
import { Action } from '../view/parts.js';
import type { Stage } from '../view/stage.js';
import { COMMANDS, type PlayerCommandName } from './commands.js';
import type { Session } from './session.js';
import type { PlayerWords } from './words.js';

/** A `Caption` is the title and the message that are shown with a level. */
export interface Caption {
  title?: string | undefined;
  message?: string | undefined;
}

/** `ViewProps` holds all that a screen of the player needs to render. */
export interface ViewProps {
  session: Session;
  stage: Stage;
  words: PlayerWords;
  skin: GameSkin;
  about: PackInfo;
  captions: Caption[];
  /** The licence notices of the bundled code, which the rules screen shows. */
  notices?: string | undefined;
}

/** Returns a level's title, or a name such as "Level 3" if it has none. */
export const nameOf = ({ captions, words }: ViewProps, index: number) =>
  captions[index].title?.trim() || words.level(index + 1);

const SPEAKER = 'M4 9v6h4l5 4V5L8 9Z';

/** Each icon is a stroked path in a 24×24 box. Text symbols would not do, since fonts differ in which they have. */
const ICONS: Partial<Record<PlayerCommandName | 'muted' | 'language', string>> = {
  left: 'm15 5-7 7 7 7',
  up: 'm5 15 7-7 7 7',
  down: 'm5 9 7 7 7-7',
  right: 'm9 5 7 7-7 7',
  rotate: 'M5 6h5a8 8 0 0 1 8 8v5m-4-4 4 4 4-4',
  undo: 'M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10h-3',
  restart: 'M19.5 14a7.7 7.7 0 1 1-1.5-7l2 2.5m0-5v5h-5',
  hint: 'M9 17c0-3-3-3-3-8a6 6 0 0 1 12 0c0 5-3 5-3 8Zm1 4h4',
  list: 'M5 5h5v5H5Zm9 0h5v5h-5Zm-9 9h5v5H5Zm9 0h5v5h-5Z',
  rules: 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4.5v.1',
  sound: `${SPEAKER}M17 9q2 3 0 6m3-9q4 6 0 12`,
  muted: `${SPEAKER}m13 1 4 4m0-4-4 4`,
  language: 'M12 3a9 9 0 1 0 .1 0M12 3c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
};

export const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

interface CommandProps {
  name: PlayerCommandName;
  view: ViewProps;
  class?: string | undefined;
  /** The state of a toggle button. The sound button is the only one, so `false` also shows the muted icon. */
  isOn?: boolean;
}

/** Renders the button for a command, with its icon if it has one, and with its key in the tooltip. */
export function CommandButton({ name, view: { session, stage, words }, class: style = '', isOn }: CommandProps) {
  const { keys, perform, isDisabled } = COMMANDS[name];
  const label = words.commands[name];
  const face = name in ICONS ? <Icon name={isOn === false ? 'muted' : name} /> : undefined;
  return (
    <Action
      {...{ label, face }}
      title={`${label} (${words.keyNames[keys[0]] ?? keys[0]})`}
      class={`${name}-button ${style}`}
      isDisabled={Boolean(isDisabled?.(session))}
      isPressed={isOn}
      onPress={() => perform(session, stage)}
    />
  );
}
