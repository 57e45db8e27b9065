// This file has a pack's tab in the "My levels" dialog: its name, its chart, its list of levels and its actions.

import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Chapter } from 'slidemaze/slim';
import { Action, Group } from '#ui/view/parts.js';
import { isRunning, type Job } from '#ui/work/job.js';
import { chaptersAmong } from '../model/chapters.js';
import { Checkbox, useApp } from '../panels/controls.js';
import { MAX_NAME_LENGTH } from '../panels/form.js';
import type { LevelDocument, PackDocument } from '../storage/library.js';
import type { Summary } from '../tasks/analyse.js';
import { nameOfPack, t } from '../text/index.js';
import { Chart } from './chart.js';
import { Actions } from './dialog.js';
import { PackLevelList } from './order.js';
import { closeAndOpenLevel, type LevelWarning, useSummaries } from './rows.js';
import { useUndoKey } from './undo-key.js';

/** A `PackOrder` holds the ids of a pack's levels and its chapters, which is what undo restores here. */
type PackOrder = { levels: readonly string[]; chapters: Chapter[] };

/** This signal holds what the user requires of every level. It is global so that it outlasts the dialog. */
const requirements = signal({ unique: false, noTraps: false });

/** Returns the warning for a level that is unsolvable or may fail the requirements, or `undefined` if it passes. */
function warningFor(
  { result, problem }: Job<Summary>,
  asks: { unique: boolean; noTraps: boolean },
): LevelWarning | undefined {
  const counts = result?.counts ?? 'uncounted';
  if (result && result.cost < 0) return ['✕', t.packs.faults.noWay];
  if (counts === 'uncounted') {
    const why = result || problem?.code === 'TOO_LARGE' ? t.packs.faults.uncounted : t.packs.faults.unknown;
    return asks.unique || asks.noTraps ? ['?', why] : undefined;
  }
  if (asks.unique && counts.solutions > 1) return ['✕', t.units.solution(counts.solutions)];
  return asks.noTraps && counts.traps > 0 ? ['✕', t.units.trap(counts.traps)] : undefined;
}

export function PackView({ pack, undelete }: { pack: PackDocument; undelete: (() => void) | undefined }) {
  const { editor, answers } = useApp();
  const { library } = editor;
  const content = pack.content.value;
  const ids = content.levels;
  const list: PackOrder = { levels: ids, chapters: content.story.chapters ?? [] };
  const [isAdding, setIsAdding] = useState(ids.length === 0);
  // `lists` is the undo stack of the orders that this tab has made, the latest first. If the pack's order is not the
  // latest, another tab has changed it, and undo is disabled so that it cannot revert that change.
  const [lists, setLists] = useState<PackOrder[]>([]);
  const earlier = JSON.stringify(lists[0]) === JSON.stringify(list) ? lists.slice(1) : [];
  const [asks, levels] = [requirements.value, library.levelsOf(pack)];
  const summaries = useSummaries(levels, 'rate');
  const warnings = summaries.map((summary) => warningFor(summary, asks));
  const columns = levels.map((level, index) => {
    const { cost = -1, moves, difficulty } = summaries[index].result ?? {};
    const figures = cost < 0 ? {} : { moves, difficulty };
    return {
      name: library.nameOf(level, { pack, index }),
      ...figures,
      mark: warnings[index]?.[0],
      open: () => closeAndOpenLevel(editor, level, pack),
    };
  });
  const current = editor.place.value?.pack === pack ? editor.place.value.index : -1;
  const others = library.newestFirst.value.filter(({ id }) => !ids.includes(id.value));
  useEffect(() => {
    if (current > 0) document.querySelector<HTMLElement>('.levels [aria-current=true] .level')?.focus();
  }, []);

  const keep = ({ levels, chapters }: PackOrder) =>
    pack.keep({ ...content, levels, story: { ...content.story, chapters } });
  const setLevels = (changed: readonly string[], chapters = list.chapters) => {
    setLists([{ levels: changed, chapters }, list, ...earlier]);
    keep({ levels: changed, chapters });
  };
  const takeOut = ({ id }: LevelDocument) => {
    const stays = (each: string) => each !== id.value;
    setLevels(ids.filter(stays), chaptersAmong(list.chapters, ids, stays));
  };
  const undo = () => {
    setLists(earlier);
    keep(earlier[0]);
  };
  // No level can be deleted while a pack is shown, so a change of order is always the later action, and is undone
  // first.
  useUndoKey(earlier.length > 0 ? undo : undelete);
  // A deleted level keeps its position among the ids, in case the deletion is undone.
  const reorder = (order: LevelDocument[]) => {
    const [shown, waiting] = [levels, order].map((each) => each.map(({ id }) => id.value));
    setLevels(ids.map((id) => (shown.includes(id) && waiting.shift()) || id));
  };
  const sortBy = (measure: 'difficulty' | 'moves') => {
    const valueFor = (level: LevelDocument) => columns[levels.indexOf(level)][measure] ?? Number.MAX_VALUE;
    reorder(levels.toSorted((a, b) => valueFor(a) - valueFor(b)));
  };
  const play = () => {
    const dropsProposal = answers.proposed.value;
    editor.setMode(true);
    closeAndOpenLevel(editor, levels[0], pack);
    if (dropsProposal) editor.notify(t.repair.dropped);
  };
  const isDisabled = levels.length === 0;
  return (
    <>
      <div class="row">
        <input
          aria-label={t.packs.name}
          maxLength={MAX_NAME_LENGTH}
          value={content.title}
          placeholder={nameOfPack({ label: content.label })}
          onInput={({ currentTarget }) => pack.keep({ ...content, title: currentTarget.value, backupDate: undefined })}
        />
        <Action label={t.packs.delete} class="quiet" onPress={() => library.remove(pack, nameOfPack(content))} />
      </div>
      {!isDisabled && (
        <>
          <Chart columns={columns} current={current} />
          <div class="fields">
            {(['unique', 'noTraps'] as const).map((constraint) => (
              <Checkbox
                key={constraint}
                label={t.packs.asks[constraint]}
                isOn={asks[constraint]}
                onSwitch={(isOn) => {
                  requirements.value = { ...asks, [constraint]: isOn };
                }}
              />
            ))}
          </div>
          <Group label={t.packs.order}>
            {(['difficulty', 'moves'] as const).map((measure) => (
              <Action
                key={measure}
                label={t.packs.sort[measure]}
                isDisabled={summaries.some(isRunning)}
                onPress={() => sortBy(measure)}
              />
            ))}
          </Group>
          <p class="aside">{t.packs.howToOrder}</p>
        </>
      )}
      <PackLevelList
        {...{ pack, levels, summaries, warnings, current }}
        chapters={library.headerOf(pack).chapters}
        onReorder={reorder}
        onTakeOut={takeOut}
      />
      <details open={isAdding} onToggle={(event) => setIsAdding(event.currentTarget.open)}>
        <summary>{t.packs.add}</summary>
        <div class="tabs">
          {others.map((level) => (
            <Action
              key={level.id.value}
              label={`+ ${library.nameOf(level)}`}
              onPress={() => setLevels([...ids, level.id.value])}
            />
          ))}
          {others.length === 0 && <p class="aside">{t.packs.nothingToAdd}</p>}
        </div>
      </details>
      <Actions>
        <Action label={t.packs.undo} face="↶" isDisabled={earlier.length === 0} onPress={undo} />
        <Action
          label={t.story.title}
          isDisabled={isDisabled}
          onPress={() => editor.showDialog({ name: 'story', pack })}
        />
        <Action
          label={t.commands.export}
          isDisabled={isDisabled}
          onPress={() => editor.showDialog({ name: 'export', pack })}
        />
        <Action
          label={t.commands.share}
          isDisabled={isDisabled}
          onPress={() => editor.showDialog({ name: 'share', pack })}
        />
        <Action label={t.packs.play} isDisabled={isDisabled} onPress={play} class="primary" />
      </Actions>
    </>
  );
}
