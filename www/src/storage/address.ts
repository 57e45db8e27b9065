// Each entry of the tab's history remembers its level and its mode, which serves both a reload and Back.

import type { Draft } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { NEW_GAME } from '../model/game.js';
import type { OpenPack } from '../model/state.js';
import { explain, t } from '../text/index.js';
import { canBeWritten, readEntry, writeEntry } from './entry.js';
import { readLink, writeLink } from './link.js';

interface Whereabouts {
  /** A level of the library, */
  id?: string | undefined;
  /** or one that is not in it, */
  entry?: string;
  /** or a level of the pack in the link. */
  index?: number;
  ids?: OpenPack['ids'];
  plays: boolean;
}

function whereaboutsOf({ id, state: { draft, visit, saving, openPack, game } }: Editor, hasLink: boolean): Whereabouts {
  const plays = Boolean(game);
  if (openPack) return { index: openPack.index, ids: openPack.ids, plays };
  // The level of a first visit was not chosen, and one in the link needs no copy.
  const isWorthKeeping = saving === 'untouched' && visit > 0 && !hasLink && canBeWritten(draft);
  return isWorthKeeping ? { entry: writeEntry(draft), plays } : { id, plays };
}

function openLink(editor: Editor, place: Whereabouts | null): void {
  const { drafts, pack, plays } = readLink(location.hash);

  editor.set({ game: (place?.plays ?? plays) ? NEW_GAME : undefined });
  if (pack === undefined) editor.visit(drafts[0]);
  else editor.openInPack({ title: pack, drafts, ids: place?.ids, index: place?.index ?? 0 });
}

/** Failing the place's own level, the newest, and failing that `home`. */
function openPlace(editor: Editor, place: Whereabouts | null, home: Draft): void {
  editor.set({ game: place?.plays ? NEW_GAME : undefined });
  const draft = place?.entry && readEntry(place.entry)?.draft;
  if (draft) editor.visit(draft);
  else if (!place?.id || !editor.resume(place.id)) {
    const items = editor.library.items();
    if (!items.some(({ id }) => editor.resume(id)) && editor.state.draft !== home) editor.visit(home);
    if (items.some((item) => !item.draft)) editor.set({ notice: { text: t.notices.unreadable } });
  }
}

export function followAddress(editor: Editor): void {
  const home = editor.state.draft;
  /** The visit that the link in the address stands for. */
  let linked: number | undefined;
  let isArriving = false;

  const remember = () => {
    if (isArriving) return;
    const { visit, saving, openPack, game } = editor.state;
    // Once the level has moved on, a reload must not bring the link's back.
    const kept = visit === linked && !editor.id && saving === 'untouched' ? location.hash : '';
    const hash = openPack
      ? writeLink({ drafts: openPack.drafts, pack: openPack.title ?? '', plays: Boolean(game) })
      : kept;
    history.replaceState(whereaboutsOf(editor, hash !== ''), '', location.href.split('#')[0] + hash);
  };

  const arrive = (isFirst: boolean) => {
    isArriving = true;
    linked = undefined;
    editor.set({ dialog: undefined });
    try {
      if (location.hash) openLink(editor, history.state);
      else openPlace(editor, history.state, home);
      linked = editor.state.visit;
    } catch (error) {
      if (isFirst) openPlace(editor, null, home);
      editor.set({ notice: { text: t.notices.badLink(explain(error)) } });
    }
    if (isFirst) editor.history.forget(() => true);
    isArriving = false;
    remember();
  };

  arrive(true);
  addEventListener('popstate', () => arrive(false));
  let id = editor.id;
  editor.watch(({ visit, game, saving, openPack }) => [visit, !game, saving === 'untouched', openPack], remember);
  editor.subscribe(() => {
    if (id !== editor.id) remember();
    id = editor.id;
  });
}

export function guardSaving(editor: Editor): void {
  addEventListener('storage', () => editor.sync());
  addEventListener('pageshow', () => editor.sync());
  document.addEventListener('visibilitychange', () => editor.save());
  addEventListener('pagehide', () => editor.save());
  addEventListener('beforeunload', (event) => {
    editor.save();
    if (editor.hasUnsavedWork) event.preventDefault();
  });
}
