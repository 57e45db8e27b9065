import { isEnabled, perform } from '../input/commands.js';
import { nameOfPack, t } from '../text/index.js';
import { Action, Command, useApp } from './controls.js';

/** The place in a pack that is being played through. */
export function PackBar() {
  const { app, editor, state } = useApp();
  const { openPack, game } = state;
  if (!openPack) return null;
  const title = nameOfPack(openPack);
  return (
    <section class="pack-bar">
      <div class="row">
        <Command name="previousLevel" />
        <p>
          <strong>{title}</strong> {t.packs.place(openPack.index + 1, openPack.drafts.length)}
        </p>
        <Action
          label={t.packs.skip}
          face="›"
          isOff={!isEnabled(app, 'nextLevel')}
          onPress={() => perform(app, 'nextLevel')}
        />
      </div>
      {!game && !openPack.ids && <Action label={t.packs.keep} onPress={() => editor.addPack(title, openPack.drafts)} />}
    </section>
  );
}
