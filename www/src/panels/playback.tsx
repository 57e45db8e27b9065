// This file has the panel that steps through the route or, with the "Watch the search" overlay, through the search.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Move } from 'slidemaze/slim';
import type { Piece } from '#ui/model/maze.js';
import type { Route } from '#ui/model/route.js';
import { Action, Group } from '#ui/view/parts.js';
import { palette } from '#ui/view/scheme.js';
import type { App } from '../app.js';
import { hasEqualCosts, pathTo, type SearchStep, type Visit } from '../model/search.js';
import { t } from '../text/index.js';
import { bringIntoView, useApp } from './controls.js';

const ARROWS: Record<Move, string> = { ccw: '↺', cw: '↻', down: '↓', left: '←', right: '→', up: '↑' };

/** Automatic playback shows each step for this long. A step of a search has a sentence to read, so it gets longer. */
const STEP_MS = { route: 380, search: 900 };
/** The list of moves shows this many at a time, since a route can be very long. */
const MOVES_PER_PAGE = 48;

function MoveList({ route, step }: { route: Route | undefined; step: number }) {
  const { moves = [], turns } = route ?? {};
  const first = Math.floor(Math.max(0, step - 1) / MOVES_PER_PAGE) * MOVES_PER_PAGE;
  const listed = moves.slice(first, first + MOVES_PER_PAGE).flatMap((move, offset) => {
    const index = first + offset;
    const Tag = index === step - 1 ? 'mark' : 'span';
    const piece = turns?.[index].piece || '';
    return [<Tag key={index} title={t.moves[move]}>{`${piece}${ARROWS[move]}`}</Tag>, ' '];
  });
  return (
    <p id="moves">
      {first > 0 && '… '}
      {listed}
      {first + MOVES_PER_PAGE < moves.length && '…'}
    </p>
  );
}

function sentenceFor({ editor, answers }: App, { kind, at, cost, via, known }: SearchStep): string {
  const pose = ({ upright }: Piece) => ` ${upright ? t.figures.upright : t.figures.flat}`;
  const place = `[${at.row}, ${at.col}]${editor.isBall.value ? '' : pose(at)}`;
  const words = answers.isNaive.value ? { ...t.search.steps, ...t.search.naive } : t.search.steps;
  // If breadth-first search gets a wrong answer without any `miss` step, its mistake was to stop at the goal too early.
  const stopsEarly =
    answers.isNaive.value && answers.disagreement.value && !answers.search.value?.some((step) => step.kind === 'miss');
  return words[kind]({ place, cost, known, move: via && t.moves[via.move] }) + (stopsEarly ? t.search.stopsEarly : '');
}

function Algorithms() {
  const { algorithm } = useApp().editor;
  return (
    <Group label={t.search.algorithm}>
      {(['breadthFirst', 'dijkstra'] as const).map((name) => (
        <Action
          key={name}
          label={t.search.names[name]}
          isPressed={algorithm.value === name}
          onPress={() => {
            algorithm.value = name;
          }}
        />
      ))}
    </Group>
  );
}

/** Shows the legend for the two routes that are drawn when the algorithms disagree. */
function DisagreementLegend(ends: Record<'fewest' | 'shortest', Visit>) {
  const colours = { fewest: palette.value.danger, shortest: palette.value.piece };
  return (
    <ul id="dispute" ref={bringIntoView}>
      {(['fewest', 'shortest'] as const).map((name) => (
        <li key={name} style={{ borderColor: colours[name] }}>
          {t.search[name](t.units.roll(pathTo(ends[name]).length), t.units.cell(ends[name].cost))}
        </li>
      ))}
    </ul>
  );
}

export function PlaybackPanel() {
  const app = useApp();
  const { editor, answers } = app;
  const [step, search, route] = [answers.step.value, answers.search.value, answers.route.value];
  const subject = editor.overlay.value === 'search' ? 'search' : 'route';
  const last = subject === 'search' ? (search?.length ?? 1) - 1 : (route?.moves.length ?? 0);
  const [running, setRunning] = useState<object>();
  const source = search ?? route;
  const isRunning = source !== undefined && running === source && step < last;
  const goTo = (wanted: number) => {
    answers.step.value = Math.max(0, Math.min(last, wanted));
  };
  const jump = (wanted: number) => {
    setRunning(undefined);
    goTo(wanted);
  };
  const toggle = () => {
    if (step === last) goTo(0);
    setRunning(isRunning ? undefined : source);
  };
  useLayoutEffect(() => {
    const timer = isRunning ? setInterval(() => goTo(answers.step.value + 1), STEP_MS[subject]) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);

  const words = t.playback[subject];
  const isDisabled = last === 0;
  return (
    // The overlay is chosen further down the panel, so scroll the search's buttons and sentence into view.
    <section ref={search && bringIntoView} aria-label={words.title}>
      <h2>{words.title}</h2>
      {search && !hasEqualCosts(editor.puzzle.value) && <Algorithms />}
      <div class="row">
        <Group label={t.groups.playback}>
          <Action label={t.playback.back} face="‹" isDisabled={isDisabled} onPress={() => jump(step - 1)} />
          <Action
            label={isRunning ? words.pause : words.play}
            face={isRunning ? t.playback.pause : t.playback.play}
            class="run"
            isDisabled={isDisabled}
            onPress={toggle}
          />
          <Action label={t.playback.forward} face="›" isDisabled={isDisabled} onPress={() => jump(step + 1)} />
        </Group>
        <input
          type="range"
          aria-label={words.slider}
          max={last}
          value={step}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
      </div>
      {search ? (
        <div id="search-step" aria-live="polite">
          <p>{sentenceFor(app, search[step])}</p>
          {answers.disagreement.value && <DisagreementLegend {...answers.disagreement.value} />}
        </div>
      ) : (
        <MoveList route={subject === 'route' ? route : undefined} step={step} />
      )}
    </section>
  );
}
