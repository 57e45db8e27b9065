// This module has `Player`, the component that plays a game. The editor's Play mode, play links and exported pages all
// use it. It creates the session and the stage, connects the input devices, and renders the current screen.

import { computed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PackInfo, Theme } from '../../pack-types.js';
import { skinFor, THEMES } from '../theme/skin.js';
import { Action, Shapes } from '../view/parts.js';
import { Stage } from '../view/stage.js';
import type { Runner } from '../work/runner.js';
import { type Caption, CommandButton, Icon, nameOf, type ViewProps } from './buttons.js';
import { listen } from './devices.js';
import { GameEffects } from './effects.js';
import { LevelScreen } from './level.js';
import { withNames } from './naming.js';
import { pictureOf } from './picture.js';
import type { Tasks } from './plan.js';
import type { Game } from './progress.js';
import { LevelList, RulesScreen, TitleCard } from './screens.js';
import { type ScreenName, Session } from './session.js';
import { isMuted } from './sounds.js';
import { WORDS } from './words.js';

interface PlayerProps {
  /** The game to play. Passing a different object starts a new session, but changing `about` or `captions` does not. */
  game: Game;
  about: PackInfo;
  captions: Caption[];
  language: keyof typeof WORDS;
  /** Switches to the other language. The player has a language button only if this is given. */
  onSwitchLanguage?(): void;
  newRunner(): Runner<Tasks>;
  /** The index of the level to show, if the host page chooses it. By default the game resumes from saved progress. */
  index?: number;
  /** Tells the host page that the player has opened a level other than `index`. */
  onOpen?(index: number): void;
  /** The screen to show, if this is a preview. A preview takes no input. */
  previewed?: ScreenName;
  notices?: string | undefined;
}

const SCREENS = { title: TitleCard, level: LevelScreen, list: LevelList, ending: LevelList, rules: RulesScreen };

/** Renders the theme's background picture. */
function Scenery({ base }: { base: keyof typeof THEMES }) {
  const figures = useMemo(THEMES[base].scenery, [base]);
  return (
    <svg class="scenery" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <Shapes figures={figures} />
    </svg>
  );
}

/** Renders the heading: the level's name, and under it the chapter's or the game's title and the level's number. */
function Banner(view: ViewProps) {
  const { session, words, about, captions } = view;
  const [index, screen, { length }] = [session.index.value, session.screen.value, session.game.levels];
  const isOnLevel = screen === 'level' || screen === 'rules';
  const ownName = isOnLevel && captions[index].title?.trim();
  const place = isOnLevel && length > 1 && words.place(index + 1, length);
  const chapter = isOnLevel && about.chapters?.findLast(({ from }) => from <= index)?.title;
  const [name, ...notes] = [ownName || place, chapter || about.title?.trim(), ownName && place].filter(Boolean);
  return (
    <div class="banner">
      <div>
        <h1>{name ?? nameOf(view, index)}</h1> <p class="aside">{notes.join(' · ')}</p>
      </div>
    </div>
  );
}

export function Player(props: PlayerProps) {
  const { game, about, captions, language, onSwitchLanguage, newRunner, index, onOpen, previewed, notices } = props;
  const root = useRef<HTMLDivElement>(null);
  const theme = useMemo(
    (): Theme => (typeof about.theme === 'object' ? about.theme : { base: about.theme }),
    [about.theme],
  );
  const shownTheme = useSignal(theme);
  const skin = useMemo(() => computed(() => skinFor(shownTheme.value)), []);
  const { session, stage, lifetime } = useMemo(() => {
    const lifetime = new AbortController();
    const hasTitleCard = Boolean(about.intro || (game.levels.length > 1 && (game.title.trim() || about.author)));
    const session = new Session(game, newRunner, lifetime.signal, { first: index, hasTitleCard });
    const stage = new Stage(pictureOf(session, skin, new GameEffects(session, lifetime.signal)), lifetime.signal);
    return { session, stage, lifetime };
  }, [game]);
  const [shown, screen] = [session.index.value, session.screen.value];
  const words = useMemo(() => withNames(WORDS[language], theme), [language, theme]);

  useLayoutEffect(() => {
    shownTheme.value = theme;
  }, [theme]);
  useLayoutEffect(() => {
    if (!previewed) listen(session, stage, root.current as HTMLElement);
    return () => lifetime.abort();
  }, [lifetime]);
  // Discard the saved attempt on unmount, since a designer who leaves Play and comes back wants a fresh start.
  // Reloading the page does not unmount, so it keeps the attempt.
  const last = useRef(session);
  last.current = session;
  useLayoutEffect(() => () => last.current.abandon(), []);
  useLayoutEffect(() => {
    if (index !== undefined && index !== shown) session.open(index);
    if (previewed) session.show(previewed);
  }, [index, previewed, session]);
  useLayoutEffect(() => {
    if (index !== shown) onOpen?.(shown);
  }, [shown]);

  const view = { session, stage, words, skin: skin.value, about, captions, notices };
  const [base, Shown] = [theme.base ?? 'ice', SCREENS[screen]];
  return (
    <div ref={root} class="game" data-theme={base} style={skin.value.variables}>
      <Scenery base={base} />
      <div class="layout" data-screen={screen}>
        <Banner {...view} />
        <div class="menu">
          {game.levels.length > 1 && <CommandButton name="list" view={view} />}
          <CommandButton name="rules" view={view} />
          <CommandButton name="sound" view={view} isOn={!isMuted.value} />
          {onSwitchLanguage && (
            <Action label={words.otherLanguage} face={<Icon name="language" />} onPress={onSwitchLanguage} />
          )}
        </div>
        <Shown {...view} />
      </div>
    </div>
  );
}
