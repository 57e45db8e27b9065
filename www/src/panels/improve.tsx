// This file has the controls that ask for a repair of the level's walls: the "Fix it for me" button and the Improve
// form. The proposed flips are shown on the board until the user accepts or discards them.

import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlainError } from '#ui/work/job.js';
import type { Draft, RepairConstraints } from '../model/draft.js';
import { keysToNeedAmong, numberIn } from '../model/request.js';
import { hasEqualCosts } from '../model/search.js';
import { analysisIn } from '../tasks/answers.js';
import type { Proposal } from '../tasks/repair.js';
import { costIn, explain, nearestIn, t, unmetIn } from '../text/index.js';
import { bringIntoView, Checkbox, CommandButton, useApp } from './controls.js';
import { Form, leastAfter, MAX_MOVES, NumberField } from './form.js';

/** This signal holds the values of the Improve form, so that they carry over from one level to the next. */
const improveForm = signal({ from: '', to: '', unique: false, noTraps: false, needsTiles: false });

function summaryOf(draft: Draft, proposal: Proposal): string {
  const [{ flips, route, search }, counts] = [proposal, analysisIn(proposal)];
  const figures = [
    t.units.move(route?.moves.length ?? 0),
    !hasEqualCosts(draft) && costIn(draft, route?.cost ?? 0),
    counts && t.units.solution(counts.solutions),
    counts && t.units.trap(counts.traps),
  ].flatMap((figure) => figure || []);
  if (flips.length === 0) return t.repair.isMet(figures);
  return t.repair.found(flips.length, figures) + (search ? '' : t.repair.noOther);
}

function failureOf(problem: PlainError, constraints: RepairConstraints = {}): string {
  if (problem.reason !== 'not-found') return explain(problem);
  const unmet = unmetIn(problem);
  const named = unmet.flatMap((constraint) => (constraint === 'locked' ? [] : t.wishes[constraint](constraints)));
  return unmet.includes('locked') ? t.repair.lockedOut(named) : t.repair.notFound(named) + nearestIn(problem);
}

/** Shows the progress or the result of a repair, with the buttons to accept, retry or discard it. */
function ProposalBox() {
  const { editor, answers } = useApp();
  const box = useRef<HTMLDivElement>(null);
  const { result, problem, progress } = answers.proposal.job.value;
  const words = result
    ? summaryOf(editor.puzzle.value, result)
    : problem && failureOf(problem, editor.editing.value.request?.constraints);
  useLayoutEffect(() => bringIntoView(box.current), [words]);
  // The buttons stay while the next proposal is computed, so that they keep their positions and the focus.
  const mayChange = !problem && result?.flips.length !== 0;
  return (
    <div class="proposal" ref={box}>
      <div class="fields">
        {mayChange && <CommandButton name="accept" class="primary" />}
        {mayChange && <CommandButton name="tryAnother" />}
        <CommandButton name="discard" />
        <CommandButton name="lock" />
      </div>
      <p role="alert">{words ?? t.repair.working}</p>
      {!words && <progress aria-label={t.generate.progress} value={progress} />}
    </div>
  );
}

/** Shows "Fix it for me" for an unsolvable level that a repair could help, and then the proposal. */
export function FixIt() {
  const { editor, answers } = useApp();
  const [{ request }, obstacle] = [editor.editing.value, answers.answer.job.value.result?.obstacle];
  if (request && !request.constraints) return <ProposalBox />;
  return obstacle && obstacle !== 'behind' && obstacle !== 'startOnWall' ? <CommandButton name="repair" /> : null;
}

export function Improve() {
  const { editor } = useApp();
  const [form, { request }] = [improveForm.value, editor.editing.value];
  const keys = keysToNeedAmong(editor.draft.value.tiles);
  const withdraw = () => editor.editing.value.request?.constraints && editor.adjust({ request: undefined });
  useLayoutEffect(() => () => void withdraw(), []);
  const change = (changes: Partial<typeof form>) => {
    improveForm.value = { ...form, ...changes };
    withdraw();
  };
  const submit = () => {
    const { unique, noTraps, needsTiles } = form;
    const constraints = {
      minMoves: numberIn(form.from),
      maxMoves: numberIn(form.to),
      unique,
      noTraps,
      needs: needsTiles ? keys : [],
    };
    editor.adjust({ request: { constraints } });
  };
  const moves = { max: MAX_MOVES, placeholder: t.generate.any };
  return (
    <>
      <Form class="fields" onSubmit={submit}>
        <NumberField label={t.repair.from} value={form.from} onType={(from) => change({ from })} {...moves} />
        <NumberField
          label={t.repair.to}
          value={form.to}
          onType={(to) => change({ to })}
          min={leastAfter(form.from)}
          {...moves}
        />
        <Checkbox label={t.fields.unique} isOn={form.unique} onSwitch={(unique) => change({ unique })} />
        <Checkbox label={t.fields.noTraps} isOn={form.noTraps} onSwitch={(noTraps) => change({ noTraps })} />
        {keys.length > 0 && (
          <Checkbox
            label={t.repair.needsTiles}
            isOn={form.needsTiles}
            onSwitch={(needsTiles) => change({ needsTiles })}
          />
        )}
        <button type="submit" class="whole">
          {t.repair.propose}
        </button>
      </Form>
      {request?.constraints && <ProposalBox />}
    </>
  );
}
