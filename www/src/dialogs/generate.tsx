// This file has the Generate dialog, which makes a pack or several levels to choose from. model/request.ts converts its
// form into options, and a worker runs the generator (tasks/generate.ts).

import { useState } from 'preact/hooks';
import { type Chapter, LIMITS, type TileName } from 'slidemaze/play';
import { TILES } from '#ui/model/tiles.js';
import { newGameId } from '#ui/player/progress.js';
import { Action, Group } from '#ui/view/parts.js';
import { isRunning, type Job, type PlainError } from '#ui/work/job.js';
import type { GeneratorSettings } from '../model/draft.js';
import {
  DEFAULT_FORM,
  formOf,
  keysToNeed,
  MAX_DIFFICULTY,
  numberIn,
  type RequestForm,
  settingsLike,
  settingsOf,
} from '../model/request.js';
import { Checkbox, Select, useApp } from '../panels/controls.js';
import { FieldError, Form, leastAfter, MAX_MOVES, NumberField } from '../panels/form.js';
import type { Candidate, CandidateList } from '../tasks/generate.js';
import { explain, named, nearestIn, t, unmetIn } from '../text/index.js';
import { Candidates } from './candidates.js';
import { Actions, Dialog, useRunner } from './dialog.js';

/** The form is kept after the dialog closes, since users often try again with similar settings. */
let lastForm = DEFAULT_FORM;

/** The generator's errors can name these options, and the form shows such an error beside the option's field. */
const OPTIONS_WITH_FIELDS = ['maxMoves', 'count', 'unique', 'noTraps', 'tiles', 'edge', 'tilt', 'needs', 'difficulty'];

/** Returns a message for the generator's error, and the field to show it beside, or `undefined` if none fits. */
function describeFailure(problem: PlainError, form: RequestForm): { text: string; field: string | undefined } {
  const unmet = problem.reason === 'not-found' ? unmetIn(problem) : [];
  const isAsked = (name: string) => Boolean(form.counts[name]);
  const moves = (form.isPack ? ['lastMoves', 'firstMoves'] : ['minMoves']).find(isAsked);
  const field = problem.option === 'minMoves' ? moves : OPTIONS_WITH_FIELDS.find((name) => name === problem.option);
  if (problem.reason === 'out-of-range' && field === 'tiles') return { text: t.generate.tooManyTiles, field };
  if (problem.reason === 'out-of-range' && field === 'count') return { text: t.generate.tooFewLevels, field };
  if (problem.reason === 'out-of-range' && field === 'difficulty') return { text: t.generate.tooEasy, field };
  if (unmet.length === 0) return { text: explain(problem), field };
  // Every level needs at least one move, so `minMoves` can fail even though the form leaves it empty.
  if (field === undefined) return { text: t.generate.noLevel, field };
  const constraints = { minMoves: numberIn(form.counts.minMoves), maxMoves: numberIn(form.counts.maxMoves) };
  const wordsFor = (constraint: keyof typeof t.wishes) =>
    constraint === 'minMoves' && form.isPack ? t.generate.theseMoves : t.wishes[constraint](constraints);
  return { text: t.generate.notFound((unmet as (keyof typeof t.wishes)[]).map(wordsFor)) + nearestIn(problem), field };
}

/** Translates a generated chapter's title. The package names chapters in English, after the key of a kind of tile. */
function translateChapter({ title, from }: Chapter): Chapter {
  const kind = TILES.find(({ key }) => key === title.toLowerCase())?.kind;
  return { title: kind ? t.generate.chapters[kind] : t.generate.opening, from };
}

export function GenerateDialog({ settings }: { settings?: GeneratorSettings }) {
  const { editor } = useApp();
  const runner = useRunner();
  const [form, setForm] = useState(() => (settings ? formOf(settings) : lastForm));
  const [job, setJob] = useState<
    Job<unknown> & { failure?: ReturnType<typeof describeFailure> | undefined; offer?: CandidateList }
  >();
  const change = (changes: Partial<RequestForm>) => {
    lastForm = { ...form, ...changes };
    setForm(lastForm);
    if ('showsTiles' in changes) return;
    // Any running job, result or error belongs to the previous settings.
    runner.cancel();
    setJob(undefined);
  };
  const { isPack, puzzle, counts } = form;

  const run = (asked: GeneratorSettings, shown: RequestForm) => {
    const follow = (made: Job<unknown>, offer?: CandidateList) => {
      setJob({ ...made, offer, failure: made.problem && describeFailure(made.problem, shown) });
      if (['tiles', 'edge', 'tilt', 'needs'].includes(made.problem?.option ?? ''))
        setForm((now) => ({ ...now, showsTiles: true }));
    };
    setJob({});
    if (!('count' in asked)) return runner.run('makeCandidates', asked, (made) => follow(made, made.result));
    runner.run('makePack', asked, (made) => {
      follow(made);
      if (!made.result) return;
      const [label, chapters] = [
        named('packFromSeed', String(asked.seed)),
        made.result.chapters?.map(translateChapter),
      ];
      editor.addPack({ id: newGameId(), label, chapters }, made.result.drafts);
    });
  };
  const submit = () => isRunning(job) || run(settingsOf(form), form);
  const pick = ({ draft }: Candidate) => {
    editor.showDialog();
    editor.add({ ...draft, label: named('fromSeed', String(draft.seed)) });
  };
  // "More like this" fills in the form, so that the user can adjust it. The seed stays empty, and so random.
  const like = (candidate: Candidate) => {
    const asked = settingsLike(candidate);
    const shown = { ...formOf(asked), seed: '' };
    change(shown);
    run(asked, shown);
  };

  const words = t.generate;
  const problemOf = (name: string) => (job?.failure?.field === name ? job.failure.text : undefined);
  const fieldError = (name: string) => problemOf(name) && <FieldError>{problemOf(name) as string}</FieldError>;
  const field = (name: string, label: string, rest: { min?: number; max: number; placeholder?: string }) => (
    <NumberField
      key={name}
      label={label}
      value={counts[name]}
      onType={(value) => change({ counts: { ...counts, [name]: value } })}
      problem={problemOf(name)}
      {...rest}
    />
  );
  const side = { min: 2, max: LIMITS.generateSide };
  const moves = { max: MAX_MOVES, placeholder: words.toSuit };
  const rating = { max: MAX_DIFFICULTY, placeholder: words.any };
  // The snake goes from corner to corner, which takes at least rows + cols - 3 moves.
  const distance = puzzle === 'snake' ? leastAfter(String(Number(counts.rows) + Number(counts.cols) - 3)) : 0;
  return (
    <Dialog title={isPack ? words.packTitle : words.title} class="wide">
      <Form onSubmit={submit}>
        <Group label={words.what}>
          <Action label={words.oneLevel} isPressed={!isPack} onPress={() => change({ isPack: false })} />
          <Action label={words.aPack} isPressed={isPack} onPress={() => change({ isPack: true })} />
        </Group>
        <div class="fields">
          <Select
            label={t.groups.puzzle}
            value={puzzle}
            options={{ ball: t.commands.ball, snake: t.commands.snake }}
            onChoose={(chosen) => change({ puzzle: chosen })}
          />
          <label>
            {words.seed}
            <input
              placeholder={words.random}
              autocomplete="off"
              value={form.seed}
              onInput={(event) => change({ seed: event.currentTarget.value })}
            />
          </label>
          {isPack
            ? [
                field('firstSize', words.firstSize, side),
                field('lastSize', words.lastSize, side),
                field('firstMoves', words.firstMoves, moves),
                field('lastMoves', words.lastMoves, moves),
                field('count', words.count, { min: 1, max: LIMITS.generateCount }),
              ]
            : [
                field('rows', t.fields.rows, side),
                field('cols', t.fields.cols, side),
                field('minMoves', words.minMoves, moves),
                field('maxMoves', words.maxMoves, {
                  min: Math.max(1, distance, leastAfter(counts.minMoves)),
                  max: MAX_MOVES,
                  placeholder: words.any,
                }),
                field('minDifficulty', words.minDifficulty, rating),
                field('maxDifficulty', words.maxDifficulty, {
                  ...rating,
                  min: Math.max(1, leastAfter(counts.minDifficulty, MAX_DIFFICULTY)),
                }),
              ]}
        </div>
        <div class="fields">
          <Checkbox label={t.fields.unique} isOn={form.unique} onSwitch={(unique) => change({ unique })} />
          {puzzle === 'ball' && (
            <Checkbox label={t.fields.noTraps} isOn={form.noTraps} onSwitch={(noTraps) => change({ noTraps })} />
          )}
          {fieldError('unique') || fieldError('noTraps') || fieldError('difficulty')}
        </div>
        {puzzle === 'ball' && (
          <details open={form.showsTiles} onToggle={(event) => change({ showsTiles: event.currentTarget.open })}>
            <summary>{words.tiles}</summary>
            <div class="fields four">
              {TILES.map(({ kind, key, limit }) =>
                field(key, words.tileCounts[kind], {
                  max: limit ? LIMITS[limit] : LIMITS.generateSide ** 2,
                  placeholder: '0',
                }),
              )}
              <Select
                label={t.fields.edge}
                value={form.edge}
                options={t.rules.edge}
                onChoose={(edge) => change({ edge })}
              />
              <Checkbox label={t.fields.tilt} isOn={form.tilt} onSwitch={(tilt) => change({ tilt })} />
            </div>
            <div class="fields">
              {isPack && (
                <Checkbox label={words.teach} isOn={form.teaches} onSwitch={(teaches) => change({ teaches })} />
              )}
              {!(isPack && form.teaches) &&
                keysToNeed(form).map((key) => (
                  <Checkbox
                    key={key}
                    label={words.mustNeed(t.uses.kinds[TILES.find((tile) => tile.key === key)?.kind as TileName])}
                    isOn={form.needs.includes(key)}
                    onSwitch={(isOn) =>
                      change({ needs: isOn ? [...form.needs, key] : form.needs.filter((each) => each !== key) })
                    }
                  />
                ))}
              {fieldError('tiles') || fieldError('edge') || fieldError('tilt') || fieldError('needs')}
            </div>
          </details>
        )}
        {isRunning(job) && <progress aria-label={words.progress} value={job?.progress ?? 0} />}
        {job?.failure && !job.failure.field && <FieldError>{job.failure.text}</FieldError>}
        {job?.offer && <Candidates offer={job.offer} onPick={pick} onLike={like} />}
        <Actions closing={t.actions.cancel}>
          <button type="submit" class="primary" aria-disabled={isRunning(job)}>
            {t.commands.generate}
          </button>
        </Actions>
      </Form>
    </Dialog>
  );
}
