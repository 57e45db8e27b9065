// This file has the "My levels" dialog, which lists every level that is saved in this browser, with a tab for each
// pack.

import { useLayoutEffect, useState } from 'preact/hooks';
import { newGameId } from '#ui/player/progress.js';
import { Action } from '#ui/view/parts.js';
import { perform } from '../input/commands.js';
import { blankWalls } from '../model/clips.js';
import type { Draft, Label } from '../model/draft.js';
import { draftFromWalls } from '../model/ends.js';
import { bringIntoView, useApp } from '../panels/controls.js';
import { askToPersist } from '../panels/persistence.js';
import { UnsavedWarning } from '../panels/unsaved.js';
import type { LevelDocument, PackDocument } from '../storage/library.js';
import { labelOf, labelText, named, nameOfPack, t } from '../text/index.js';
import { Actions, Dialog } from './dialog.js';
import { PackView } from './pack.js';
import { LevelButton, useSummaries } from './rows.js';
import { useUndoKey } from './undo-key.js';

/** A new, empty level has this many rows and columns. */
const NEW_SIDE = 8;

function copyOf(draft: Draft): Draft {
  const name = named('copy', labelOf(draft));
  return { ...draft, ...(draft.title?.trim() ? { title: labelText(name) } : { label: name }), backupDate: undefined };
}

/** Returns the first label of the form "Level 1" or "Pack 1" whose text is not in `taken`. */
function freeName(shape: 'level' | 'pack', taken: string[]): Label {
  let number = 1;
  while (taken.includes(labelText(named(shape, String(number))))) number++;
  return named(shape, String(number));
}

interface AllLevelsProps {
  /** The level that has just been duplicated or brought back. It is scrolled into view. */
  arrival: unknown;
  onArrive(level: LevelDocument): void;
  /** A callback that undoes the last deletion, or `undefined` if there is none. */
  undelete: (() => void) | undefined;
}

function AllLevels({ arrival, onArrive, undelete }: AllLevelsProps) {
  const app = useApp();
  const { editor } = app;
  const { library } = editor;
  const [levels, unreadable] = [library.newestFirst.value, library.unreadable.items.value];
  const summaries = useSummaries(levels, 'summarise');
  useUndoKey(undelete);
  const duplicate = (level: LevelDocument) => {
    const copy = library.newLevel(copyOf(library.labelled(level)));
    copy.keep();
    onArrive(copy);
  };
  const backUp = () => {
    perform(app, 'backUp');
    askToPersist();
  };
  const create = () => {
    const label = freeName(
      'level',
      levels.map((level) => library.nameOf(level)),
    );
    editor.showDialog();
    editor.setMode(false);
    editor.add({ ...draftFromWalls(blankWalls(NEW_SIDE, NEW_SIDE), editor.draft.value.puzzle), label });
  };
  const deleting = (...what: Parameters<typeof library.remove>) => (
    <Action label={t.levels.delete} class="quiet" onPress={() => library.remove(...what)} />
  );
  return (
    <>
      <ul class="levels">
        {levels.map((level, index) => (
          <li
            key={level.id.value}
            {...(level === arrival && { ref: bringIntoView, class: 'arrival' })}
            aria-current={level === editor.document.value}
          >
            <LevelButton level={level} summary={summaries[index]} />
            <div class="row">
              <Action label={t.levels.duplicate} class="quiet" onPress={() => duplicate(level)} />
              {deleting(level, library.nameOf(level))}
            </div>
          </li>
        ))}
        {unreadable.map((item) => (
          <li key={item.id.value}>
            <span class="level aside">{t.levels.unreadable}</span>
            <div class="row">{deleting(item, t.levels.unreadableName)}</div>
          </li>
        ))}
        {levels.length + unreadable.length === 0 && <li class="aside">{t.levels.none}</li>}
      </ul>
      <Actions note={t.backup.note}>
        <Action label={t.commands.backUp} onPress={backUp} />
        <Action label={t.backup.restore} onPress={() => editor.showDialog({ name: 'open' })} />
        <Action label={t.levels.new} class="primary" onPress={create} />
      </Actions>
    </>
  );
}

export function LevelsDialog({ pack: chosen, note }: { pack?: PackDocument; note?: string }) {
  const { editor } = useApp();
  const { library } = editor;
  const [packs, deleted] = [library.packs.items.value, library.lastDeleted.value];
  const pack = packs.find((each) => each === chosen);
  const [arrival, setArrival] = useState<unknown>();
  const undelete =
    deleted &&
    (() => {
      deleted.item.keep();
      setArrival(deleted.item);
    });
  useLayoutEffect(() => library.sync(), [library]);
  const createPack = () => {
    const taken = packs.map(({ content }) => nameOfPack(content.value));
    const made = library.newPack({ id: newGameId(), label: freeName('pack', taken) }, []);
    made.keep();
    editor.showDialog({ name: 'levels', pack: made });
  };

  return (
    <Dialog title={t.commands.levels} class="wide">
      <fieldset class="tabs" aria-label={t.packs.packs}>
        <Action label={t.levels.all} isPressed={!pack} onPress={() => editor.showDialog({ name: 'levels' })} />
        {packs.map((each) => (
          <Action
            key={each.id.value}
            label={nameOfPack(each.content.value)}
            isPressed={each === pack}
            onPress={() => editor.showDialog({ name: 'levels', pack: each })}
          />
        ))}
        <Action label={t.packs.new} class="quiet" onPress={createPack} />
      </fieldset>
      <UnsavedWarning />
      {note && <p role="alert">{note}</p>}
      {deleted && undelete && (
        <div class="row undelete">
          <p role="alert">{t.levels.deleted(deleted.name)}</p>
          <Action label={t.commands.undo} onPress={undelete} />
        </div>
      )}
      {pack ? (
        <PackView key={packs.indexOf(pack)} {...{ pack, undelete }} />
      ) : (
        <AllLevels {...{ arrival, undelete }} onArrive={setArrival} />
      )}
    </Dialog>
  );
}
