// This file offers to make the site's storage persistent, since a browser may otherwise clear it after a time without
// visits. Firefox prompts the user about that request, so the page makes it only on a click, after explaining why.

import { signal } from '@preact/signals';
import { setting } from '#ui/model/setting.js';
import { Action } from '#ui/view/parts.js';
import { t } from '../text/index.js';
import { useApp } from './controls.js';

/** The offer appears once there are this many levels, or once the open one has had this many edits. */
const WORTH_KEEPING = { levels: 3, edits: 30 };

const offerAnswered = setting('slidemaze.persistence');
const mayOffer = signal(false);
// `navigator.storage` exists only in a secure context.
navigator.storage?.persisted().then((isPersisted) => {
  mayOffer.value = !isPersisted && !offerAnswered.read();
});

function endOffer(): void {
  mayOffer.value = false;
  offerAnswered.write('answered');
}

/** Asks the browser to keep the site's storage, and resolves to whether it agreed. */
export async function askToPersist(): Promise<boolean> {
  endOffer();
  return Boolean(await navigator.storage?.persist());
}

export function PersistenceOffer() {
  const { editor } = useApp();
  const [levels, edits] = [editor.library.levels.items.value.length, editor.history.value.past?.length ?? 0];
  const isWorthKeeping = levels >= WORTH_KEEPING.levels || edits >= WORTH_KEEPING.edits;
  if (!mayOffer.value || !isWorthKeeping) return null;
  const ask = async () => editor.notify(t.persistence[(await askToPersist()) ? 'granted' : 'denied']);
  return (
    <section class="persistence">
      <p>{t.persistence.why}</p>
      <Action label={t.persistence.ask} onPress={ask} />
      <Action label={t.persistence.decline} class="quiet" onPress={endOffer} />
    </section>
  );
}
