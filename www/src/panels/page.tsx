// This file has the page's top-level components: the header, the footer, and the layouts for Edit and Play.

import { useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { Action } from '#ui/view/parts.js';
import type { App } from '../app.js';
import icon from '../icon.svg';
import { chooseLanguage } from '../storage/language.js';
import { t } from '../text/index.js';
import { AppContext, CommandButton, CommandGroup, useApp } from './controls.js';
import { ChosenDialog, Play } from './lazy.js';
import { NoticeBar } from './notice.js';
import { OverlayPanel } from './overlay.js';
import { PackBar } from './pack-bar.js';
import { PersistenceOffer } from './persistence.js';
import { PlaybackPanel } from './playback.js';
import { PuzzlePanel } from './puzzle.js';
import { ResultPanel } from './result.js';
import { UnsavedWarning } from './unsaved.js';
import { Workspace } from './workspace.js';

/** Shows the loading screen or, if `retry` is given, the reason why the editor could not start. */
export function NotStarted({ headline, detail, retry }: { headline: string; detail?: string; retry?: () => void }) {
  return (
    <main class="not-started">
      <div role="status" aria-busy={!retry}>
        <strong id="headline">{headline}</strong> <span id="detail">{detail}</span>
      </div>
      {retry && <Action label={t.commands.retry} onPress={retry} class="primary" />}
    </main>
  );
}

function Header() {
  return (
    <header>
      <div class="bar">
        <h1>
          <img src={icon} alt="" width="22" height="22" />
          <span>slidemaze</span>
        </h1>
        <CommandGroup label={t.groups.mode} names={['edit', 'play']} />
        <CommandButton name="levels" class="my-levels" />
      </div>
      <nav aria-label={t.groups.levels}>
        <CommandButton name="examples" />
        <CommandButton name="generate" />
        <CommandButton name="open" />
        <CommandButton name="export" />
        <CommandButton name="share" class="primary" />
      </nav>
    </header>
  );
}

function Footer() {
  const { editor } = useApp();
  const saving = editor.document.value.saving.value;
  const pack = editor.place.value?.pack;
  const switchLanguage = () => {
    editor.notice.value = undefined;
    chooseLanguage(t.otherLanguage.tag).catch(() => editor.notify(t.notices.noLanguage));
  };
  return (
    <footer>
      <NoticeBar place="footer" />
      <UnsavedWarning />
      <span id="saved">{t.saving[saving]}</span>
      {pack?.saving.value === 'untouched' && editor.isPlaying.value ? (
        <Action label={t.packs.keep} class="quiet" onPress={() => editor.library.keepPack(pack)} />
      ) : (
        (saving === 'untouched' || saving === 'failed') && <CommandButton name="save" class="quiet" />
      )}
      {!editor.isPlaying.value && <CommandButton name="keys" class="quiet" />}
      <Action label={t.otherLanguage.name} onPress={switchLanguage} class="quiet" />
    </footer>
  );
}

export function Page({ app }: { app: App }) {
  const { name, isPlaying, dialog } = app.editor;
  useSignalEffect(() => {
    document.title = `${name.value} · slidemaze`;
  });
  // A guest is someone who came by a play link and has not switched to Edit yet. A guest gets the game's own layout.
  // For anyone else, the class `trial` keeps the board at the size that it has in Edit.
  const isGuest = useRef(Boolean(location.hash));
  isGuest.current &&= isPlaying.value;
  return (
    <AppContext.Provider value={app}>
      <div class="page" data-mode={isPlaying.value ? 'play' : 'edit'}>
        <Header />
        {isPlaying.value ? (
          <main class={isGuest.current ? 'player' : 'player trial'}>
            <Play />
            <Footer />
          </main>
        ) : (
          <main>
            <Workspace />
            <aside aria-label={t.groups.about}>
              <PersistenceOffer />
              <PackBar />
              <ResultPanel />
              <PlaybackPanel />
              <OverlayPanel />
              <PuzzlePanel />
              <Footer />
            </aside>
          </main>
        )}
      </div>
      {dialog.value && <ChosenDialog dialog={dialog.value} />}
    </AppContext.Provider>
  );
}
