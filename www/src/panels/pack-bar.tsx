// This file has the bar at the top of the side panel for moving through the open pack.

import { Action } from '#ui/view/parts.js';
import { nameOfPack, t } from '../text/index.js';
import { CommandButton, useApp } from './controls.js';

/** Shows the open level's position in its pack, with buttons for the previous and the next level. */
export function PackBar() {
  const { editor } = useApp();
  const { library, place } = editor;
  if (!place.value) return null;
  const { pack, levels, index } = place.value;
  return (
    <section class="pack-bar">
      <div class="row">
        <CommandButton name="previousLevel" />
        <p>
          <strong>{nameOfPack(pack.content.value)}</strong> {t.packs.place(index + 1, levels.length)}
        </p>
        <CommandButton name="nextLevel" />
      </div>
      {pack.saving.value === 'untouched' ? (
        <Action label={t.packs.keep} onPress={() => library.keepPack(pack)} />
      ) : (
        <div class="fields">
          <Action label={t.packs.back} onPress={() => editor.showDialog({ name: 'levels', pack })} />
          <Action label={t.story.title} onPress={() => editor.showDialog({ name: 'story', pack })} />
        </div>
      )}
    </section>
  );
}
