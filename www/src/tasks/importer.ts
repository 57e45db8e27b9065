// This file is the page's side of importing. It sends the files or the text that the user opens, pastes or drops to a
// worker (read.ts), and adds the results to the library. If a source cannot be read, it shows the Open dialog.

import { batch } from '@preact/signals';
import type { PlainError } from '#ui/work/job.js';
import type { App } from '../app.js';
import { type Draft, isSamePuzzle } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { withPuzzle } from '../model/ends.js';
import type { ImportQuestion, Notice } from '../model/mode.js';
import { draftIn, type LevelDocument, levelToOpen } from '../storage/library.js';
import { restore } from '../storage/restore.js';
import { t } from '../text/index.js';
import type { Assumptions } from './assume.js';
import type { ReadOutcome, ReadRequest, Source } from './read.js';

type ImportRequest = Omit<ReadRequest, 'rules'> & Pick<ImportQuestion, 'corrects'>;

/** This maps each level that came from a Tiled map to what is needed to read the map again, and the draft it gave. */
const maps = new WeakMap<LevelDocument, { question: ImportQuestion; read: Draft }>();

export const fileName = (source: Source) => (typeof source === 'string' ? undefined : source.name);

/**
 * Checks whether the request supplies a file that the current Tiled map was missing. If so, it returns a request to
 * read that map again with the file, and otherwise the request itself.
 */
function withPendingMap(editor: Editor, request: ImportRequest): ImportRequest {
  const dialog = editor.dialog.value;
  const map = (dialog?.name === 'open' && dialog.questions?.[0]) || maps.get(editor.document.value)?.question;
  if (!map || !request.sources.some((source) => map.missing?.names.includes(fileName(source) ?? ''))) return request;
  // The new files may include the map itself. If so, use the new copy.
  const source = request.sources.find((each) => fileName(each) === fileName(map.source)) ?? map.source;
  const sources = [...new Set([source, ...request.sources])];
  return { sources, companions: [...sources, ...map.companions], layers: map.chosenLayers, corrects: map.corrects };
}

/** Reads the given sources in a worker, opens those that could be read, and asks the user about the others. */
export function importSources({ editor, newRunner }: App, given: ImportRequest, runner = newRunner()): void {
  const { puzzle, finish, metric } = editor.draft.value;
  const { corrects, ...request } = withPendingMap(editor, given);
  runner.run('read', { ...request, rules: { puzzle, finish, metric } }, ({ result, problem = {} }) => {
    runner.close();
    const outcomes: ReadOutcome[] = result ?? request.sources.map((source) => ({ source, problem }));
    const questionOf = (outcome: ReadOutcome): ImportQuestion => ({
      source: outcome.source,
      companions: request.companions ?? request.sources,
      // The chosen layers and the level to correct apply only to the first source.
      ...(outcome === outcomes[0] && { chosenLayers: request.layers, corrects }),
    });
    const questions = outcomes.flatMap((outcome) =>
      'problem' in outcome ? { ...outcome, ...questionOf(outcome), missing: outcome.problem.missing } : [],
    );
    const read = outcomes.flatMap((outcome) => ('problem' in outcome ? [] : outcome));
    const dialog = editor.dialog.value;
    // This import answers the question that is shown, and any waiting question about a file of the same name.
    const [, ...later] = (dialog?.name === 'open' && dialog.questions) || [];
    const waiting = later.filter(({ source }) => !request.sources.map(fileName).includes(fileName(source)));
    batch(() => {
      if (dialog?.name === 'open') editor.showDialog();
      // Open them in reverse, so that the first source ends up on the board.
      const notices = read.toReversed().map((outcome) => open(editor, outcome, questionOf(outcome)));
      announce(editor, read, notices.reverse());
      if (questions.length + waiting.length > 0)
        editor.showDialog({ name: 'open', questions: [...questions, ...waiting] });
    });
  });
}

/**
 * Returns whether a level's walls, tiles, rules and locks are as they were read from its Tiled map. A change that was
 * made with a button of the import's notice, such as another finish rule, counts as part of the reading.
 */
function isUnchangedSinceRead(level: LevelDocument): boolean {
  const [draft, read] = [draftIn(level), maps.get(level)?.read];
  return read !== undefined && isSamePuzzle(draft, read) && draft.locked === read.locked;
}

/**
 * Replaces the `earlier` reading of a map with `draft`, as one step of undo. If there is no earlier reading, or the
 * user has edited it, `draft` is added as a new level.
 */
function addOrCorrect(editor: Editor, draft: Draft, earlier: LevelDocument | undefined): void {
  if (earlier && isUnchangedSinceRead(earlier)) {
    editor.open(earlier);
    editor.edit({ ...draft, title: draftIn(earlier).title ?? draft.title });
  } else editor.add(draft);
}

/** Opens one level or pack, or restores a backup. Returns the notice to show about it. */
function open(editor: Editor, outcome: Exclude<ReadOutcome, { problem: PlainError }>, asked: ImportQuestion): Notice {
  if ('backup' in outcome) {
    editor.showDialog({ name: 'levels' });
    const { copies, ...counts } = restore(editor.library, outcome.backup);
    return { text: t.backup.restored(counts) + (copies.length > 0 ? t.backup.copied(copies) : '') };
  }
  const { drafts, pack, plays, assumed } = outcome.reading;
  const label = fileName(outcome.source)?.replace(/\.\w+$/, '');
  if (plays) editor.setMode(true);
  if (!pack) addOrCorrect(editor, { ...drafts[0], label: drafts[0].label ?? label }, asked.corrects);
  else if (plays && !label) {
    const visited = editor.library.newPack(pack, drafts);
    editor.open(levelToOpen(editor.library.levelsOf(visited), visited, true), visited);
  } else editor.addPack({ ...pack, label: pack.label ?? label }, drafts);
  const question = { ...asked, layers: assumed.layers, missing: assumed.missing, corrects: editor.document.value };
  if (assumed.missing) maps.set(question.corrects, { question, read: drafts[0] });
  return noticeOf(editor, assumed, question);
}

/** Shows one notice for the whole import. With several files, it names those that each message applies to. */
function announce(editor: Editor, outcomes: ReadOutcome[], notices: Notice[]): void {
  const namesWith = (text: string) =>
    outcomes.flatMap(({ source }, index) => (notices[index].text === text && fileName(source)) || []);
  const texts = [...new Set(notices.map(({ text }) => text))].filter(Boolean);
  const each = texts.map((text) => t.open.problemAt(namesWith(text), text));
  const note = notices.length > 1 ? [t.open.arrived(notices.length), ...each].join(' ') : texts[0];
  if (!note) return;
  editor.notify(note, { offers: notices[0].offers });
  if (editor.dialog.value?.name === 'levels') editor.showDialog({ ...editor.dialog.value, note });
}

/** Returns a notice that says what was assumed about the open level, with buttons for the alternatives. */
function noticeOf(editor: Editor, assumed: Assumptions, question: ImportQuestion): Notice {
  const { puzzle, ends = [], pixels, layers } = assumed;
  const needed = assumed.missing?.needed ?? [];
  const ask = () => editor.showDialog({ name: 'open', questions: [question] });
  const { finish, metric, puzzle: taken } = editor.draft.value;
  const hasRules = puzzle && taken === 'ball';
  const other = {
    puzzle: taken === 'ball' ? 'snake' : 'ball',
    finish: finish === 'stop' ? 'pass' : 'stop',
    metric: metric === 'moves' ? 'distance' : 'moves',
  } as const;
  const offer = (label: string, change: (draft: Draft) => Draft) => ({
    label,
    perform() {
      editor.edit(change(editor.draft.value));
      if (assumed.missing) maps.set(editor.document.value, { question, read: editor.draft.value });
      // A ball level has several assumptions, so show the notice again to offer the rest.
      if (editor.isBall.value) editor.notice.value = noticeOf(editor, assumed, question);
    },
  });
  const sentences = [
    needed.length > 0 && t.assumed.missing(needed),
    pixels && t.assumed.pixels,
    layers && t.assumed.layers(layers.chosen, layers.choices.length),
    puzzle && t.assumed.puzzle[taken],
    hasRules && t.assumed.rules(t.assumed.finish[finish], t.assumed.metric[metric]),
    ...ends.map((end) => t.assumed.end[end]),
  ];
  const offers = [
    needed.length > 0 && { label: t.assumed.addFiles, perform: ask },
    layers && { label: t.assumed.chooseLayers, perform: ask },
    puzzle && offer(t.assumed.readAs[other.puzzle], (draft) => withPuzzle(draft, other.puzzle)),
    hasRules && offer(t.rules.finish[other.finish], (draft) => ({ ...draft, finish: other.finish })),
    hasRules && offer(t.assumed.count[other.metric], (draft) => ({ ...draft, metric: other.metric })),
  ];
  return { text: sentences.filter(Boolean).join(' '), offers: offers.flatMap((each) => each || []) };
}
