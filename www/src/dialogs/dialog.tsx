import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Draft } from '../model/draft.js';
import { Action, useApp } from '../panels/controls.js';
import type { Runner } from '../tasks/runner.js';
import { t } from '../text/index.js';

/** Open for as long as it is on the page. */
export function Dialog({ title, isWide, children }: { title: string; isWide?: boolean; children: ComponentChildren }) {
  const { editor } = useApp();
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current as HTMLDialogElement;
    dialog.showModal();
    // When the control that had the focus goes away, the dialog takes it.
    const guard = new MutationObserver(() => document.activeElement === document.body && dialog.focus());
    guard.observe(dialog, { childList: true, subtree: true });
    return () => {
      guard.disconnect();
      dialog.close();
    };
  }, []);
  const close = () => editor.set({ dialog: undefined });
  return (
    <dialog ref={box} tabIndex={-1} class={isWide ? 'wide' : undefined} aria-labelledby="dialog-title" onCancel={close}>
      <h2 id="dialog-title">{title}</h2>
      {children}
    </dialog>
  );
}

export function Actions({ closing = t.actions.close, children }: { closing?: string; children?: ComponentChildren }) {
  const { editor } = useApp();
  return (
    <div class="actions">
      <Action label={closing} onPress={() => editor.set({ dialog: undefined })} />
      {children}
    </div>
  );
}

/** A worker that lasts as long as the dialog. */
export function useRunner(): Runner {
  const { newRunner } = useApp();
  const runner = useMemo(newRunner, []);
  useLayoutEffect(() => () => runner.close(), [runner]);
  return runner;
}

/** The pack that the dialog is about, if it is not about the open level. */
export function usePack(): { title: string; drafts: Draft[] } | undefined {
  const { editor, state } = useApp();
  const pack = editor.library.pack(state.packId ?? '');
  return pack && { title: pack.title, drafts: editor.library.itemsOf(pack).flatMap(({ draft }) => draft ?? []) };
}
