// Each entry of the tab's history remembers its level and its mode, which serves both a reload and Back.

import { batch, computed } from '@preact/signals';
import type { Editor } from '../model/editor.js';
import { watch } from '../model/signals.js';
import { explain, t, wordsOf } from '../text/index.js';
import { canBeWritten, readEntry, writeEntry } from './entry.js';
import { type Document, draftIn, firstOf } from './library.js';
import { readLink, writeLink } from './link.js';

interface Whereabouts {
  id?: string;
  /** The level itself, if neither the library nor the link has it. */
  entry?: string | undefined;
  pack?: { id: string; levels: readonly string[] } | undefined;
  plays?: boolean;
}

function openLink(editor: Editor, { id, pack: ids, plays }: Whereabouts): void {
  const { library } = editor;
  const link = readLink(location.hash);
  editor.setMode(plays ?? link.plays);
  const pack = link.pack && library.newPack(link.pack, link.drafts, ids);
  const first = pack && firstOf(library.levelsOf(pack), pack, link.plays);
  // In a game it is the player's progress that says where to go on.
  const last = first && link.plays && editor.isPlaying.value ? undefined : library.levels.find(id);
  editor.open(last ?? first ?? library.newLevel(link.drafts[0], id), pack);
}

/** Failing the place's own level, the newest, and failing that `home`. */
function openPlace(editor: Editor, { id, entry, pack, plays = false }: Whereabouts, home: Document): void {
  const { library } = editor;
  const draft = entry && readEntry(entry)?.draft;
  const own = draft ? library.newLevel(draft, id) : library.levels.find(id);
  editor.setMode(plays);
  editor.open(own ?? library.newestFirst.value[0] ?? home, library.packs.find(pack?.id));
  if (!own && library.unreadable.items.value.length > 0) editor.say(t.notices.unreadable);
}

export function followAddress(editor: Editor): void {
  const home = editor.document.value;
  const id = computed(() => editor.document.value.id.value);
  const isUntouched = computed(() => editor.document.value.saving.value === 'untouched');
  const pack = computed(() => editor.place.value?.pack);
  /** The level that the link in the address stands for. */
  let linkedLevel: Document | undefined;

  const remember = () => {
    const [document, plays] = [editor.document.value, editor.isPlaying.value];
    const { gameId, title, label, story, levels = [], first } = pack.value?.content.value ?? {};
    // Once the level has moved on, a reload must not bring the link's back. A pack's link stays until the pack is saved.
    if (document !== linkedLevel || !isUntouched.value || pack.value) linkedLevel = undefined;
    const names = { ...story, id: gameId, title, label: label && wordsOf(label) };
    const packLink = first && pack.value?.saving.value !== 'saved' && writeLink({ drafts: first, pack: names, plays });
    const hash = packLink || (linkedLevel ? location.hash : '');
    // The level of a first visit was not chosen.
    const isCopied = isUntouched.value && !hash && document !== home && canBeWritten(draftIn(document));
    const entry = isCopied ? writeEntry(document.content.value) : undefined;
    const place: Whereabouts = { id: id.value, entry, pack: pack.value && { id: pack.value.id.value, levels }, plays };
    // A link may be the only way to its levels, so Back returns to one that is left.
    const leavesLink = location.hash && !hash && history.state && history.state.id !== place.id;
    history[leavesLink ? 'pushState' : 'replaceState'](place, '', location.href.split('#')[0] + hash);
  };

  const arrive = (isFirst: boolean) => {
    editor.show();
    try {
      if (location.hash) openLink(editor, history.state ?? {});
      else openPlace(editor, history.state ?? {}, home);
      linkedLevel = editor.document.value;
    } catch (error) {
      if (isFirst) openPlace(editor, {}, home);
      linkedLevel = undefined;
      editor.say(t.notices.badLink(explain(error)));
    }
  };

  arrive(true);
  addEventListener('popstate', () => {
    batch(() => {
      arrive(false);
      remember();
    });
  });
  watch(() => [id.value, isUntouched.value, editor.isPlaying.value, pack.value?.saving.value], remember);
}
