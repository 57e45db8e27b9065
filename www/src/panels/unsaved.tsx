// This file has the warning about work that could not be saved, because storage is full or a level is too large.

import { Action } from '#ui/view/parts.js';
import { perform } from '../input/commands.js';
import { canBeWritten } from '../storage/entry.js';
import { draftIn } from '../storage/library.js';
import { t } from '../text/index.js';
import { useApp } from './controls.js';

/** Shows the warning for as long as closing the tab would lose something. It cannot be dismissed. */
export function UnsavedWarning() {
  const app = useApp();
  const { editor } = app;
  const failed = editor.library.unsaved.filter(({ saving }) => saving.value === 'failed');
  if (failed.length === 0) return null;
  const large = editor.library.newestFirst.value.filter((level) => !canBeWritten(draftIn(level)));
  const exportLarge = () => {
    editor.open(large[0]);
    editor.showDialog({ name: 'export' });
  };
  const isFull = failed.length > large.length;
  return (
    <div class="unsaved">
      <p role="alert">
        {isFull && t.unsaved.full} {large[0] && t.unsaved.large(editor.library.nameOf(large[0]))}
      </p>
      {isFull && <Action label={t.export.download} onPress={() => perform(app, 'backUp')} />}
      {large[0] && <Action label={t.unsaved.export} onPress={exportLarge} />}
    </div>
  );
}
