// This file has the table of the editor's commands. The shortcuts, the buttons and the list of keys all come from it.
// The functions before the table each build a family of similar commands.

import { batch } from '@preact/signals';
import { type Cell, LIMITS, type Puzzle } from 'slidemaze/play';
import { cellOf, type End } from '#ui/model/maze.js';
import type { App } from '../app.js';
import { addBorder } from '../model/arranging.js';
import type { Reorientation } from '../model/clips.js';
import { type Draft, endAt, nearestCell } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { puzzleThatFits, switchPuzzle } from '../model/ends.js';
import { BRUSH_GROUPS, type Brush, canUse, groupOf, type ToolName } from '../model/mode.js';
import { clearWalls } from '../model/painting.js';
import { dateOf, writeBackup } from '../storage/backup.js';
import { download } from '../storage/download.js';
import type { Proposal } from '../tasks/repair.js';
import { t } from '../text/index.js';
import { moveEnd, turnEnd } from './pieces.js';
import * as selection from './selection.js';
import { TOOLS } from './tools.js';

export interface Command {
  perform(app: App): void;
  /** The shortcuts, spelled as in `#ui/input/keys.ts`, such as `'Ctrl+Z'`. */
  keys?: string[];
  /** True if the command changes the level or the editing tools. Such a command is disabled in Play. */
  edits?: boolean;
  isEnabled?(app: App): boolean;
  /** The key of the message that explains why the command is disabled. It is left out if the reason is obvious. */
  refusal?: keyof typeof t.refusals.commands;
  /** Returns whether the command is the selected one of a group, such as the current tool. */
  isPressed?(app: App): boolean;
  /** Returns a label that depends on the editor's state, or `undefined` to use the default from `t.commands`. */
  label?(app: App): string | undefined;
  /** A symbol that the button shows in place of the label. */
  icon?: string;
}

/** One press of a pan key moves the view this far. */
const PAN_PIXELS = 80;
const [LEFT, UP, DOWN, RIGHT]: Cell[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

/** Returns the cursor's cell, or the start's if there is no cursor. */
export const cursorOf = ({ cursor, draft }: Editor) => cursor.value ?? cellOf(draft.value.start);

const isBall = ({ editor }: App) => editor.isBall.value;
const hasSelection = ({ editor }: App) => Boolean(editor.selection.value);

const edit = (change: (draft: Draft, app: App) => Draft, rest?: Partial<Command>): Command => ({
  edits: true,
  perform: (app) => app.editor.edit(change(app.editor.draft.value, app)),
  ...rest,
});

const show = (name: 'levels' | 'examples' | 'generate' | 'open' | 'keys', keys: string[] = []): Command => ({
  keys,
  perform: ({ editor }) => editor.showDialog({ name }),
});

/** Builds Export or Share. With a pack open, the command first asks whether the pack or the level is meant. */
const exportOrShare = (name: 'export' | 'share'): Command => ({
  perform({ editor }) {
    const pack = editor.place.value?.pack;
    editor.showDialog(pack ? { name: 'which', next: name, pack } : { name });
  },
});

const tool = (name: ToolName, key: string): Command => ({
  edits: true,
  keys: [key],
  isEnabled: ({ editor }) => canUse(name, editor.brush.value),
  refusal: 'otherBrush',
  isPressed: ({ editor }) => editor.tool.value === name,
  perform: ({ editor }) =>
    editor.setToolbox({ tool: name, ...(!['draw', 'erase', 'pan'].includes(name) && { hasAllTools: true }) }),
});

/** Selects a brush. It keeps Line, Rectangle or Fill if that works with the brush, and otherwise selects Draw. */
function selectBrush(editor: Editor, name: Brush): void {
  const tool = editor.tool.value;
  const paints = ['line', 'rectangle', 'fill'].includes(tool) && canUse(tool, name);
  editor.setToolbox({ brush: name, tool: paints ? tool : 'draw' });
}

/** Each brush has a command. The first brush of each group has the group's number as its shortcut. */
const brushes = BRUSH_GROUPS.flatMap((group, index) =>
  group.map((name): [string, Command] => [
    `${name}Brush`,
    {
      edits: true,
      keys: name === group[0] ? [`${index + 1}`] : [],
      isEnabled: isBall,
      refusal: 'noTiles',
      isPressed: ({ editor }) => editor.brush.value === name,
      perform: ({ editor }) => selectBrush(editor, name),
    },
  ]),
);

const moveCursor = ([down, right]: Cell, key: string): Command => ({
  edits: true,
  keys: [key],
  perform({ editor, stage }) {
    const [row, col] = cursorOf(editor);
    editor.cursor.value = nearestCell(editor.draft.value, [row + down, col + right]);
    stage.reveal([editor.cursor.value]);
  },
});

const pan = ([down, right]: Cell, key: string): Command => ({
  keys: [key],
  perform: ({ stage }) => stage.pan(-right * PAN_PIXELS, -down * PAN_PIXELS),
});

const shiftBy = (offset: Cell, icon: string, key: string): Command => ({
  edits: true,
  icon,
  keys: [key],
  perform: ({ editor }) => selection.shift(editor, offset),
});

const reorient = (how: Reorientation): Command => ({
  edits: true,
  label: (app) => (hasSelection(app) ? t.ofSelection[how] : undefined),
  isEnabled: (app) => isBall(app) || hasSelection(app),
  refusal: 'fixedBoard',
  perform: ({ editor }) => selection.reorient(editor, how),
});

const onSelection = (act: (editor: Editor) => void, ...keys: string[]): Command => ({
  edits: true,
  keys,
  isEnabled: hasSelection,
  refusal: 'noSelection',
  perform: ({ editor }) => act(editor),
});

const puzzle = (name: Puzzle): Command => ({
  edits: true,
  isEnabled: ({ editor }) => puzzleThatFits(editor.draft.value, name) === name,
  refusal: 'oneCell',
  isPressed: ({ editor }) => editor.draft.value.puzzle === name,
  perform: ({ editor }) => editor.apply(switchPuzzle(editor.draft.value, name)),
});

const turn = (endOf: (editor: Editor) => End, keys: string[] = []): Command => ({
  edits: true,
  keys,
  isEnabled: (app) => !isBall(app),
  refusal: 'noPose',
  perform({ editor }) {
    turnEnd(editor, endOf(editor));
    editor.endGesture();
  },
});

const put = (end: End, key: string): Command => ({
  edits: true,
  keys: [key],
  perform({ editor }) {
    moveEnd(editor, end, cursorOf(editor));
    editor.endGesture();
  },
});

const stepInPack = (step: number): Command => ({
  isEnabled: ({ editor: { place } }) => Boolean(place.value?.levels[place.value.index + step]),
  perform({ editor }) {
    const place = editor.place.value;
    if (place) editor.open(place.levels[place.index + step]);
  },
});

/** Switches between Edit and Play. Going to Play discards a proposed repair, so the user is told about that. */
function setMode({ editor, answers }: App, plays: boolean): void {
  const dropsProposal = plays && answers.proposed.value;
  editor.setMode(plays);
  if (dropsProposal) editor.notify(t.repair.dropped);
}

const table = {
  edit: { perform: ({ editor }) => editor.setMode(false), isPressed: ({ editor }) => !editor.isPlaying.value },
  play: { perform: (app) => setMode(app, true), isPressed: ({ editor }) => editor.isPlaying.value },
  switchMode: { keys: ['P'], perform: (app) => setMode(app, !app.editor.isPlaying.value) },
  levels: { perform: ({ editor }) => editor.showDialog({ name: 'levels', pack: editor.place.value?.pack }) },
  examples: show('examples'),
  generate: show('generate'),
  open: show('open'),
  export: exportOrShare('export'),
  share: exportOrShare('share'),
  keys: show('keys', ['?']),
  save: { perform: ({ editor }) => editor.keep() },
  backUp: {
    perform({ editor }) {
      const name = `slidemaze-backup-${dateOf(Date.now())}.json`;
      download(new Blob([writeBackup(editor.library)], { type: 'application/json' }), name);
    },
  },
  retry: {
    perform({ answers: { answer, whatIf, traps } }) {
      for (const query of [answer, whatIf, traps]) if (!query.job.value.result) query.ask();
    },
  },
  stop: { perform: ({ answers }) => answers.answer.stop() },

  zoomOut: { icon: '−', keys: ['-'], perform: ({ editor, stage }) => stage.zoomBy(-1, editor.cursor.value) },
  zoomIn: { icon: '+', keys: ['+', '='], perform: ({ editor, stage }) => stage.zoomBy(1, editor.cursor.value) },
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
    edits: true,
    keys: ['Space'],
    perform({ editor }) {
      const [tool, [row, col]] = [editor.tool.value, cursorOf(editor)];
      TOOLS[tool === 'pan' ? 'draw' : tool](editor, [row + 0.5, col + 0.5]).end?.();
      editor.endGesture();
    },
  },
  letGo: {
    edits: true,
    keys: ['Escape'],
    perform({ editor }) {
      if (editor.float.value) editor.putBack();
      else editor.adjust({ anchor: undefined, selection: undefined, request: undefined });
    },
  },
  putStart: put('start', 'S'),
  putGoal: put('goal', 'G'),
  turnPose: turn((editor) => endAt(editor.draft.value, cursorOf(editor)) ?? 'start', ['T']),
  turnStart: turn(() => 'start'),
  turnGoal: turn(() => 'goal'),
  undo: {
    edits: true,
    icon: '↶',
    keys: ['Ctrl+Z'],
    isEnabled: ({ editor }) => Boolean(editor.history.value.past?.length),
    perform: ({ editor }) => editor.undo(),
  },
  redo: {
    edits: true,
    icon: '↷',
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    isEnabled: ({ editor }) => Boolean(editor.history.value.future?.length),
    perform: ({ editor }) => editor.redo(),
  },

  draw: tool('draw', 'D'),
  erase: tool('erase', 'E'),
  pan: tool('pan', 'H'),
  line: tool('line', 'N'),
  rectangle: tool('rectangle', 'R'),
  fill: tool('fill', 'F'),
  select: tool('select', 'M'),
  lock: {
    ...tool('lock', 'X'),
    perform: (app) => (hasSelection(app) ? selection.lock(app.editor, true) : tool('lock', 'X').perform(app)),
  },
  unlock: onSelection((editor) => selection.lock(editor, false), 'U'),
  moreTools: {
    icon: '⋯',
    isPressed: ({ editor }) => Boolean(editor.toolbox.value.hasAllTools),
    perform: ({ editor }) => editor.setToolbox({ hasAllTools: !editor.toolbox.value.hasAllTools, tool: 'draw' }),
  },
  ...(Object.fromEntries(brushes) as Record<`${Brush}Brush`, Command>),
  nextInGroup: {
    edits: true,
    keys: ['9'],
    isEnabled: isBall,
    refusal: 'noTiles',
    perform({ editor }) {
      const group = groupOf(editor.brush.value);
      selectBrush(editor, group[(group.indexOf(editor.brush.value) + 1) % group.length]);
    },
  },

  // The browser turns these three shortcuts into clipboard events, which clipboard.ts handles.
  copy: onSelection(selection.copy, 'Ctrl+C'),
  cut: onSelection(selection.cut, 'Ctrl+X'),
  paste: {
    ...onSelection(selection.paste, 'Ctrl+V'),
    isEnabled: ({ editor }) => Boolean(editor.clip.value),
    refusal: 'noClip',
  },
  emptySelection: onSelection(selection.clear, 'Delete', 'Backspace'),
  // Enter is often pressed for no reason, so it shows no message when nothing is selected.
  putDown: { ...onSelection((editor) => editor.deselect(), 'Enter'), refusal: undefined },
  putBack: {
    ...onSelection((editor) => editor.putBack()),
    isEnabled: ({ editor }) => Boolean(editor.float.value),
    refusal: 'notMoved',
  },
  shiftLeft: shiftBy(LEFT, '←', 'J'),
  shiftUp: shiftBy(UP, '↑', 'I'),
  shiftDown: shiftBy(DOWN, '↓', 'K'),
  shiftRight: shiftBy(RIGHT, '→', 'L'),
  mirrorBoard: reorient('mirror'),
  turnBoard: reorient('turn'),
  wallIn: {
    edits: true,
    isEnabled: ({ editor: { draft } }) => Math.max(draft.value.rows, draft.value.cols) + 2 <= LIMITS.side,
    refusal: 'largest',
    perform: ({ editor }) => editor.apply(addBorder(editor.draft.value)),
  },
  clearWalls: edit(clearWalls),
  snake: puzzle('snake'),
  ball: puzzle('ball'),
  letGoalCatch: edit((draft) => ({ ...draft, finish: 'pass' })),

  repair: { perform: ({ editor }) => editor.adjust({ request: {} }) },
  tryAnother: {
    isEnabled: ({ answers }) => Boolean(answers.proposal.job.value.result?.search),
    perform({ editor, answers }) {
      editor.adjust({ request: { ...editor.editing.value.request, after: answers.proposal.job.value.result } });
    },
  },
  accept: edit((draft, { answers }) => ({ ...draft, cells: (answers.proposal.job.value.result as Proposal).cells }), {
    isEnabled: ({ answers }) => Boolean(answers.proposal.job.value.result),
  }),
  discard: { perform: ({ editor }) => editor.adjust({ request: undefined }) },

  previousLevel: { ...stepInPack(-1), icon: '‹' },
  nextLevel: { ...stepInPack(1), icon: '›' },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;
export const COMMANDS: Record<CommandName, Command> = table;

export function isEnabled(app: App, name: CommandName): boolean {
  const { edits, isEnabled = () => true } = COMMANDS[name];
  return !(edits && app.editor.isPlaying.value) && isEnabled(app);
}

/** Runs a command. If it is disabled, this shows its `refusal` message instead, if it has one. */
export function perform(app: App, name: CommandName): void {
  const { refusal } = COMMANDS[name];
  if (isEnabled(app, name)) batch(() => COMMANDS[name].perform(app));
  else if (refusal) app.editor.refuse(t.refusals.commands[refusal]);
}
