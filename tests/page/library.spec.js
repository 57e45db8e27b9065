// This property test runs random actions in two editors that share one storage, as two tabs do. It needs no browser.

import assert from 'node:assert/strict';
import { test } from '@playwright/test';
import fc from 'fast-check';
import { parseLevel } from 'slidemaze/slim';
import { draftOf, faultOf } from '../../www/src/model/draft.ts';
import { Editor } from '../../www/src/model/editor.ts';
import { addTiles, setLocks, setWalls } from '../../www/src/model/painting.ts';
import { writeBackup } from '../../www/src/storage/backup.ts';
import { writeStoredLevel } from '../../www/src/storage/entry.ts';
import { draftIn, Library } from '../../www/src/storage/library.ts';
import { importSources } from '../../www/src/tasks/importer.ts';
import { read } from '../../www/src/tasks/read.ts';
import { mapOf } from './map.js';
import { checkAsync, newStorage, upTo } from './model.js';

const OPEN = 'S....\n.....\n.....\n....G';
const level = (title) => ({ ...parseLevel(OPEN), title });
const PIT_UNDER_START = mapOf(['start', 0], ['pit', 0], ['goal', 3]);
const BAD = ['S.\n...G', '', '{"slidemaze":"backup","version":1,"lev', PIT_UNDER_START];

const newEditor = (storage) => new Editor(new Library(() => storage), draftOf(level()));
const textOf = (draft) => writeStoredLevel({ draft, savedAt: 0 });
const levelsIn = (library) => new Map(library.levels.items.value.map((item) => [item.id.value, textOf(draftIn(item))]));
const packsIn = (library) =>
  library.packs.items.value.map((pack) => [
    pack.content.value.title,
    ...library.levelsOf(pack).map(draftIn).map(textOf),
  ]);

/** Opens a text as if it were pasted, but runs the worker's task in this thread. */
function open(editor, text) {
  return new Promise((done) => {
    const run = (_, order, listener) => done(read(order).then((result) => listener({ result })));
    importSources({ editor, newRunner: () => ({ run, close() {} }) }, { sources: [text] });
  });
}

test('no level that was shown as saved is lost, or changed by an action on another', async () => {
  const edits = ['paint', 'paint', 'pit', 'lock', 'rename', 'undo', 'undo', 'redo'];
  const others = ['open', 'openBad', 'openPack', 'example', 'resume', 'reload', 'hear', 'fill', 'backUp', 'restore'];
  const action = fc.record({ tab: upTo(1), kind: fc.constantFrom(...edits, ...others), number: upTo(19) });

  await checkAsync(fc.array(action, { maxLength: 40, size: 'max' }), async (actions) => {
    let isFull = false;
    const storage = newStorage(() => isFull);
    const tabs = [newEditor(storage), newEditor(storage)];
    let backup = writeBackup(tabs[0].library);
    for (const { tab, kind, number } of actions) {
      const editor = tabs[tab];
      const [document, shown] = [editor.document.value, editor.draft.value];
      const [before, id] = [levelsIn(new Library(() => storage)), document.id.value];
      const unsaved = editor.library.levels.items.value.filter((item) => item.isUnsaved);
      const waiting = new Map(unsaved.map((item) => [item.id.value, textOf(draftIn(item))]));
      const cell = [number % 4, number % 5];
      const acts = {
        paint: () => editor.edit(setWalls(shown, [cell], !shown.cells[cell[0] * 5 + cell[1]])),
        pit: () => editor.edit(addTiles(shown, [{ kind: 'pit', at: cell }])),
        lock: () => editor.edit(setLocks(shown, [cell], true)),
        rename: () => editor.type('title', `name ${number}`),
        undo: () => editor.undo(),
        redo: () => editor.redo(),
        open: () => open(editor, JSON.stringify(level(`file ${number}`))),
        async openBad() {
          editor.dialog.value = undefined;
          await open(editor, BAD[number % BAD.length]);
          assert.ok(editor.dialog.value.questions[0].problem.reason);
          assert.equal(editor.draft.value, shown);
        },
        openPack: () => open(editor, JSON.stringify({ title: `pack ${number}`, levels: [level('a'), level('b')] })),
        example: () => editor.visit(draftOf(level())),
        resume: () => editor.open(editor.library.newestFirst.value.at(number % 3) ?? document),
        reload() {
          tabs[tab] = newEditor(storage);
          tabs[tab].open(tabs[tab].library.levels.find(id) ?? tabs[tab].document.value);
        },
        // Syncing is a separate action, because the storage event may arrive late, even after this tab's next edit.
        hear: () => editor.library.sync(),
        fill() {
          isFull = !isFull;
        },
        async backUp() {
          backup = writeBackup(editor.library);
          const elsewhere = newEditor(newStorage());
          for (const _ of ['first', 'again']) {
            await open(elsewhere, backup);
            assert.deepEqual(
              [...levelsIn(elsewhere.library).values()].sort(),
              [...levelsIn(editor.library).values()].sort(),
            );
            assert.deepEqual(packsIn(elsewhere.library).sort(), packsIn(editor.library).sort());
          }
        },
        restore: () => open(editor, backup),
      };
      await acts[kind]();

      // A stored level may change only through an edit of that level: either this one, or an earlier one that was
      // waiting for free space. The edit must be based on the version that the tab showed.
      const after = levelsIn(new Library(() => storage));
      for (const [storedId, text] of before) {
        if (after.get(storedId) === text || after.get(storedId) === (waiting.get(storedId) ?? null)) continue;
        assert.ok(after.has(storedId) && edits.includes(kind));
        assert.equal(storedId, id);
        if (!waiting.has(id)) assert.equal(textOf(shown), text);
      }
      if (edits.includes(kind)) assert.equal(editor.document.value, document);
      if (kind !== 'reload') for (const item of unsaved) assert.ok(editor.library.levels.items.value.includes(item));
      const { saving, id: now } = tabs[tab].document.value;
      const draft = tabs[tab].draft.value;
      assert.equal(faultOf(draft), undefined);
      if (draft !== shown && saving.value === 'saved' && kind !== 'resume')
        assert.equal(after.get(now.value), textOf(draft));
      if (draft !== shown && edits.includes(kind)) assert.equal(saving.value, isFull ? 'failed' : 'saved');
    }
  });
});
