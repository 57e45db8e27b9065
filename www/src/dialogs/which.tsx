// This file has what the Export and Share dialogs have in common: the question of whether the level or its pack is
// meant, and the warnings about what will be sent.

import { Action } from '#ui/view/parts.js';
import { useApp } from '../panels/controls.js';
import type { PackDocument } from '../storage/library.js';
import { t } from '../text/index.js';
import { Actions, Dialog } from './dialog.js';
import { useSummaries } from './rows.js';

export function WhichDialog({ next, pack }: { next: 'export' | 'share'; pack: PackDocument }) {
  const { editor } = useApp();
  return (
    <Dialog title={t.commands[next]}>
      <p>{t.which.question}</p>
      <Actions>
        <Action label={t.which.level} onPress={() => editor.showDialog({ name: next })} />
        <Action label={t.which.pack} class="primary" onPress={() => editor.showDialog({ name: next, pack })} />
      </Actions>
    </Dialog>
  );
}

/**
 * Warns that a proposed repair is not included, and names the levels that are unsolvable. Without a pack, it checks
 * only the open level.
 */
export function Warnings({ pack }: { pack: PackDocument | undefined }) {
  const { editor, answers } = useApp();
  const { library, document } = editor;
  const levels = pack ? library.levelsOf(pack) : [document.value];
  const summaries = useSummaries(levels, 'summarise');
  const names = levels.flatMap((level, index) =>
    (summaries[index].result?.cost ?? 0) < 0 ? library.nameOf(level, pack && { pack, index }) : [],
  );
  const sentences = [
    answers.proposed.value && levels.includes(document.value) && t.repair.leftOut,
    names.length > 0 && (pack ? t.which.noWayIn(t.list(names)) : t.which.noWay),
  ];
  return (
    <p class="error" aria-live="polite">
      {sentences.filter(Boolean).join(' ') || undefined}
    </p>
  );
}
