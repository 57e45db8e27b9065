// The player. The editor's Play, a play link and a game's own page are all this.

import { computed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { About, Theme } from '../../pack-types.js';
import { skinFor, THEMES } from '../theme/skin.js';
import { Action, Shapes } from '../view/parts.js';
import { Stage } from '../view/stage.js';
import type { Runner } from '../work/runner.js';
import { type Caption, Command, Icon, nameOf, type View } from './buttons.js';
import { listen } from './devices.js';
import { GameEffects } from './effects.js';
import { Level } from './level.js';
import { withNames } from './naming.js';
import { pictureOf } from './picture.js';
import type { Tasks } from './plan.js';
import type { Game } from './progress.js';
import { Levels, Rules, TitleCard } from './screens.js';
import { type Screen, Session } from './session.js';
import { isMuted } from './sounds.js';
import { WORDS } from './words.js';

interface PlayerProps {
  /** Another game starts afresh. The words and the look below may change while one is played. */
  game: Game;
  about: About;
  captions: Caption[];
  language: keyof typeof WORDS;
  /** With this the player has a button for the other language. */
  onSwitchLanguage?(): void;
  newRunner(): Runner<Tasks>;
  /** The level to show, for a page that chooses. It hears of the player's own choices. */
  index?: number;
  onOpen?(index: number): void;
  /** The screen that a preview shows. A preview takes no input. */
  previewed?: Screen;
  notices?: string | undefined;
}

const SCREENS = { title: TitleCard, level: Level, list: Levels, ending: Levels, rules: Rules };

function Scenery({ base }: { base: keyof typeof THEMES }) {
  const figures = useMemo(THEMES[base].scenery, [base]);
  return (
    <svg class="scenery" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <Shapes figures={figures} />
    </svg>
  );
}

/** The level's name, and under it the game's title, or the chapter's, and the level's place. */
function Banner(view: View) {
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
  const { session, stage, life } = useMemo(() => {
    const life = new AbortController();
    const hasTitleCard = Boolean(about.intro || (game.levels.length > 1 && (game.title.trim() || about.author)));
    const session = new Session(game, newRunner, life.signal, { first: index, hasTitleCard });
    const stage = new Stage(pictureOf(session, skin, new GameEffects(session, life.signal)), life.signal);
    return { session, stage, life };
  }, [game]);
  const [shown, screen] = [session.index.value, session.screen.value];
  const words = useMemo(() => withNames(WORDS[language], theme), [language, theme]);

  useLayoutEffect(() => {
    shownTheme.value = theme;
  }, [theme]);
  useLayoutEffect(() => {
    if (!previewed) listen(session, stage, root.current as HTMLElement);
    return () => life.abort();
  }, [life]);
  // A designer who leaves the player, and comes back, wants a fresh start. A reload does not come this way.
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
          {game.levels.length > 1 && <Command name="list" view={view} />}
          <Command name="rules" view={view} />
          <Command name="sound" view={view} isOn={!isMuted.value} />
          {onSwitchLanguage && (
            <Action label={words.otherLanguage} face={<Icon name="language" />} onPress={onSwitchLanguage} />
          )}
        </div>
        <Shown {...view} />
      </div>
    </div>
  );
}
