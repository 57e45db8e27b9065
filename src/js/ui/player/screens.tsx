// What takes the board's place: the list of levels, the ending, and the rules.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { edgeColour, figuresOf, goalFigures, pieceFigures } from '../look/figures.js';
import { Action, Swatch } from '../view/parts.js';
import { palette } from '../view/scheme.js';
import type { Stage } from '../view/stage.js';
import { COMMANDS, type CommandName } from './commands.js';
import { isAtPar, type LevelRecord } from './progress.js';
import { type Rule, rulesOf } from './rules.js';
import { costIn } from './sentences.js';
import type { Session } from './session.js';
import type { Words } from './words.js';

export interface View {
  session: Session;
  stage: Stage;
  words: Words;
  notices?: string | undefined;
  nameOf(index: number): string;
}

const SIGNS = { par: '★', won: '✓', passed: '–', locked: '', open: '' };

function Screen({ title, view, children }: { title: string; view: View; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [title]);
  const isEnding = view.session.screen.value === 'ending';
  return (
    <section class={isEnding ? 'screen ending' : 'screen'}>
      <div class="screen-head">
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {!isEnding && <Action label={view.words.back} onPress={() => view.session.show('level')} />}
      </div>
      {children}
    </section>
  );
}

function markOf(record: LevelRecord, isReached: boolean): keyof typeof SIGNS {
  if (record.isWon) return isAtPar(record) ? 'par' : 'won';
  if (record.isDone) return 'passed';
  return isReached ? 'open' : 'locked';
}

export function Levels(view: View) {
  const { session, words, nameOf } = view;
  const [records, isEnding] = [session.progress.records.value, session.screen.value === 'ending'];
  const [won, atPar] = [records.filter(({ isWon }) => isWon).length, records.filter(isAtPar).length];
  return (
    <Screen title={isEnding ? words.theEnd : words.commands.list} view={view}>
      {isEnding && <p class="thanks">{atPar === records.length ? words.perfect : words.thanks}</p>}
      <p>
        {words.tally(won, atPar, records.length)} <span class="aside">{words.legend}</span>
      </p>
      <ol>
        {records.map((record, index) => {
          const mark = markOf(record, session.isReached(index));
          const best = record.best !== undefined && words.best(costIn(words, session.game.levels[index], record.best));
          return (
            <li key={index} aria-current={!isEnding && index === session.index.value}>
              <button type="button" disabled={mark === 'locked'} onClick={() => session.open(index)}>
                <b aria-hidden="true" class={mark}>
                  {SIGNS[mark] || index + 1}
                </b>
                <strong>{nameOf(index)}</strong>{' '}
                <small class="aside">{[words.marks[mark], best].filter(Boolean).join(' · ')}</small>
              </button>
            </li>
          );
        })}
      </ol>
      {!session.progress.isKept.value && <p class="aside">{words.notKept}</p>}
    </Screen>
  );
}

export function RuleList({ rules, words }: { rules: Rule[] } & Pick<View, 'words'>) {
  const colours = palette.value;
  const [tiles, piece, goal] = [figuresOf(colours), pieceFigures(colours, 0), goalFigures(colours, 0)];
  const stroke = (colour: string, width: number) => [{ path: 'M-28 0H28', stroke: colour, width }];
  const figures = {
    ...tiles,
    roll: piece,
    tilt: [
      {
        path: 'M-38 0H38M-24-14-38 0-24 14M24-14 38 0 24 14M0-38V38M-14-24 0-38 14-24M-14 24 0 38 14 24',
        stroke: colours.piece,
        width: 8,
      },
    ],
    tiltedBlocker: tiles.blocker,
    snake: stroke(colours.piece, 44),
    stop: goal,
    pass: goal,
    allStop: [...tiles['blue goal'], ...tiles['blue ball']],
    allPass: tiles['blue goal'],
    stops: [...tiles.portal, ...tiles.stops],
    fall: stroke(edgeColour(colours, 'fall'), 8),
    wrap: stroke(edgeColour(colours, 'wrap'), 8),
  };
  return (
    <ul class="rules">
      {rules.map((rule) => (
        <li key={rule}>
          <Swatch figures={figures[rule]} />
          {words.rules[rule]}
        </li>
      ))}
    </ul>
  );
}

export function Rules(view: View) {
  const { session, words, notices } = view;
  return (
    <Screen title={words.commands.rules} view={view}>
      <RuleList rules={rulesOf(session.maze.value)} words={words} />
      <p>{words.touch}</p>
      <h3>{words.keys}</h3>
      <dl class="keys">
        {(Object.keys(COMMANDS) as CommandName[]).map((name) => (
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
    </Screen>
  );
}
