// All that the page shows.

import type { Cell } from 'slidemaze/slim';
import type { Advice, Answer } from '../tasks/analyse.js';
import type { Proposal } from '../tasks/design.js';
import type { Job, Problem } from '../tasks/job.js';
import type { Draft } from './draft.js';
import { firstScene, type Game, type Scene } from './game.js';
import type { Clip } from './regions.js';
import { type Motion, motionAt } from './route.js';
import type { SearchStep } from './search.js';
import type { Region } from './shapes.js';
import type { TileKind } from './tiles.js';

export type Overlay = 'none' | 'fromStart' | 'toGoal' | 'traps' | 'whatIf' | 'search';
export type ToolName = 'draw' | 'erase' | 'pan' | 'line' | 'rectangle' | 'fill' | 'select' | 'lock';
export type Brush = 'wall' | TileKind;
export type DialogName = 'levels' | 'examples' | 'generate' | 'open' | 'export' | 'share' | 'keys';

/** `untouched`: an example or a link, which is saved once it is edited. */
export type Saving = 'saved' | 'saving' | 'untouched' | 'failed';

export interface Notice {
  readonly text: string;
  /** It goes by itself. Any other stays until the next edit or level. */
  readonly isBrief?: boolean;
  readonly offers?: readonly { label: string; perform(): void }[];
}

/** A pack that is being played from its first level to its last. */
export interface OpenPack {
  readonly title: string | undefined;
  readonly drafts: readonly Draft[];
  /** If the pack is in the library: its levels' ids, so that editing one edits that level. */
  readonly ids?: readonly string[] | undefined;
  readonly index: number;
}

/** What the Open dialog has to ask about. */
export interface Question {
  readonly source: string | File;
  /** What the source says, for showing the place of a problem. */
  readonly text?: string;
  readonly problem?: Problem | undefined;
  readonly layers?: { choices: string[]; chosen: string[] } | undefined;
}

export interface State {
  readonly draft: Draft;
  /** Counts the levels that have been opened. */
  readonly visit: number;
  readonly saving: Saving;

  /** These are about `draft`, and are dropped the moment that its puzzle changes. */
  readonly answer: Job<Answer>;
  readonly whatIf: Job<Int32Array>;
  readonly proposal: Job<Proposal> | undefined;
  readonly search: readonly SearchStep[] | undefined;
  /** How much of the route, or of the search, has been played back. */
  readonly step: number;
  /** The first of two taps. */
  readonly anchor: Cell | undefined;

  readonly overlay: Overlay;
  readonly tool: ToolName;
  readonly hasAllTools: boolean;
  readonly brush: Brush;
  readonly portal: { readonly isOneWay: boolean; readonly stops: boolean };
  readonly cursor: Cell | undefined;
  readonly selection: Region | undefined;
  readonly clip: Clip | undefined;

  /** Present in play. */
  readonly game: Game | undefined;
  /** The best move after the game's last turn. */
  readonly advice: Job<Advice>;
  readonly openPack: OpenPack | undefined;

  readonly notice: Notice | undefined;
  readonly dialog: DialogName | undefined;
  readonly question: Question | undefined;
  /** The pack that a dialog is about, if it is not about the level. */
  readonly packId: string | undefined;
}

export const unanswered = () => ({
  answer: {},
  whatIf: {},
  proposal: undefined,
  search: undefined,
  step: 0,
  anchor: undefined,
});

export function firstState(draft: Draft): State {
  return {
    draft,
    visit: 0,
    saving: 'untouched',
    ...unanswered(),
    overlay: 'none',
    tool: 'draw',
    hasAllTools: false,
    brush: 'wall',
    portal: { isOneWay: false, stops: false },
    cursor: undefined,
    selection: undefined,
    clip: undefined,
    game: undefined,
    advice: {},
    openPack: undefined,
    notice: undefined,
    dialog: undefined,
    question: undefined,
    packId: undefined,
  };
}

/** The snake has no tiles. */
export const brushOf = ({ draft, brush }: State): Brush => (draft.puzzle === 'ball' ? brush : 'wall');

/** The last move of the game or of the playback. */
export function lastMotion({ game, answer, step, overlay }: State): Motion | undefined {
  if (game) return game.turns.at(-1);
  const route = answer.result?.route;
  return route && step > 0 && overlay !== 'search' ? motionAt(route, step - 1) : undefined;
}

export const sceneShown = (state: State): Scene => lastMotion(state) ?? firstScene(state.draft);
