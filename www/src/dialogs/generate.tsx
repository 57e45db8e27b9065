import { useState } from 'preact/hooks';
import { type Edge, LIMITS, type Puzzle } from 'slidemaze/slim';
import type { Settings } from '../model/draft.js';
import { TILES } from '../model/tiles.js';
import { Action, Check, Choice, Group, onSubmit, useApp } from '../panels/controls.js';
import { isUnderWay, type Job } from '../tasks/job.js';
import { explain, t } from '../text/index.js';
import { Actions, Dialog, useRunner } from './dialog.js';

const USUAL_COUNTS = { rows: '12', cols: '12', count: '10', firstSize: '6', lastSize: '12' };

/** The form is kept from one opening to the next, since making levels is trying again. */
let remembered = {
  isPack: false,
  showsTiles: false,
  puzzle: 'ball' as Puzzle,
  edge: 'wall' as Edge,
  seed: '',
  unique: true,
  noTraps: false,
  counts: USUAL_COUNTS as Record<string, string | undefined>,
};

type Form = typeof remembered;

/** With blockers, the generator cannot promise one solution or no traps. */
const hasBlockers = ({ puzzle, counts }: Form) => puzzle === 'ball' && Number(counts.blockers) > 0;

function settingsOf(form: Form): Settings {
  const { isPack, puzzle, edge, unique, noTraps, counts } = form;
  const count = (name: string) => (counts[name] ? Number(counts[name]) : undefined);
  const tiles = Object.fromEntries(TILES.flatMap(({ key }) => (count(key) ? [[key, count(key)]] : [])));
  const [first, last] = [count('firstMoves'), count('lastMoves')];
  const moves = (first ?? last) === undefined ? undefined : [first ?? last, last ?? first];
  return {
    puzzle,
    seed: form.seed || String(Math.floor(Math.random() * 1e6)),
    ...(isPack
      ? { count: count('count'), size: [count('firstSize'), count('lastSize')], moves }
      : Object.fromEntries(['rows', 'cols', 'minMoves', 'maxMoves'].map((name) => [name, count(name)]))),
    ...(!hasBlockers(form) && { unique, noTraps }),
    ...(puzzle === 'ball' && { edge, tiles }),
  } as Settings;
}

function formOf(settings: Settings): Form {
  const { puzzle, seed, unique = false, noTraps = false, edge = 'wall', tiles = {} } = settings;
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
    showsTiles: Object.keys({ ...tiles }).length > 0,
    puzzle,
    edge,
    seed: String(seed),
    unique,
    noTraps,
    counts,
  };
}

export function GenerateDialog({ settings }: { settings?: Settings }) {
  const { editor } = useApp();
  const runner = useRunner();
  const [form, setForm] = useState(() => (settings ? formOf(settings) : remembered));
  const [job, setJob] = useState<Job<unknown>>();
  const change = (changes: Partial<Form>) => {
    remembered = { ...form, ...changes };
    setForm(remembered);
  };
  const { isPack, puzzle, counts } = form;

  const submit = () => {
    if (isUnderWay(job)) return;
    const asked = settingsOf(form);
    setJob({});
    runner.run('generateLevels', asked, (made) => {
      setJob(made);
      if (!made.result) return;
      editor.show();
      if (isPack) editor.addPack(t.generate.packName(String(asked.seed)), made.result);
      else editor.add({ ...made.result[0], label: t.generate.levelName(String(asked.seed)) });
    });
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
