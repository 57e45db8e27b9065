// Opens what the user brings. The Open dialog comes up by itself when there is something to ask.

import type { Editor } from '../model/editor.js';
import { withPuzzle } from '../model/ends.js';
import { NEW_GAME } from '../model/game.js';
import type { Notice, Question } from '../model/state.js';
import { t } from '../text/index.js';
import { problemOf, refusal } from './job.js';
import type { Import, Reading } from './read.js';
import type { Runner } from './runner.js';

const MAX_FILE_BYTES = 256 * 2 ** 20;

async function contentOf(source: string | File): Promise<string | Blob> {
  if (typeof source === 'string' || source.type === 'image/png') return source;
  if (/^(image|audio|video)\//.test(source.type)) throw refusal('other-picture');
  if (source.size > MAX_FILE_BYTES) throw refusal('large-file');
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(refusal('unreadable-file'));
    reader.readAsText(source);
  });
}

export class Importer {
  #editor: Editor;
  #runner: Runner;

  constructor(editor: Editor, runner: Runner) {
    this.#editor = editor;
    this.#runner = runner;
  }

  async bring(source: string | File, answers: Pick<Import, 'legend' | 'layers'> = {}): Promise<void> {
    const { puzzle, finish, metric } = this.#editor.state.draft;
    try {
      const order = { source: await contentOf(source), rules: { puzzle, finish, metric }, ...answers };
      this.#runner.run('read', order, ({ result, problem }) => {
        if (result) this.#open(source, result);
        else this.#ask({ source, text: typeof order.source === 'string' ? order.source : '', problem });
      });
    } catch (error) {
      this.#ask({ source, problem: problemOf(error) });
    }
  }

  cancel(): void {
    this.#runner.cancel();
  }

  #ask(question: Question): void {
    this.#editor.set({ dialog: 'open', question });
  }

  #open(source: string | File, { drafts, pack, plays, assumed }: Reading): void {
    const editor = this.#editor;
    const label = typeof source === 'string' ? undefined : source.name.replace(/\.\w+$/, '');
    if (editor.state.dialog === 'open') editor.set({ dialog: undefined, question: undefined });
    if (plays) editor.set({ game: NEW_GAME });
    if (pack === undefined) {
      editor.add({ ...drafts[0], label: drafts[0].label ?? label });
      editor.set({ notice: editor.state.notice ?? this.#noticeOf(source, assumed) });
    } else if (plays) editor.openInPack({ title: pack, drafts, index: 0 });
    else editor.addPack(pack || label || t.packs.untitled, drafts);
  }

  /** Says what was assumed, and offers the other choice. */
  #noticeOf(source: string | File, { puzzle, ends = [], pixels, layers }: Reading['assumed']): Notice | undefined {
    const editor = this.#editor;
    const { draft } = editor.state;
    const other = draft.puzzle === 'ball' ? 'snake' : 'ball';
    const sentences = [
      pixels && t.assumed.pixels,
      layers && t.assumed.layer(layers.chosen[0] ?? '', layers.choices.length),
      puzzle && t.assumed.puzzle[draft.puzzle],
      ...ends.map((end) => t.assumed.end[end]),
    ].filter(Boolean);
    const offers = [
      layers && { label: t.assumed.chooseLayers, perform: () => this.#ask({ source, layers }) },
      puzzle && { label: t.assumed.readAs[other], perform: () => editor.edit(withPuzzle(editor.state.draft, other)) },
    ].flatMap((offer) => offer || []);
    return sentences.length > 0 ? { text: sentences.join(' '), offers } : undefined;
  }
}
