// One pack: its levels in order, and how they compare.

import { useState } from 'preact/hooks';
import { NEW_GAME } from '../model/game.js';
import { Action, Check, useApp } from '../panels/controls.js';
import type { StoredPack } from '../storage/library.js';
import type { Summary } from '../tasks/analyse.js';
import type { Job } from '../tasks/job.js';
import { nameOf, nameOfPack, t } from '../text/index.js';
import { Chart } from './chart.js';
import { Actions } from './dialog.js';
import { Row, useSummaries } from './rows.js';

/** Writes to the library, and says so if that fails. */
export type Change = (write: () => unknown) => void;

function faultOf({ result }: Job<Summary>, asks: { unique: boolean; noTraps: boolean }): string | undefined {
  const { cost = 0, solutions = 1, traps = 0 } = result ?? {};
  if (cost < 0) return t.packs.faults.noWay;
  if (asks.unique && solutions > 1) return t.packs.faults.solutions(solutions);
  return asks.noTraps && traps > 0 ? t.packs.faults.traps(traps) : undefined;
}

export function PackView({ pack, change }: { pack: StoredPack; change: Change }) {
  const { editor } = useApp();
  const { library } = editor;
  const [asks, setAsks] = useState({ unique: false, noTraps: false });
  const [isAdding, setIsAdding] = useState(pack.levels.length === 0);
  const items = library.itemsOf(pack);
  const summaries = useSummaries(items, 'full');
  const faults = summaries.map((summary) => faultOf(summary, asks));
  const drafts = items.flatMap(({ draft }) => draft ?? []);
  const others = library.items().filter(({ id }) => !pack.levels.includes(id));

  const setLevels = (levels: readonly string[]) => change(() => library.putPack({ ...pack, levels }));
  const swap = (a: string, b: string) => setLevels(pack.levels.map((id) => (id === a ? b : id === b ? a : id)));
  const play = () => {
    editor.set({ dialog: undefined, game: NEW_GAME });
    editor.openInPack({
      title: pack.title,
      drafts,
      ids: items.flatMap(({ id, draft }) => (draft ? id : [])),
      index: 0,
    });
  };
  const isOff = drafts.length === 0;
  return (
    <>
      <div class="row">
        <input
          aria-label={t.packs.name}
          maxLength={100}
          value={pack.title}
          onInput={({ currentTarget: { value } }) => change(() => library.putPack({ ...pack, title: value }))}
        />
        <Action
          label={t.packs.delete}
          class="quiet"
          onPress={() => change(() => library.removePack(pack.id, nameOfPack(pack)))}
        />
      </div>
      {!isOff && (
        <>
          <Chart summaries={summaries.map(({ result }) => result)} failing={faults.map(Boolean)} />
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
        {items.map((item, index) => {
          const [before, after] = [items[index - 1], items[index + 1]];
          return (
            <Row key={item.id} item={item} summary={summaries[index]} fault={faults[index]}>
              <Action
                label={t.packs.earlier}
                face="↑"
                class="quiet"
                isOff={!before}
                onPress={() => swap(item.id, before.id)}
              />
              <Action
                label={t.packs.later}
                face="↓"
                class="quiet"
                isOff={!after}
                onPress={() => swap(item.id, after.id)}
              />
              <Action
                label={t.packs.takeOut}
                face="×"
                class="quiet"
                onPress={() => setLevels(pack.levels.filter((id) => id !== item.id))}
              />
            </Row>
          );
        })}
      </ol>
      <details open={isAdding} onToggle={(event) => setIsAdding(event.currentTarget.open)}>
        <summary>{t.packs.add}</summary>
        <div class="tabs">
          {others.map(
            ({ id, draft }) =>
              draft && <Action key={id} label={`+ ${nameOf(draft)}`} onPress={() => setLevels([...pack.levels, id])} />,
          )}
          {others.length === 0 && <p class="aside">{t.packs.nothingToAdd}</p>}
        </div>
      </details>
      <Actions>
        <Action label={t.commands.export} isOff={isOff} onPress={() => editor.set({ dialog: 'export' })} />
        <Action label={t.commands.share} isOff={isOff} onPress={() => editor.set({ dialog: 'share' })} />
        <Action label={t.packs.play} isOff={isOff} onPress={play} class="primary" />
      </Actions>
    </>
  );
}
