// This module renders the screens that replace the board: the title card, the list of levels, the ending and the rules.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { edgeColour } from '../look/figures.js';
import { stampOf } from '../look/stamps.js';
import { hasColor } from '../model/tiles.js';
import { Action, Swatch } from '../view/parts.js';
import { nameOf, type ViewProps } from './buttons.js';
import { COMMAND_NAMES, COMMANDS } from './commands.js';
import { offerFocus } from './focus.js';
import { isAtPar, type LevelRecord } from './progress.js';
import { type Rule, rulesOf } from './rules.js';
import { costIn } from './sentences.js';

/** This table gives the symbol for each status in the list of levels. A level with no symbol shows its number. */
const STATUS_SYMBOLS = { par: '★', won: '✓', passed: '–', locked: '', open: '' };
/** This is the path of the four-way arrow that illustrates the rule of tilt. */
const TILT_ICON = 'M-38 0H38M-24-14-38 0-24 14M24-14 38 0 24 14M0-38V38M-14-24 0-38 14-24M-14 24 0 38 14 24';

/** Renders a screen's heading and content. On opening, it focuses the heading and scrolls to any current level. */
function ScreenLayout({ title, view, children }: { title: string; view: ViewProps; children: ComponentChildren }) {
  const [box, name] = [useRef<HTMLElement>(null), view.session.screen.value];
  useLayoutEffect(() => {
    const screen = box.current as HTMLElement;
    offerFocus(screen.querySelector('h2'));
    // Set `scrollTop` by hand, since `scrollIntoView` would also scroll the page that hosts an iframe.
    screen.scrollTop =
      (screen.querySelector<HTMLElement>('[aria-current=true]')?.offsetTop ?? 0) - screen.clientHeight / 2;
  }, [name]);
  const back = () => view.session.show('level');
  return (
    // biome-ignore lint/a11y: Enter leaves the title card too, and so does its button.
    <section ref={box} class={`screen ${name}-screen`} onClick={name === 'title' ? back : undefined}>
      <div class="screen-head">
        <h2 tabIndex={-1}>{title}</h2>
        {(name === 'list' || name === 'rules') && <Action label={view.words.back} onPress={back} />}
      </div>
      {children}
    </section>
  );
}

/** Renders the title card's animation, in the game's skin: a strip of floor on which the ball rolls to its goal. */
function Emblem({ skin }: ViewProps) {
  return (
    <div class="emblem" style={{ background: skin.palette.floor, borderColor: skin.palette.wall }}>
      <Swatch figures={skin.goal(0, 6)} floor="none" />
      <Swatch figures={skin.piece(0)} floor="none" />
    </div>
  );
}

export function TitleCard(view: ViewProps) {
  const { session, words, about } = view;
  return (
    <ScreenLayout title={about.title?.trim() || nameOf(view, 0)} view={view}>
      {about.author && <p class="aside">{words.by(about.author)}</p>}
      <Emblem {...view} />
      {about.intro && <p class="story">{about.intro}</p>}
      <Action label={words.play} class="primary" onPress={() => session.show('level')} />
    </ScreenLayout>
  );
}

/** Returns a level's status in the list. `passed` means that it was skipped because it is unsolvable. */
function levelStatusOf(record: LevelRecord, isReached: boolean): keyof typeof STATUS_SYMBOLS {
  if (record.isWon) return isAtPar(record) ? 'par' : 'won';
  if (record.isDone) return 'passed';
  return isReached ? 'open' : 'locked';
}

function LevelButton({ view, index }: { view: ViewProps; index: number }) {
  const { session, words } = view;
  const record = session.progress.records.value[index];
  const status = levelStatusOf(record, session.isReached(index));
  const best = record.best !== undefined && words.best(costIn(words, session.game.levels[index], record.best));
  return (
    <li aria-current={session.screen.value === 'list' && index === session.index.value}>
      <button type="button" disabled={status === 'locked'} onClick={() => session.open(index)}>
        <b aria-hidden="true" class={status}>
          {STATUS_SYMBOLS[status] || index + 1}
        </b>
        <strong>{nameOf(view, index)}</strong>{' '}
        <small class="aside">{[words.marks[status], best].filter(Boolean).join(' · ')}</small>
      </button>
    </li>
  );
}

/** Renders the list of levels, by chapter. The ending screen is the same list, below the author's closing text. */
export function LevelList(view: ViewProps) {
  const { session, words, about } = view;
  const [records, isEnding] = [session.progress.records.value, session.screen.value === 'ending'];
  const [won, atPar] = [records.filter(({ isWon }) => isWon).length, records.filter(isAtPar).length];
  const chapters = [{ title: '', from: 0 }, ...(about.chapters ?? [])];
  return (
    <ScreenLayout title={isEnding ? words.theEnd : words.commands.list} view={view}>
      {isEnding && about.ending && <p class="story">{about.ending}</p>}
      {isEnding && <p class="thanks">{atPar === records.length ? words.perfect : words.thanks}</p>}
      <p>
        {words.tally(won, atPar, records.length)} <span class="aside">{words.legend}</span>
      </p>
      {chapters.map(({ title, from }, place) => {
        const indices = [...records.keys()].slice(from, chapters[place + 1]?.from);
        return (
          indices.length > 0 && (
            <div key={place}>
              {title && <h3>{title}</h3>}
              <ol>
                {indices.map((index) => (
                  <LevelButton key={index} {...{ view, index }} />
                ))}
              </ol>
            </div>
          )
        );
      })}
      {(about.intro || about.author) && <Action label={words.story} onPress={() => session.show('title')} />}
      {!session.progress.isSaved.value && <p class="aside">{words.notSaved}</p>}
    </ScreenLayout>
  );
}

/** Renders the level's message and a list of `rules`, each with a picture. */
export function Notes({ rules, words, skin, captions, session }: ViewProps & { rules: Rule[] }) {
  const [{ figures: tiles, palette }, goal] = [skin, skin.goal(0, 6)];
  const message = captions[session.index.value].message?.trim();
  const stroke = (colour: string, width: number, path = 'M-28 0H28') => [{ path, stroke: colour, width }];
  // Show a kind that has colours in the colour of its first tile. The list is reversed because the last entry wins.
  const coloured = session.maze.value.tiles.filter(hasColor).toReversed();
  const figures = {
    ...tiles,
    ...Object.fromEntries(coloured.map((tile) => [tile.kind, stampOf(tile, tiles).figures])),
    roll: skin.piece(0),
    tilt: stroke(palette.piece, 8, TILT_ICON),
    tiltedBlocker: tiles.blocker,
    snake: stroke(palette.piece, 44),
    stop: goal,
    pass: goal,
    allStop: [...tiles['blue goal'], ...tiles['blue ball']],
    allPass: tiles['blue goal'],
    stops: [...tiles.portal, ...tiles.stops],
    fall: stroke(edgeColour(palette, 'fall'), 8),
    wrap: stroke(edgeColour(palette, 'wrap'), 8),
  };
  return (
    <>
      {message && <p class="story">{message}</p>}
      <ul class="rules">
        {rules.map((rule) => (
          <li key={rule}>
            <Swatch figures={figures[rule]} floor={palette.floor} />
            {words.rules[rule]}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Renders the help screen: all the rules of the current level, the controls, and any licence notices. */
export function RulesScreen(view: ViewProps) {
  const { session, words, notices } = view;
  return (
    <ScreenLayout title={words.commands.rules} view={view}>
      <Notes {...view} rules={rulesOf(session.maze.value)} />
      <p>{words.touch}</p>
      <p>{words.gamepad}</p>
      <h3>{words.keys}</h3>
      <dl class="keys">
        {COMMAND_NAMES.map((name) => (
          <div key={name}>
            <dt>{COMMANDS[name].keys.map((key) => words.keyNames[key] ?? key).join(', ')}</dt>
            <dd>{words.commands[name]}</dd>
          </div>
        ))}
      </dl>
      {notices && (
        <details>
          <summary>{words.licences}</summary>
          <pre lang="en">{notices}</pre>
        </details>
      )}
    </ScreenLayout>
  );
}
