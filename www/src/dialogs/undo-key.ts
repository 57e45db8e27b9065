// This file lets a dialog handle the Undo shortcut itself.

import { useLayoutEffect } from 'preact/hooks';
import { keyNamesOf } from '#ui/input/keys.js';
import { COMMANDS } from '../input/commands.js';

/** Makes the Undo shortcut call `undo` while the dialog is open. In a text field, it still undoes the typing. */
export function useUndoKey(undo: (() => void) | undefined): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const isInField = (event.target as Element).matches('input:not([type=checkbox], .place)');
      if (!undo || isInField || !keyNamesOf(event).some((key) => COMMANDS.undo.keys?.includes(key))) return;
      event.preventDefault();
      undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo]);
}
