import { useSignalEffect } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Action } from '#ui/view/parts.js';
import type { App } from '../app.js';
import { ExamplesDialog } from '../dialogs/examples.js';
import { ExportDialog } from '../dialogs/export.js';
import { GenerateDialog } from '../dialogs/generate.js';
import { KeysDialog } from '../dialogs/keys.js';
import { LevelsDialog } from '../dialogs/levels.js';
import { OpenDialog } from '../dialogs/open.js';
import { ShareDialog } from '../dialogs/share.js';
import { StoryDialog } from '../dialogs/story.js';
import { WhichDialog } from '../dialogs/which.js';
import icon from '../icon.svg';
import { chooseLanguage } from '../storage/language.js';
import { t } from '../text/index.js';
import { AppContext, Command, Commands, useApp } from './controls.js';
import { NoticeBar } from './notice.js';
import { OverlayPanel } from './overlay.js';
import { PackBar } from './pack-bar.js';
import { Play } from './play.js';
import { PlaybackPanel } from './playback.js';
import { PuzzlePanel } from './puzzle.js';
import { ResultPanel } from './result.js';
import { Unsaved } from './unsaved.js';
import { Workspace } from './workspace.js';

const DIALOGS = {
  levels: LevelsDialog,
  examples: ExamplesDialog,
  generate: GenerateDialog,
  open: OpenDialog,
  export: ExportDialog,
  share: ShareDialog,
  which: WhichDialog,
  story: StoryDialog,
  keys: KeysDialog,
};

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
        <Commands label={t.groups.mode} names={['edit', 'play']} />
        <Command name="levels" class="my-levels" />
      </div>
      <nav aria-label={t.groups.levels}>
        <Command name="examples" />
        <Command name="generate" />
        <Command name="open" />
        <Command name="export" />
        <Command name="share" class="primary" />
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
    chooseLanguage(t.otherLanguage.tag).catch(() => editor.say(t.notices.noLanguage));
  };
  return (
    <footer>
      <NoticeBar />
      <Unsaved />
      <span id="saved">{t.saving[saving]}</span>
      {pack?.saving.value === 'untouched' && editor.isPlaying.value ? (
        <Action label={t.packs.keep} class="quiet" onPress={() => editor.library.keepPack(pack)} />
      ) : (
        (saving === 'untouched' || saving === 'failed') && <Command name="save" class="quiet" />
      )}
      {!editor.isPlaying.value && <Command name="keys" class="quiet" />}
      <Action label={t.otherLanguage.name} onPress={switchLanguage} class="quiet" />
    </footer>
  );
}

export function Page({ app }: { app: App }) {
  const { name, isPlaying, dialog } = app.editor;
  useSignalEffect(() => {
    document.title = `${name.value} · slidemaze`;
  });
  const Dialog = dialog.value && (DIALOGS[dialog.value.name] as unknown as FunctionComponent<object>);
  return (
    <AppContext.Provider value={app}>
      <div class="page" data-mode={isPlaying.value ? 'play' : 'edit'}>
        <Header />
        {isPlaying.value ? (
          <main class="player">
            <Play />
            <Footer />
          </main>
        ) : (
          <main>
            <Workspace />
            <aside aria-label={t.groups.about}>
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
      {Dialog && <Dialog {...dialog.value} />}
    </AppContext.Provider>
  );
}
