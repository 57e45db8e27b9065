import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { App } from '../app.js';
import { ExamplesDialog } from '../dialogs/examples.js';
import { ExportDialog } from '../dialogs/export.js';
import { GenerateDialog } from '../dialogs/generate.js';
import { KeysDialog } from '../dialogs/keys.js';
import { LevelsDialog } from '../dialogs/levels.js';
import { OpenDialog } from '../dialogs/open.js';
import { ShareDialog } from '../dialogs/share.js';
import icon from '../icon.svg';
import { chooseLanguage } from '../storage/language.js';
import { LANGUAGES, nameOf, t } from '../text/index.js';
import { Action, AppContext, Command, Commands, useApp } from './controls.js';
import { OverlayPanel } from './overlay.js';
import { PackBar } from './pack-bar.js';
import { PlayPanel } from './play.js';
import { PlaybackPanel } from './playback.js';
import { PuzzlePanel } from './puzzle.js';
import { ResultPanel } from './result.js';
import { Workspace } from './workspace.js';

const DIALOGS = {
  levels: LevelsDialog,
  examples: ExamplesDialog,
  generate: GenerateDialog,
  open: OpenDialog,
  export: ExportDialog,
  share: ShareDialog,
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
      <h1>
        <img src={icon} alt="" width="22" height="22" />
        <span>slidemaze</span>
      </h1>
      <Commands label={t.groups.mode} names={['edit', 'play']} />
      <Command name="levels" class="my-levels" />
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
  const { editor, stage, state } = useApp();
  const other = t === LANGUAGES.en ? 'zh' : 'en';
  const switchLanguage = () => {
    chooseLanguage(other);
    stage.refresh();
    editor.set({ notice: undefined });
  };
  return (
    <footer>
      <span id="saved">{t.saving[state.saving]}</span>
      {(state.saving === 'untouched' || state.saving === 'failed') && <Command name="save" class="quiet" />}
      <Command name="keys" class="quiet" />
      <Action label={LANGUAGES[other].language} onPress={switchLanguage} class="quiet" />
    </footer>
  );
}

/** When the control that had the focus goes away, the board takes it. */
function useFocusGuard({ stage }: App): void {
  const focused = useRef<Element | null>(null);
  focused.current = document.activeElement;
  useLayoutEffect(() => {
    if (focused.current !== document.body && document.activeElement === document.body) stage.focus();
  });
}

export function Page({ app }: { app: App }) {
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  useLayoutEffect(() => app.editor.subscribe(redraw), [app]);
  useFocusGuard(app);
  const { draft, game, dialog } = app.editor.state;
  const title = `${nameOf(draft)} · slidemaze`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <AppContext.Provider value={app}>
      <div class="page" data-mode={game ? 'play' : 'edit'}>
        <Header />
        <main>
          <Workspace />
          <aside aria-label={t.groups.about}>
            <PackBar />
            {game ? (
              <PlayPanel game={game} />
            ) : (
              <>
                <ResultPanel />
                <PlaybackPanel />
                <OverlayPanel />
                <PuzzlePanel />
              </>
            )}
            <Footer />
          </aside>
        </main>
      </div>
      {Dialog && <Dialog />}
    </AppContext.Provider>
  );
}
