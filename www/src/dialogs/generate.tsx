import { useState } from 'preact/hooks';
import { type Edge, LIMITS, type Puzzle } from 'slidemaze/slim';
import { TILES } from '#ui/model/tiles.js';
import { newGameId } from '#ui/player/progress.js';
import { Action, Group } from '#ui/view/parts.js';
import { isUnderWay, type Job, type Problem } from '#ui/work/job.js';
import type { Settings } from '../model/draft.js';
import { Check, Choice, useApp } from '../panels/controls.js';
import { Complaint, Form, leastAfter, MAX_MOVES, NumberField, numberIn } from '../panels/form.js';
import { explain, named, nearestIn, t, unmetIn } from '../text/index.js';
import { Actions, Dialog, useRunner } from './dialog.js';

const USUAL_COUNTS = { rows: '12', cols: '12', count: '10', firstSize: '6', lastSize: '12' };

/** The form is kept from one opening to the next, since making levels is trying again. */
let remembered = {
  isPack: false,
  showsTiles: false,
  puzzle: 'ball' as Puzzle,
  edge: 'wall' as Edge,
  tilt: false,
  seed: '',
  unique: true,
  noTraps: false,
  counts: USUAL_COUNTS as Record<string, string | undefined>,
};

type Choices = typeof remembered;

/** With several pieces, the generator cannot promise one solution or no traps. */
const hasPieces = ({ puzzle, counts }: Choices) =>
  puzzle === 'ball' && TILES.some(({ key, role }) => role === 'piece' && Number(counts[key]) > 0);

function settingsOf(form: Choices): Settings {
  const { isPack, puzzle, edge, tilt, unique, noTraps, counts } = form;
  const count = (name: string) => numberIn(counts[name]);
  const tiles = Object.fromEntries(TILES.flatMap(({ key }) => (count(key) ? [[key, count(key)]] : [])));
  const [first, last] = [count('firstMoves'), count('lastMoves')];
  const moves = (first ?? last) === undefined ? undefined : [first ?? last, last ?? first];
  return {
    puzzle,
    seed: form.seed || String(Math.floor(Math.random() * 1e6)),
    ...(isPack
      ? { count: count('count'), size: [count('firstSize'), count('lastSize')], moves }
      : Object.fromEntries(['rows', 'cols', 'minMoves', 'maxMoves'].map((name) => [name, count(name)]))),
    ...(!hasPieces(form) && { unique, noTraps: noTraps && puzzle === 'ball' }),
    ...(puzzle === 'ball' && { edge, ...(tilt && { tilt }), tiles }),
  } as Settings;
}

function formOf(settings: Settings): Choices {
  const { puzzle, seed, unique = false, noTraps = false, edge = 'wall', tilt = false, tiles = {} } = settings;
  const ends = (name: string, pair?: readonly number[]) => ({
    [`first${name}`]: pair?.[0],
    [`last${name}`]: pair?.[1],
  });
  const isPack = 'count' in settings;
  const own = isPack ? { ...ends('Size', settings.size), ...ends('Moves', settings.moves) } : {};
  const given = Object.entries({ ...settings, ...own, ...tiles }).filter(([, value]) => typeof value === 'number');
  const counts = { ...USUAL_COUNTS, ...Object.fromEntries(given.map(([name, value]) => [name, String(value)])) };
  return {
    isPack,
    showsTiles: tilt || Object.keys({ ...tiles }).length > 0,
    puzzle,
    edge,
    tilt,
    seed: String(seed),
    unique,
    noTraps,
    counts,
  };
}

/** The options that a search can fail on, and that the form has under the same name. */
const BLAMED = ['maxMoves', 'count', 'unique', 'noTraps', 'tiles', 'edge', 'tilt'];

/** What went wrong, in the form's own terms, and the field that has most to do with it. */
function blame(problem: Problem, form: Choices): { text: string; field: string | undefined } {
  const unmet = problem.reason === 'not-found' ? unmetIn(problem) : [];
  const isAsked = (name: string) => Boolean(form.counts[name]);
  const moves = (form.isPack ? ['lastMoves', 'firstMoves'] : ['minMoves']).find(isAsked);
  const field = problem.option === 'minMoves' ? moves : BLAMED.find((name) => name === problem.option);
  if (problem.reason === 'out-of-range' && field === 'tiles') return { text: t.generate.tooManyTiles, field };
  if (unmet.length === 0) return { text: explain(problem), field };
  // Even a request that names no moves is for a level with one.
  if (field === undefined) return { text: t.generate.noLevel, field };
  const wishes = { minMoves: numberIn(form.counts.minMoves), maxMoves: numberIn(form.counts.maxMoves) };
  const wordsFor = (wish: keyof typeof t.wishes) =>
    wish === 'minMoves' && form.isPack ? t.generate.theseMoves : t.wishes[wish](wishes);
  return { text: t.generate.notFound((unmet as (keyof typeof t.wishes)[]).map(wordsFor)) + nearestIn(problem), field };
}

export function GenerateDialog({ settings }: { settings?: Settings }) {
  const { editor } = useApp();
  const runner = useRunner();
  const [form, setForm] = useState(() => (settings ? formOf(settings) : remembered));
  const [job, setJob] = useState<Job<unknown> & { blamed?: ReturnType<typeof blame> | undefined }>();
  const change = (changes: Partial<Choices>) => {
    remembered = { ...form, ...changes };
    setForm(remembered);
    if ('showsTiles' in changes) return;
    // Whatever was under way, or went wrong, was for another request.
    runner.cancel();
    setJob(undefined);
  };
  const { isPack, puzzle, counts } = form;

  const submit = () => {
    if (isUnderWay(job)) return;
    const asked = settingsOf(form);
    setJob({});
    runner.run('generateLevels', asked, (made) => {
      setJob({ ...made, blamed: made.problem && blame(made.problem, form) });
      if (['tiles', 'edge', 'tilt'].includes(made.problem?.option ?? ''))
        setForm((now) => ({ ...now, showsTiles: true }));
      if (!made.result) return;
      editor.show();
      if (isPack) editor.addPack({ id: newGameId(), label: named('packFromSeed', String(asked.seed)) }, made.result);
      else editor.add({ ...made.result[0], label: named('fromSeed', String(asked.seed)) });
    });
  };

  const words = t.generate;
  const problemOf = (name: string) => (job?.blamed?.field === name ? job.blamed.text : undefined);
  const complaint = (name: string) => problemOf(name) && <Complaint>{problemOf(name) as string}</Complaint>;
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
  // The snake goes from corner to corner.
  const distance = puzzle === 'snake' ? leastAfter(String(Number(counts.rows) + Number(counts.cols) - 3)) : 0;
  return (
    <Dialog title={isPack ? words.packTitle : words.title}>
      <Form onSubmit={submit}>
        <Group label={words.what}>
          <Action label={words.oneLevel} isChosen={!isPack} onPress={() => change({ isPack: false })} />
          <Action label={words.aPack} isChosen={isPack} onPress={() => change({ isPack: true })} />
        </Group>
        <div class="fields">
          <Choice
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
                  min: Math.max(distance, leastAfter(counts.minMoves)),
                  max: MAX_MOVES,
                  placeholder: words.any,
                }),
              ]}
        </div>
        {hasPieces(form) ? (
          <p class="aside">{words.withPieces}</p>
        ) : (
          <div class="fields">
            <Check label={t.fields.unique} isOn={form.unique} onSwitch={(unique) => change({ unique })} />
            {puzzle === 'ball' && (
              <Check label={t.fields.noTraps} isOn={form.noTraps} onSwitch={(noTraps) => change({ noTraps })} />
            )}
            {complaint('unique') || complaint('noTraps')}
          </div>
        )}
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
              <Choice
                label={t.fields.edge}
                value={form.edge}
                options={t.rules.edge}
                onChoose={(edge) => change({ edge })}
              />
              <Check label={t.fields.tilt} isOn={form.tilt} onSwitch={(tilt) => change({ tilt })} />
              {complaint('tiles') || complaint('edge') || complaint('tilt')}
            </div>
          </details>
        )}
        {isUnderWay(job) && <progress aria-label={words.progress} value={job?.progress ?? 0} />}
        {job?.blamed && !job.blamed.field && <Complaint>{job.blamed.text}</Complaint>}
        <Actions closing={t.actions.cancel}>
          <button type="submit" class="primary" aria-disabled={isUnderWay(job)}>
            {t.commands.generate}
          </button>
        </Actions>
      </Form>
    </Dialog>
  );
}
