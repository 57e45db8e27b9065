import { isEnabled, perform } from '../input/commands.js';
import { nameOfPack, t } from '../text/index.js';
import { Action, Command, useApp } from './controls.js';

/** The place in a pack that is being played through. */
export function TourBar() {
  const { app, editor, state } = useApp();
  const { tour, game } = state;
  if (!tour) return null;
  const title = nameOfPack(tour);
  return (
    <section class="tour">
      <div class="row">
        <Command name="previousLevel" />
        <p>
          <strong>{title}</strong> {t.packs.place(tour.index + 1, tour.drafts.length)}
        </p>
        <Action
          label={t.packs.skip}
          face="›"
          isOff={!isEnabled(app, 'nextLevel')}
          onPress={() => perform(app, 'nextLevel')}
        />
      </div>
      {!game && !tour.ids && <Action label={t.packs.keep} onPress={() => editor.addPack(title, tour.drafts)} />}
    </section>
  );
}
