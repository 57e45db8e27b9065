// This file has the parts that the dialogs share: the modal frame, the row of buttons, and two hooks.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Action } from '#ui/view/parts.js';
import type { Draft } from '../model/draft.js';
import { useApp } from '../panels/controls.js';
import { draftIn, type PackDocument } from '../storage/library.js';
import type { EditorRunner } from '../tasks/tasks.js';
import { labelText, t } from '../text/index.js';

/** Shows a modal dialog, which is open for as long as the component is mounted. */
export function Dialog({
  title,
  class: style,
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}) {
  const { editor } = useApp();
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={box} tabIndex={-1} class={style} aria-labelledby="dialog-title" onCancel={() => editor.showDialog()}>
      <h2 id="dialog-title">{title}</h2>
      {children}
    </dialog>
  );
}

interface ActionsProps {
  /** The label of the button that closes the dialog. */
  closing?: string;
  /** A sentence about the buttons, which stays in view with them. */
  note?: string;
  children?: ComponentChildren;
}

/** Shows a dialog's row of buttons: the one that closes it, and then `children`. */
export function Actions({ closing = t.actions.close, note, children }: ActionsProps) {
  const { editor } = useApp();
  return (
    <div class="actions">
      {note && <p class="aside">{note}</p>}
      <Action label={closing} onPress={() => editor.showDialog()} />
      {children}
    </div>
  );
}

/** Returns a task runner whose worker is shut down when the component unmounts. */
export function useRunner(): EditorRunner {
  const { newRunner } = useApp();
  const runner = useMemo(newRunner, []);
  useLayoutEffect(() => () => runner.close(), [runner]);
  return runner;
}

/** Returns the levels to export or share: those of `pack`, or else the open level with its label as plain text. */
export function useDrafts(pack: PackDocument | undefined): Draft[] {
  const { library, draft, document, place } = useApp().editor;
  if (pack) return library.levelsOf(pack).map(draftIn);
  const { label } = library.labelled(document.value, place.value);
  return [{ ...draft.value, label: label && labelText(label) }];
}
