// This file has the main area of Edit mode: the board, the caption that describes a cell, and the toolbar.

import { among, colorOf, isSameCell, type Tile } from '#ui/model/tiles.js';
import { number } from '#ui/text/numbers.js';
import { Frame } from '#ui/view/frame.js';
import type { App } from '../app.js';
import { endAt } from '../model/draft.js';
import { costIn, listLosses, t } from '../text/index.js';
import { CANNOT_FLIP } from '../view/overlays.js';
import { useApp } from './controls.js';
import { NoticeBar } from './notice.js';
import { statusOf } from './result.js';
import { Toolbar } from './toolbar.js';

function nameOfTile(tile: Tile): string {
  const color = colorOf(tile);
  return color ? t.inColor(t.colors[color], t.things[tile.kind]) : t.things[tile.kind];
}

/** Returns the caption for the cell under the cursor: what is on it, its costs, and what the overlay says of it. */
function describeCell({ editor, answers }: App): string {
  const draft = { ...editor.draft.value, cells: answers.board.value.cells };
  const [cursor, { anchor }] = [editor.cursor.value, editor.editing.value];
  if (!cursor) return anchor ? t.figures.secondCell : '';
  const cell = cursor[0] * draft.cols + cursor[1];
  const end = endAt(draft, cursor);
  const things = [
    draft.cells[cell] ? t.things.wall : t.things.floor,
    ...(end ? [t.things[end]] : []),
    ...new Set(draft.tiles.filter(({ at }) => isSameCell(at, cursor)).map(nameOfTile)),
    ...(among(draft.locked)(cursor) ? [t.things.locked] : []),
  ];
  const parts = [`[${cursor.join(', ')}] ${things.join(', ')}`];
  if (anchor) return `${parts[0]} · ${t.figures.secondCell}`;
  const analysis = answers.analysis.value;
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
  const [traps, flipped = CANNOT_FLIP] = [answers.traps, answers.whatIf].map(({ job }) => job.value.result?.[cell]);
  if (traps) parts.push(t.units.trap(traps));
  if (flipped !== CANNOT_FLIP) parts.push(t.figures.flipped(flipped < 0 ? t.figures.noWay : costIn(draft, flipped)));
  return parts.join(' · ');
}

function Caption() {
  const app = useApp();
  const { losses = [] } = app.editor.float.value ?? {};
  const warning = losses.length > 0 && t.losses.wouldDrop(listLosses(losses));
  return (
    <div class="caption">
      {/* On a phone the panel that gives the answer may be scrolled away. */}
      <strong aria-hidden="true">{statusOf(app)[0]}</strong>
      <p id="figures" class={warning ? 'error' : undefined} aria-live="polite">
        {warning || describeCell(app) || (app.answers.proposed.value && t.repair.onBoard)}
      </p>
    </div>
  );
}

export function Workspace() {
  const { stage } = useApp();
  return (
    <section class="workspace" aria-label={t.groups.board}>
      <div class="view">
        <Frame stage={stage} label={t.board} />
        <Caption />
        <NoticeBar place="board" />
      </div>
      <Toolbar />
    </section>
  );
}
