// This file keeps the editor in step with the tab's URL and history. It opens the level in a share link, and records
// the open level and the mode in `history.state`, so that a reload or the Back button returns to them.

import { batch, computed } from '@preact/signals';
import type { Editor } from '../model/editor.js';
import { watch } from '../model/signals.js';
import { explain, labelText, t } from '../text/index.js';
import { canBeWritten, readStoredLevel, writeStoredLevel } from './entry.js';
import { draftIn, type LevelDocument, levelToOpen } from './library.js';
import { readLink, writeLink } from './link.js';

/** A `NavigationState` is what the editor stores in `history.state`. */
interface NavigationState {
  /** The id of the open level. */
  id?: string;
  /** The serialised level, if it is neither in the library nor in the URL. */
  entry?: string | undefined;
  pack?: { id: string; levels: readonly string[] } | undefined;
  plays?: boolean;
}

/** Opens the level or the pack in the URL's hash. Throws if the link is damaged. */
function openLink(editor: Editor, { id, pack: ids, plays }: NavigationState): void {
  const { library } = editor;
  const link = readLink(location.hash);
  editor.setMode(plays ?? link.plays);
  const pack = link.pack && library.newPack(link.pack, link.drafts, ids);
  const first = pack && levelToOpen(library.levelsOf(pack), pack, link.plays);
  // When a play link is being played, the player's saved progress chooses the level, and the history does not.
  const last = first && link.plays && editor.isPlaying.value ? undefined : library.levels.find(id);
  editor.open(last ?? first ?? library.newLevel(link.drafts[0], id), pack);
}

/**
 * Opens the level that a history entry names. It falls back to the newest level, and then to `home`, the default
 * example.
 */
function openFromState(editor: Editor, { id, entry, pack, plays = false }: NavigationState, home: LevelDocument): void {
  const { library } = editor;
  const draft = entry && readStoredLevel(entry)?.draft;
  const own = draft ? library.newLevel(draft, id) : library.levels.find(id);
  editor.setMode(plays);
  editor.open(own ?? library.newestFirst.value[0] ?? home, library.packs.find(pack?.id));
  if (!own && library.unreadable.items.value.length > 0) editor.notify(t.notices.unreadable);
}

/** Opens the level that the URL or the history names, and from then on keeps both up to date. */
export function followNavigation(editor: Editor): void {
  const home = editor.document.value;
  const id = computed(() => editor.document.value.id.value);
  const isUntouched = computed(() => editor.document.value.saving.value === 'untouched');
  const pack = computed(() => editor.place.value?.pack);
  /** The level that the link in the URL stands for. */
  let linkedLevel: LevelDocument | undefined;

  const remember = () => {
    const [document, plays] = [editor.document.value, editor.isPlaying.value];
    const { gameId, title, label, story, levels = [], first } = pack.value?.content.value ?? {};
    // Remove a level's link from the URL once the user edits the level or opens another. Otherwise a reload would bring
    // the linked version back. A pack's link stays until the pack is saved.
    if (document !== linkedLevel || !isUntouched.value || pack.value) linkedLevel = undefined;
    const names = { ...story, id: gameId, title, label: label && labelText(label) };
    const packLink = first && pack.value?.saving.value !== 'saved' && writeLink({ drafts: first, pack: names, plays });
    const hash = packLink || (linkedLevel ? location.hash : '');
    // A level that is in neither the library nor the URL is copied into the history entry. The default example is not,
    // since the user did not choose it.
    const isCopied = isUntouched.value && !hash && document !== home && canBeWritten(draftIn(document));
    const entry = isCopied ? writeStoredLevel(document.content.value) : undefined;
    const place: NavigationState = {
      id: id.value,
      entry,
      pack: pack.value && { id: pack.value.id.value, levels },
      plays,
    };
    // A link may be the only copy of its levels, so leaving it adds a history entry that Back can return from.
    const leavesLink = location.hash && !hash && history.state && history.state.id !== place.id;
    history[leavesLink ? 'pushState' : 'replaceState'](place, '', location.href.split('#')[0] + hash);
  };

  const arrive = (isFirst: boolean) => {
    editor.showDialog();
    try {
      if (location.hash) openLink(editor, history.state ?? {});
      else openFromState(editor, history.state ?? {}, home);
      linkedLevel = editor.document.value;
    } catch (error) {
      if (isFirst) openFromState(editor, {}, home);
      linkedLevel = undefined;
      editor.notify(t.notices.badLink(explain(error)));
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
