// Every command, once. The keys, the buttons and the list of keys all come from this table.

import type { Cell } from 'slidemaze/slim';
import type { App } from '../app.js';
import { cellOf, contains, type Draft, type End, endAt } from '../model/draft.js';
import { placed, turned, withPuzzle } from '../model/ends.js';
import { type Control, type Game, NEW_GAME, pressed, takenBack, turnFor } from '../model/game.js';
import { cleared } from '../model/painting.js';
import { copied, emptied, pasted, regionOf, shifted, transformed, whole } from '../model/regions.js';
import { type Brush, brushOf, type DialogName, type State, sceneShown, type ToolName } from '../model/state.js';
import { TILES, type TileKind } from '../model/tiles.js';
import { t } from '../text/index.js';
import { hasShapes, shift, TOOLS } from './tools.js';

export interface Command {
  perform(app: App): void;
  /** As `keyboard.ts` spells them. */
  keys?: string[];
  /** The mode that it belongs to, if only one. */
  mode?: 'edit' | 'play';
  isEnabled?(state: State, app: App): boolean;
  /** For a choice among several. */
  isChosen?(state: State): boolean;
  /** Shown in place of its name. */
  icon?: string;
}

const PAN_PIXELS = 80;
const [LEFT, UP, DOWN, RIGHT]: Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

export function cursorOf({ cursor, draft }: State): Cell {
  return cursor && contains(draft, cursor) ? cursor : cellOf(draft.start);
}

const isBall = ({ draft }: State) => draft.puzzle === 'ball';
const hasSelection = ({ selection }: State) => Boolean(selection);

const edit = (change: (draft: Draft, state: State) => Draft, rest?: Partial<Command>): Command => ({
  mode: 'edit',
  perform: ({ editor }) => editor.edit(change(editor.state.draft, editor.state)),
  ...rest,
});

const inGame = (change: (game: Game, state: State) => Game, rest?: Partial<Command>): Command => ({
  mode: 'play',
  perform: ({ editor }) => editor.set({ game: change(editor.state.game as Game, editor.state) }),
  ...rest,
});

const control = (name: Control, icon: string, key: string) =>
  inGame((game, { draft }) => pressed(draft, game, name), {
    icon,
    keys: [key],
    isEnabled: ({ draft, game }) => Boolean(game && turnFor(draft, game, name)),
  });

const pickPiece = (step: number, keys: string[]) =>
  inGame(
    (game, state) => {
      const { length } = sceneShown(state).pieces;
      return { ...game, piece: (game.piece + step + length) % length };
    },
    { keys },
  );

const show = (dialog: DialogName, keys: string[] = []): Command => ({
  keys,
  perform: ({ editor }) => editor.set({ dialog, question: undefined, packId: undefined }),
});

const tool = (name: ToolName, key: string): Command => ({
  mode: 'edit',
  keys: [key],
  isChosen: (state) => state.tool === name,
  perform({ editor }) {
    const hasAllTools = editor.state.hasAllTools || !['draw', 'erase', 'pan'].includes(name);
    editor.set({ tool: name, hasAllTools, anchor: undefined, selection: undefined });
  },
});

const brush = (name: Brush, key: string): Command => ({
  mode: 'edit',
  keys: [key],
  isEnabled: isBall,
  isChosen: (state) => brushOf(state) === name,
  perform({ editor }) {
    const { tool } = editor.state;
    const paints = ['line', 'rectangle', 'fill'].includes(tool) && hasShapes(name);
    editor.set({ brush: name, tool: paints ? tool : 'draw', anchor: undefined, selection: undefined });
  },
});

const moveCursor = ([down, right]: Cell, key: string): Command => ({
  mode: 'edit',
  keys: [key],
  perform({ editor, stage }) {
    const [row, col] = cursorOf(editor.state);
    const next: Cell = [row + down, col + right];
    const cursor: Cell = contains(editor.state.draft, next) ? next : [row, col];
    editor.set({ cursor });
    stage.reveal([cursor]);
  },
});

const pan = ([down, right]: Cell, key: string): Command => ({
  keys: [key],
  perform: ({ stage }) => stage.pan(-right * PAN_PIXELS, -down * PAN_PIXELS),
});

/** Moves the selection or, with none, all that is on the board. */
const shiftBy = (offset: Cell, icon: string, key: string): Command => ({
  mode: 'edit',
  icon,
  keys: [key],
  perform({ editor }) {
    const { draft, selection } = editor.state;
    if (selection) shift(editor, draft, selection, offset);
    else editor.preview(shifted(draft, whole(draft), offset));
    editor.endGesture();
    if (editor.state.draft === draft) editor.set({ notice: { text: t.notices.noRoomToShift, isBrief: true } });
  },
});

const turn = (endOf: (state: State) => End, keys: string[] = []): Command => ({
  mode: 'edit',
  keys,
  isEnabled: (state) => !isBall(state),
  perform({ editor }) {
    const { draft } = editor.state;
    editor.edit(turned(draft, endOf(editor.state)));
    if (editor.state.draft === draft) editor.set({ notice: { text: t.notices.noRoomToTurn, isBrief: true } });
  },
});

const tourBy = (step: number, keys: string[] = []): Command => ({
  keys,
  isEnabled: ({ openPack }) => Boolean(openPack?.drafts[openPack.index + step]),
  perform({ editor }) {
    const { openPack } = editor.state;
    if (openPack) editor.openInPack({ ...openPack, index: openPack.index + step });
  },
});

const setMode = ({ editor }: App, plays: boolean) => {
  editor.endGesture();
  if (plays !== Boolean(editor.state.game)) {
    editor.set({ game: plays ? NEW_GAME : undefined, step: 0, cursor: undefined, notice: undefined });
  }
};

const copy = ({ editor }: App) => {
  const { draft, selection } = editor.state;
  editor.set({ clip: selection && copied(draft, selection) });
};

const emptySelection = edit((draft, { selection }) => (selection ? emptied(draft, selection) : draft), {
  keys: ['Delete', 'Backspace'],
  isEnabled: hasSelection,
});

const table = {
  edit: { perform: (app) => setMode(app, false), isChosen: ({ game }) => !game },
  play: { perform: (app) => setMode(app, true), isChosen: ({ game }) => Boolean(game) },
  switchMode: { keys: ['P'], perform: (app) => setMode(app, !app.editor.state.game) },
  levels: show('levels'),
  examples: show('examples'),
  generate: show('generate'),
  open: show('open'),
  export: show('export'),
  share: show('share'),
  keys: show('keys', ['?']),
  save: { perform: ({ editor }) => editor.keep() },
  retry: { perform: ({ answers }) => answers.retry() },
  stop: { perform: ({ answers }) => answers.stop() },

  zoomOut: { icon: '−', keys: ['-'], perform: ({ stage }) => stage.zoomBy(-1) },
  zoomIn: { icon: '+', keys: ['+', '='], perform: ({ stage }) => stage.zoomBy(1) },
  fit: { keys: ['0'], perform: ({ stage }) => stage.fit() },
  panLeft: pan(LEFT, 'Shift+←'),
  panUp: pan(UP, 'Shift+↑'),
  panDown: pan(DOWN, 'Shift+↓'),
  panRight: pan(RIGHT, 'Shift+→'),

  cursorLeft: moveCursor(LEFT, '←'),
  cursorUp: moveCursor(UP, '↑'),
  cursorDown: moveCursor(DOWN, '↓'),
  cursorRight: moveCursor(RIGHT, '→'),
  useTool: {
    mode: 'edit',
    keys: ['Space'],
    perform({ editor }) {
      const [{ tool }, [row, col]] = [editor.state, cursorOf(editor.state)];
      TOOLS[tool === 'pan' ? 'draw' : tool](editor, [row + 0.5, col + 0.5]).end?.();
      editor.endGesture();
    },
  },
  letGo: {
    mode: 'edit',
    keys: ['Escape'],
    perform: ({ editor }) => editor.set({ anchor: undefined, selection: undefined, proposal: undefined }),
  },
  putStart: edit((draft, state) => placed(draft, 'start', cursorOf(state)), { keys: ['S'] }),
  putGoal: edit((draft, state) => placed(draft, 'goal', cursorOf(state)), { keys: ['G'] }),
  turnPose: turn((state) => endAt(state.draft, cursorOf(state)) ?? 'start', ['T']),
  turnStart: turn(() => 'start'),
  turnGoal: turn(() => 'goal'),
  undo: {
    mode: 'edit',
    icon: '↶',
    keys: ['Ctrl+Z'],
    isEnabled: (_, { editor }) => editor.history.canUndo,
    perform: ({ editor }) => editor.undo(),
  },
  redo: {
    mode: 'edit',
    icon: '↷',
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    isEnabled: (_, { editor }) => editor.history.canRedo,
    perform: ({ editor }) => editor.redo(),
  },

  draw: tool('draw', 'D'),
  erase: tool('erase', 'E'),
  pan: tool('pan', 'H'),
  line: tool('line', 'N'),
  rectangle: tool('rectangle', 'R'),
  fill: tool('fill', 'F'),
  select: tool('select', 'M'),
  lock: tool('lock', 'X'),
  moreTools: {
    icon: '⋯',
    isChosen: ({ hasAllTools }) => hasAllTools,
    perform: ({ editor }) =>
      editor.set({ hasAllTools: !editor.state.hasAllTools, tool: 'draw', anchor: undefined, selection: undefined }),
  },
  wall: brush('wall', '1'),
  ...(Object.fromEntries(TILES.map(({ kind }, index) => [kind, brush(kind, `${index + 2}`)])) as Record<
    TileKind,
    ReturnType<typeof brush>
  >),

  // The browser turns these three keys into clipboard events, which `clipboard.ts` hears.
  copy: { mode: 'edit', keys: ['Ctrl+C'], isEnabled: hasSelection, perform: copy },
  cut: {
    mode: 'edit',
    keys: ['Ctrl+X'],
    isEnabled: hasSelection,
    perform(app) {
      copy(app);
      emptySelection.perform(app);
    },
  },
  paste: {
    mode: 'edit',
    keys: ['Ctrl+V'],
    isEnabled: ({ clip }) => Boolean(clip),
    perform({ editor }) {
      const { draft, clip, cursor, selection } = editor.state;
      const corner = cursor ?? [selection?.top ?? 0, selection?.left ?? 0];
      if (!clip) return;
      editor.edit(pasted(draft, clip, corner));
      editor.set({ tool: 'select', hasAllTools: true, anchor: undefined, selection: regionOf(draft, clip, corner) });
    },
  },
  emptySelection,
  shiftLeft: shiftBy(LEFT, '←', 'J'),
  shiftUp: shiftBy(UP, '↑', 'I'),
  shiftDown: shiftBy(DOWN, '↓', 'K'),
  shiftRight: shiftBy(RIGHT, '→', 'L'),
  mirrorBoard: edit((draft) => transformed(draft, { mirror: true }), { isEnabled: isBall }),
  turnBoard: edit((draft) => transformed(draft, { turn: 1 }), { isEnabled: isBall }),
  clearWalls: edit(cleared),
  snake: edit((draft) => withPuzzle(draft, 'snake'), { isChosen: (state) => !isBall(state) }),
  ball: edit((draft) => withPuzzle(draft, 'ball'), { isChosen: isBall }),
  letGoalCatch: edit((draft) => ({ ...draft, finish: 'pass' })),

  repair: { perform: ({ answers }) => answers.propose({}) },
  lengthen: {
    isEnabled: ({ answer }) => Boolean(answer.result?.route),
    perform({ answers, editor }) {
      const route = editor.state.answer.result?.route;
      if (route) answers.propose({ minMoves: route.moves.length + 1, costsOver: route.cost });
    },
  },
  makeUnique: {
    isEnabled: ({ answer }) => (answer.result?.analysis?.solutions ?? 0) > 1,
    perform: ({ answers }) => answers.propose({ unique: true }),
  },
  removeTraps: {
    isEnabled: ({ answer }) => (answer.result?.analysis?.traps ?? 0) > 0,
    perform: ({ answers }) => answers.propose({ noTraps: true }),
  },
  accept: edit((draft, { proposal }) => ({ ...draft, cells: proposal?.result?.cells ?? draft.cells })),
  discard: { perform: ({ editor }) => editor.set({ proposal: undefined }) },

  left: control('left', '←', '←'),
  up: control('up', '↑', '↑'),
  down: control('down', '↓', '↓'),
  right: control('right', '→', '→'),
  rotate: control('rotate', '↻', 'Space'),
  nextPiece: pickPiece(1, ['N']),
  previousPiece: pickPiece(-1, ['B']),
  takeBack: inGame(takenBack, { keys: ['Ctrl+Z', 'U'], isEnabled: ({ game }) => Boolean(game?.turns.length) }),
  restart: inGame(() => NEW_GAME, { keys: ['R'] }),
  hint: inGame((game) => ({ ...game, wantsHint: true }), { keys: ['H'] }),
  previousLevel: { ...tourBy(-1), icon: '‹' },
  nextLevel: tourBy(1, ['Enter']),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;
export const COMMANDS: Record<CommandName, Command> = table;

export const isInMode = ({ mode }: Command, { game }: State) => !mode || mode === (game ? 'play' : 'edit');

export function isEnabled(app: App, name: CommandName): boolean {
  const [command, { state }] = [COMMANDS[name], app.editor];
  return isInMode(command, state) && (command.isEnabled?.(state, app) ?? true);
}

export function perform(app: App, name: CommandName): void {
  if (isEnabled(app, name)) COMMANDS[name].perform(app);
}
