// This file loads the player and the dialogs lazily. They are a large part of the page's code, and neither is needed to
// show and solve the first level. They are fetched once that is solved, or as soon as they are shown.

import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { Actions, Dialog } from '../dialogs/dialog.js';
import { t } from '../text/index.js';

/**
 * Creates a component whose code is fetched by `load`. Until it arrives, `standIn` renders a sentence that says that it
 * is loading or has failed.
 */
function lazyComponent<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  standIn: (sentence: string) => ComponentChildren,
) {
  const loaded = signal<FunctionComponent<Props> | 'failed'>();
  const preload = async () => {
    loaded.value = await load().catch(() => 'failed' as const);
  };
  function Lazy(props: Props) {
    useEffect(() => void preload(), []);
    const Part = loaded.value;
    return typeof Part === 'function' ? <Part {...props} /> : standIn(Part ? t.start.partNotFetched : t.start.loading);
  }
  return Object.assign(Lazy, { preload });
}

export const Play = lazyComponent(
  async () => (await import('./play.js')).Play,
  (sentence) => (
    <p class="late" aria-live="polite">
      {sentence}
    </p>
  ),
);

export const ChosenDialog = lazyComponent(
  async () => (await import('../dialogs/chosen.js')).ChosenDialog,
  (sentence) => (
    <Dialog title={sentence}>
      <Actions />
    </Dialog>
  ),
);
