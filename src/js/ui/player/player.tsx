// The player. The editor's Play, a play link and a game's own page are all this.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { figuresOf } from '../look/figures.js';
import { hasChoiceOfPiece } from '../model/game.js';
import type { Maze } from '../model/maze.js';
import { hasTeams, pieceColors } from '../model/tiles.js';
import { Frame } from '../view/frame.js';
import { Action, Group, Swatch } from '../view/parts.js';
import { palette } from '../view/scheme.js';
import { Stage } from '../view/stage.js';
import { isUnderWay } from '../work/job.js';
import type { Runner } from '../work/runner.js';
import { type Control, controlFor } from './attempt.js';
import { COMMANDS, type CommandName, listen } from './commands.js';
import { pictureOf } from './picture.js';
import type { Tasks } from './plan.js';
import type { Game } from './progress.js';
import { newRules } from './rules.js';
import { Levels, RuleList, Rules, type View } from './screens.js';
import { gemsOf, happeningOf, pieceName, statusOf } from './sentences.js';
import { Session } from './session.js';
import { WORDS } from './words.js';

interface PlayerProps {
  /** Another game starts afresh. */
  game: Game;
  /** The game's title and its levels' names as they are shown, where they have any. */
  title: string | undefined;
  names: (string | undefined)[];
  language: keyof typeof WORDS;
  newRunner(): Runner<Tasks>;
  /** The level to show, for a page that chooses. It hears of the player's own choices. */
  index?: number;
  onOpen?(index: number): void;
  notices?: string | undefined;
  children?: ComponentChildren;
}

const CONTROLS: Record<'ball' | 'snake', Control[]> = {
  ball: ['left', 'up', 'down', 'right'],
  snake: ['rotate', 'down', 'right'],
};

function Command({ name, view, class: style }: { name: CommandName; view: View; class?: string | undefined }) {
  const { session, stage, words } = view;
  const { keys, icon, perform, isOff } = COMMANDS[name];
  const label = words.commands[name];
  const title = `${label} (${words.keyNames[keys[0]] ?? keys[0]})`;
  return (
    <Action
      {...{ label, title }}
      face={icon}
      class={style}
      isOff={Boolean(isOff?.(session))}
      onPress={() => perform(session, stage)}
    />
  );
}

/** What a piece's button shows: its number, and among several balls its figure too. */
function faceOf({ tiles }: Maze, piece: number) {
  const color = hasTeams(tiles) && pieceColors(tiles)[piece];
  if (!color) return piece || '●';
  return (
    <>
      <Swatch figures={figuresOf(palette.value)[`${color} ball`]} />
      {piece || ''}
    </>
  );
}

function Controls(view: View) {
  const { session, words } = view;
  const [maze, { piece, turns }, hint, { pieces }] = [
    session.maze.value,
    session.attempt.value,
    session.hint.value,
    session.scene.value,
  ];
  const hinted = hint?.piece === piece && controlFor(hint.move);
  const onward = session.hasNoWay.value ? words.skip : session.following < 0 ? words.finish : words.commands.goOn;
  const goOn = <Action label={onward} class="primary" onPress={() => session.goOn()} />;
  return (
    <>
      {hasChoiceOfPiece(maze) && (
        <div class="pieces">
          <Group label={words.pieces}>
            {pieces.map((_, each) => (
              <Action
                key={each}
                label={pieceName(words, maze, each)}
                face={faceOf(maze, each)}
                isChosen={each === piece}
                class={hint?.piece === each && each !== piece ? 'hinted' : undefined}
                onPress={() => session.choose(each)}
              />
            ))}
          </Group>
        </div>
      )}
      <div class="pad">
        {session.isWon.value ? (
          goOn
        ) : (
          <Group label={words.moves}>
            {CONTROLS[maze.puzzle].map((name) => (
              <Command key={name} name={name} view={view} class={name === hinted ? 'hinted' : undefined} />
            ))}
          </Group>
        )}
      </div>
      <div class="buttons">
        <Command name="undo" view={view} class={turns.at(-1)?.cause && 'primary'} />
        <Command name="restart" view={view} />
        {session.hasNoWay.value ? goOn : <Command name="hint" view={view} />}
      </div>
    </>
  );
}

function Level(view: View) {
  const { session, stage, words } = view;
  const [index, isWon] = [session.index.value, session.isWon.value];
  const [headline, detail] = statusOf(session, words);
  const rules = useMemo(() => newRules(session.game.levels, index), [session, index]);
  // The button that had the focus may just have gone.
  useLayoutEffect(() => stage.focus(), [stage, index, isWon]);
  return (
    <div class="table">
      <div class="board">
        <Frame stage={stage} label={words.board} />
        {!stage.isFitted.value && <Command name="fit" view={view} />}
      </div>
      <div class="side">
        {rules.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: even one rule can overflow, and the keys must scroll it.
          <section class="news" aria-label={words.commands.rules} tabIndex={0}>
            <RuleList rules={rules} words={words} />
          </section>
        )}
        <div class="standing">
          <div role="status" aria-busy={isUnderWay(session.best.job.value) && session.turns.value.length === 0}>
            <strong>{headline}</strong> <span class="aside">{detail}</span>
          </div>
          {session.isSlow.value && <Command name="stop" view={view} />}
          <p id="gems">{gemsOf(session, words)}</p>
        </div>
        <p id="happening" aria-live="polite">
          {happeningOf(session, words)}
        </p>
        <Controls {...view} />
      </div>
    </div>
  );
}

export function Player({ game, title, names, language, newRunner, index, onOpen, notices, children }: PlayerProps) {
  const { session, stage, life } = useMemo(() => {
    const life = new AbortController();
    const session = new Session(game, newRunner, life.signal, index);
    const stage = new Stage(pictureOf(session), life.signal);
    listen(session, stage);
    return { session, stage, life };
  }, [game]);
  const [shown, screen, words] = [session.index.value, session.screen.value, WORDS[language]];
  useLayoutEffect(() => () => life.abort(), [life]);
  // A designer who leaves the player, and comes back, wants a fresh start. A reload does not come this way.
  const last = useRef(session);
  last.current = session;
  useLayoutEffect(() => () => last.current.abandon(), []);
  useLayoutEffect(() => {
    if (index !== undefined && index !== shown) session.open(index);
  }, [index]);
  useLayoutEffect(() => {
    if (index !== shown) onOpen?.(shown);
  }, [shown]);

  const { length } = game.levels;
  const view = { session, stage, words, notices, nameOf: (each: number) => names[each] || words.level(each + 1) };
  const isOnLevel = screen === 'level' || screen === 'rules';
  const place = isOnLevel && length > 1 && words.place(shown + 1, length);
  const [name, ...notes] = [isOnLevel && (names[shown] || place), title, names[shown] && place].filter(Boolean);
  return (
    <main class="player">
      <div class="banner">
        <div>
          <h1>{name ?? view.nameOf(shown)}</h1> <p class="aside">{notes.join(' · ')}</p>
        </div>
        {length > 1 && <Command name="list" view={view} />}
        <Command name="rules" view={view} />
      </div>
      {screen === 'level' ? <Level {...view} /> : screen === 'rules' ? <Rules {...view} /> : <Levels {...view} />}
      {children}
    </main>
  );
}
