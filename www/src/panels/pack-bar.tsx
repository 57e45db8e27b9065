import { isEnabled, perform } from '../input/commands.js';
import { nameOfPack, t } from '../text/index.js';
import { Action, Command, useApp } from './controls.js';

/** The place in a pack that is being played through. */
export function PackBar() {
  const app = useApp();
  const { library, place } = app.editor;
  if (!place.value) return null;
  const { pack, levels, index } = place.value;
  return (
    <section class="pack-bar">
      <div class="row">
        <Command name="previousLevel" />
        <p>
          <strong>{nameOfPack(pack.content.value)}</strong> {t.packs.place(index + 1, levels.length)}
        </p>
        <Action
          label={t.packs.skip}
          face="›"
          isOff={!isEnabled(app, 'nextLevel')}
          onPress={() => perform(app, 'nextLevel')}
        />
      </div>
      {pack.saving.value === 'untouched' && <Action label={t.packs.keep} onPress={() => library.keepPack(pack)} />}
    </section>
  );
}
