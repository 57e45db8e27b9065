// One pack: its levels in order, and how they compare.

import { useState } from 'preact/hooks';
import { Action, Check, useApp } from '../panels/controls.js';
import { type Document, draftIn, type Pack } from '../storage/library.js';
import type { Summary } from '../tasks/analyse.js';
import type { Job } from '../tasks/job.js';
import { nameOf, nameOfPack, t } from '../text/index.js';
import { Chart } from './chart.js';
import { Actions } from './dialog.js';
import { Row, useSummaries, type Verdict } from './rows.js';

function verdictOn(
  { result, problem }: Job<Summary>,
  asks: { unique: boolean; noTraps: boolean },
): Verdict | undefined {
  const counts = result?.counts ?? 'uncounted';
  if (result && result.cost < 0) return ['✕', t.packs.faults.noWay];
  if (counts === 'uncounted') {
    const why = result || problem?.code === 'TOO_LARGE' ? t.packs.faults.uncounted : t.packs.faults.unknown;
    return asks.unique || asks.noTraps ? ['?', why] : undefined;
  }
  if (asks.unique && counts.solutions > 1) return ['✕', t.packs.faults.solutions(counts.solutions)];
  return asks.noTraps && counts.traps > 0 ? ['✕', t.packs.faults.traps(counts.traps)] : undefined;
}

export function PackView({ pack }: { pack: Pack }) {
  const { editor } = useApp();
  const { library } = editor;
  const { title, levels: ids } = pack.content.value;
  const [asks, setAsks] = useState({ unique: false, noTraps: false });
  const [isAdding, setIsAdding] = useState(ids.length === 0);
  const levels = library.levelsOf(pack);
  const summaries = useSummaries(levels, 'full');
  const verdicts = summaries.map((summary) => verdictOn(summary, asks));
  const others = library.newestFirst.value.filter(({ id }) => !ids.includes(id.value));

  const setLevels = (changed: readonly string[]) => pack.keep({ title, levels: changed });
  const swap = ({ id: { value: a } }: Document, { id: { value: b } }: Document) =>
    setLevels(ids.map((id) => (id === a ? b : id === b ? a : id)));
  const play = () => {
    editor.show();
    editor.setMode(true);
    editor.open(levels[0], pack);
  };
  const isOff = levels.length === 0;
  return (
    <>
      <div class="row">
        <input
          aria-label={t.packs.name}
          maxLength={100}
          value={title}
          onInput={(event) => pack.keep({ title: event.currentTarget.value, levels: ids })}
        />
        <Action label={t.packs.delete} class="quiet" onPress={() => library.remove(pack, nameOfPack({ title }))} />
      </div>
      {!isOff && (
        <>
          <Chart
            summaries={summaries.map(({ result }) => result)}
            marks={verdicts.map((verdict) => verdict?.[0] ?? '')}
          />
          <div class="fields">
            <Check label={t.packs.asksUnique} isOn={asks.unique} onSwitch={(unique) => setAsks({ ...asks, unique })} />
            <Check
              label={t.packs.asksNoTraps}
              isOn={asks.noTraps}
              onSwitch={(noTraps) => setAsks({ ...asks, noTraps })}
            />
          </div>
        </>
      )}
      <ol class="levels">
        {levels.map((level, index) => {
          const [before, after] = [levels[index - 1], levels[index + 1]];
          return (
            <Row key={level.id.value} level={level} summary={summaries[index]} verdict={verdicts[index]}>
              <Action
                label={t.packs.earlier}
                face="↑"
                class="quiet"
                isOff={!before}
                onPress={() => swap(level, before)}
              />
              <Action label={t.packs.later} face="↓" class="quiet" isOff={!after} onPress={() => swap(level, after)} />
              <Action
                label={t.packs.takeOut}
                face="×"
                class="quiet"
                onPress={() => setLevels(ids.filter((id) => id !== level.id.value))}
              />
            </Row>
          );
        })}
      </ol>
      <details open={isAdding} onToggle={(event) => setIsAdding(event.currentTarget.open)}>
        <summary>{t.packs.add}</summary>
        <div class="tabs">
          {others.map((level) => (
            <Action
              key={level.id.value}
              label={`+ ${nameOf(draftIn(level))}`}
              onPress={() => setLevels([...ids, level.id.value])}
            />
          ))}
          {others.length === 0 && <p class="aside">{t.packs.nothingToAdd}</p>}
        </div>
      </details>
      <Actions>
        <Action label={t.commands.export} isOff={isOff} onPress={() => editor.show({ name: 'export', pack })} />
        <Action label={t.commands.share} isOff={isOff} onPress={() => editor.show({ name: 'share', pack })} />
        <Action label={t.packs.play} isOff={isOff} onPress={play} class="primary" />
      </Actions>
    </>
  );
}
