// This file has the field for a level's message, which the side panel and the Story dialog share.

import { t } from '../text/index.js';
import { useApp } from './controls.js';

/** Shows the field that edits the open level's message. */
export function MessageField() {
  const { editor } = useApp();
  return (
    <label>
      <span>{t.story.messageNote}</span>
      <textarea
        class="prose"
        rows={3}
        value={editor.draft.value.message ?? ''}
        onInput={({ currentTarget }) => editor.type('message', currentTarget.value)}
      />
    </label>
  );
}
