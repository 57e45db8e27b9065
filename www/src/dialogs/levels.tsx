// My levels: every level in this browser, and the packs that group them.

import { useState } from 'preact/hooks';
import type { Draft } from '../model/draft.js';
import { draftOn } from '../model/ends.js';
import { blank } from '../model/regions.js';
import { Action, useApp } from '../panels/controls.js';
import { newId } from '../storage/library.js';
import { nameOf, nameOfPack, t } from '../text/index.js';
import { Actions, Dialog } from './dialog.js';
import { type Change, PackView } from './pack.js';
import { Row, useSummaries } from './rows.js';

const NEW_SIDE = 8;

function copyOf(draft: Draft): Draft {
  return { ...draft, [draft.title ? 'title' : 'label']: t.levels.copyOf(nameOf(draft)) };
}

function AllLevels({ change }: { change: Change }) {
  const { editor, state } = useApp();
  const { library } = editor;
  const items = library.items();
  const summaries = useSummaries(items, 'brief');
  const create = () => {
    const { rows, cols, cells } = blank(NEW_SIDE, NEW_SIDE);
    const labels = items.map(({ draft }) => draft?.label);
    let count = 1;
    while (labels.includes(t.levels.newName(count))) count++;
    editor.set({ dialog: undefined, game: undefined });
    editor.add({ ...draftOn({ rows, cols, cells }, state.draft.puzzle), label: t.levels.newName(count) });
  };
  return (
    <>
      <ul class="levels">
        {items.map((item, index) => {
          const { id, draft } = item;
          const name = draft ? nameOf(draft) : t.levels.unreadableName;
          return (
            <Row key={id} item={item} summary={summaries[index]}>
              {draft && (
                <Action
                  label={t.levels.duplicate}
                  class="quiet"
                  onPress={() => change(() => library.put(copyOf(draft)))}
                />
              )}
              <Action label={t.levels.delete} class="quiet" onPress={() => change(() => library.remove(id, name))} />
            </Row>
          );
        })}
        {items.length === 0 && <li class="aside">{t.levels.none}</li>}
      </ul>
      <Actions>
        <Action label={t.levels.new} class="primary" onPress={create} />
      </Actions>
    </>
  );
}

export function LevelsDialog() {
  const { editor, state } = useApp();
  const { library } = editor;
  const [hasFailed, setHasFailed] = useState(false);
  const { lastDeleted } = library;
  const pack = library.pack(state.packId ?? '');

  const change: Change = (write) => {
    editor.save();
    try {
      write();
      setHasFailed(false);
    } catch {
      setHasFailed(true);
    }
    editor.sync();
  };
  const createPack = () => {
    const id = newId();
    library.putPack({ id, title: t.packs.newName(library.packs().length + 1), levels: [] });
    editor.set({ packId: id });
  };

  return (
    <Dialog title={t.commands.levels} isWide>
      <fieldset class="tabs" aria-label={t.packs.packs}>
        <Action label={t.levels.all} isChosen={!pack} onPress={() => editor.set({ packId: undefined })} />
        {library.packs().map(({ id, title }) => (
          <Action
            key={id}
            label={nameOfPack({ title })}
            isChosen={id === pack?.id}
            onPress={() => editor.set({ packId: id })}
          />
        ))}
        <Action label={t.packs.new} class="quiet" onPress={() => change(createPack)} />
      </fieldset>
      {hasFailed && (
        <p class="error" role="alert">
          {t.levels.notStored}
        </p>
      )}
      {lastDeleted !== undefined && (
        <div class="row undelete">
          <p role="alert">{t.levels.deleted(lastDeleted)}</p>
          <Action label={t.commands.undo} onPress={() => change(() => library.undelete())} />
        </div>
      )}
      {pack ? <PackView key={pack.id} pack={pack} change={change} /> : <AllLevels change={change} />}
    </Dialog>
  );
}
