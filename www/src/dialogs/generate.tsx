import { useLayoutEffect, useState } from 'preact/hooks';
import { type Edge, LIMITS, type Puzzle } from 'slidemaze/slim';
import { TILES } from '../model/tiles.js';
import { Action, Check, Choice, Group, onSubmit, useApp } from '../panels/controls.js';
import { isUnderWay, type Job } from '../tasks/job.js';
import { explain, t } from '../text/index.js';
import { Actions, Dialog, useRunner } from './dialog.js';

/** The form is kept from one opening to the next, since making levels is trying again. */
let remembered = {
  isPack: false,
  showsTiles: false,
  puzzle: 'ball' as Puzzle,
  edge: 'wall' as Edge,
  seed: '',
  unique: true,
  noTraps: false,
  counts: { rows: '12', cols: '12', count: '10', firstSize: '6', lastSize: '12' } as Record<string, string | undefined>,
};

type Form = typeof remembered;

/** With blockers, the generator cannot promise one solution or no traps. */
const hasBlockers = ({ puzzle, counts }: Form) => puzzle === 'ball' && Number(counts.blockers) > 0;

function commonOptions(form: Form) {
  const { puzzle, edge, unique, noTraps, counts } = form;
  const lists = TILES.map(({ key }) => key).filter((list) => Number(counts[list]) > 0);
  const tiles = Object.fromEntries(lists.map((list) => [list, Number(counts[list])]));
  return {
    puzzle,
    seed: form.seed || String(Math.floor(Math.random() * 1e6)),
    ...(!hasBlockers(form) && { unique, noTraps }),
    ...(puzzle === 'ball' && { edge, tiles }),
  };
}

export function GenerateDialog() {
  const { editor } = useApp();
  const runner = useRunner();
  const [form, setForm] = useState(remembered);
  const [job, setJob] = useState<Job<unknown>>();
  useLayoutEffect(() => {
    remembered = form;
  }, [form]);
  const change = (changes: Partial<Form>) => setForm({ ...form, ...changes });
  const { isPack, puzzle, counts } = form;
  const countOf = (name: string) => (counts[name] ? Number(counts[name]) : undefined);

  const submit = () => {
    if (isUnderWay(job)) return;
    const options = commonOptions(form);
    const [rows = 0, cols = 0, count = 0, firstSize = 0, lastSize = 0] = [
      'rows',
      'cols',
      'count',
      'firstSize',
      'lastSize',
    ].map(countOf);
    setJob({});
    if (isPack) {
      const [first, last] = [countOf('firstMoves'), countOf('lastMoves')];
      const moves = (first ?? last) === undefined ? undefined : ([first ?? last, last ?? first] as [number, number]);
      runner.run('generateLevels', { ...options, count, size: [firstSize, lastSize], moves }, (made) => {
        setJob(made);
        if (made.result) editor.addPack(t.generate.packName(options.seed), made.result);
      });
    } else {
      const bounds = { minMoves: countOf('minMoves'), maxMoves: countOf('maxMoves') };
      runner.run('generateLevel', { ...options, rows, cols, ...bounds }, (made) => {
        setJob(made);
        if (!made.result) return;
        editor.set({ dialog: undefined });
        editor.add({ ...made.result, label: t.generate.levelName(options.seed) });
      });
    }
  };

  const field = (name: string, label: string, rest: { min?: number; max?: number; placeholder?: string }) => (
    <label key={name}>
      {label}
      <input
        type="number"
        min={0}
        required={!rest.placeholder}
        value={counts[name] ?? ''}
        onInput={(event) => change({ counts: { ...counts, [name]: event.currentTarget.value } })}
        {...rest}
      />
    </label>
  );
  const words = t.generate;
  const side = { min: 2, max: LIMITS.generateSide };
  return (
    <Dialog title={isPack ? words.packTitle : words.title}>
      <form onSubmit={onSubmit(submit)}>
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
                field('firstMoves', words.firstMoves, { placeholder: words.toSuit }),
                field('lastMoves', words.lastMoves, { placeholder: words.toSuit }),
                field('count', words.count, { min: 1, max: LIMITS.generateCount }),
              ]
            : [
                field('rows', t.fields.rows, side),
                field('cols', t.fields.cols, side),
                field('minMoves', words.minMoves, { placeholder: words.toSuit }),
                field('maxMoves', words.maxMoves, { placeholder: words.any }),
              ]}
        </div>
        {hasBlockers(form) ? (
          <p class="aside">{words.withBlockers}</p>
        ) : (
          <div class="fields">
            <Check label={t.commands.makeUnique} isOn={form.unique} onSwitch={(unique) => change({ unique })} />
            <Check label={t.commands.removeTraps} isOn={form.noTraps} onSwitch={(noTraps) => change({ noTraps })} />
          </div>
        )}
        {puzzle === 'ball' && (
          <details open={form.showsTiles} onToggle={(event) => change({ showsTiles: event.currentTarget.open })}>
            <summary>{words.tiles}</summary>
            <div class="fields four">
              {TILES.map(({ kind, key }) => field(key, words.tileCounts[kind], { placeholder: '0' }))}
              <Choice
                label={t.fields.edge}
                value={form.edge}
                options={t.rules.edge}
                onChoose={(edge) => change({ edge })}
              />
            </div>
          </details>
        )}
        {isUnderWay(job) && <progress aria-label={words.progress} value={job?.progress ?? 0} />}
        <p class="error" role="alert">
          {job?.problem && explain(job.problem)}
        </p>
        <Actions closing={t.actions.cancel}>
          <button type="submit" class="primary" aria-disabled={isUnderWay(job)}>
            {t.commands.generate}
          </button>
        </Actions>
      </form>
    </Dialog>
  );
}
