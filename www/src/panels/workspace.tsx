// The board, with the notice over it and the figures of a cell under it.

import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { contains, endAt } from '../model/draft.js';
import type { Notice, State } from '../model/state.js';
import { among, isSameCell } from '../model/tiles.js';
import { costIn, t } from '../text/index.js';
import { number } from '../text/numbers.js';
import { Action, useApp } from './controls.js';
import { statusOf } from './result.js';
import { Toolbar } from './toolbar.js';

const BRIEF_MS = 5000;

function figures({ draft, answer, whatIf, cursor, anchor, game }: State): string {
  if (game || !cursor || !contains(draft, cursor)) return anchor ? t.figures.secondCell : '';
  const cell = cursor[0] * draft.cols + cursor[1];
  const end = endAt(draft, cursor);
  const things = [
    draft.cells[cell] ? t.things.wall : t.things.floor,
    ...(end ? [t.things[end]] : []),
    ...new Set(draft.tiles.filter(({ at }) => isSameCell(at, cursor)).map(({ kind }) => t.things[kind])),
    ...(among(draft.locked)(cursor) ? [t.things.locked] : []),
  ];
  const parts = [`[${cursor.join(', ')}] ${things.join(', ')}`];
  if (anchor) return `${parts[0]} · ${t.figures.secondCell}`;
  const analysis = answer.result?.analysis;
  if (analysis && !draft.cells[cell]) {
    const poses = draft.puzzle === 'ball' ? [''] : [` ${t.figures.flat}`, ` ${t.figures.upright}`];
    const costs = (field: Int32Array) =>
      poses
        .flatMap((name, pose) =>
          field[cell * poses.length + pose] < 0 ? [] : number(field[cell * poses.length + pose]) + name,
        )
        .join(', ') || t.figures.noWay;
    parts.push(t.figures.fromStart(costs(analysis.fromStart)), t.figures.toGoal(costs(analysis.toGoal)));
  }
  const flipped = whatIf.result?.[cell];
  if (flipped !== undefined) parts.push(t.figures.flipped(flipped < 0 ? t.figures.noWay : costIn(draft, flipped)));
  return parts.join(' · ');
}

function NoticeBar({ notice }: { notice: Notice }) {
  const { editor } = useApp();
  const dismiss = () => editor.set({ notice: undefined });
  useEffect(() => {
    const timer = notice.isBrief ? setTimeout(dismiss, BRIEF_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notice">
      <p role="alert">{notice.text}</p>
      {notice.offers?.map(({ label, perform }) => (
        <Action key={label} label={label} onPress={perform} />
      ))}
      <Action label={t.actions.dismiss} face="×" onPress={dismiss} class="quiet" />
    </div>
  );
}

export function Workspace() {
  const { stage, state } = useApp();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.append(stage.board, stage.pieces), [stage]);
  const label = state.game ? t.board.playing : t.board.editing;
  useLayoutEffect(() => stage.board.setAttribute('aria-label', label), [stage, label]);
  const { rows, cols } = state.draft;
  useLayoutEffect(() => void Object.assign(stage.board.dataset, { rows, cols }), [stage, rows, cols]);
  return (
    <section class="workspace" aria-label={t.groups.board}>
      <div id="stage">
        <div ref={frame} />
        {state.notice && <NoticeBar notice={state.notice} />}
      </div>
      {!state.game && (
        <div class="caption">
          {/* On a phone the panel that gives the answer is below the fold. */}
          <strong aria-hidden="true">{statusOf(state)[0]}</strong>
          <p id="figures" aria-live="polite">
            {figures(state)}
          </p>
        </div>
      )}
      <Toolbar />
    </section>
  );
}
