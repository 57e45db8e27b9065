// This file lets the user move a row of a list by typing its new position.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isEnter } from '../input/keyboard.js';

/**
 * Returns `fieldFor`, which gives the props of a row's position field, and `mistyped`, the row whose typed text was not
 * a number, if any.
 */
export function useTypedPlaces<Row>(rows: Row[], move: (from: number, to: number) => void) {
  const [typed, setTyped] = useState<{ row: Row; text: string; field: EventTarget }>();
  const [mistyped, setMistyped] = useState<Row>();
  const isClicking = useRef(false);

  const apply = () => {
    if (!typed) return;
    // An input method may produce full-width digits, which NFKC turns into ASCII.
    const [from, text] = [rows.indexOf(typed.row), typed.text.normalize('NFKC').trim()];
    setTyped(undefined);
    const isNumber = /^\d+$/.test(text);
    const to = Math.max(1, Math.min(Number(text), rows.length)) - 1;
    if (!isNumber && text) setMistyped(typed.row);
    if (isNumber && from >= 0 && to !== from) move(from, to);
  };
  // A field loses the focus as soon as the mouse goes down elsewhere. Moving the rows at that moment would take away
  // what is being clicked, so the move waits for the click.
  useLayoutEffect(() => {
    isClicking.current &&= Boolean(typed);
    if (!typed) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onPress = ({ target, button }: MouseEvent) => {
      isClicking.current = target !== typed.field && button === 0;
    };
    addEventListener('mousedown', onPress, options);
    addEventListener('click', () => isClicking.current && apply(), options);
    return () => listening.abort();
  });

  const fieldFor = (row: Row, index: number) => ({
    value: typed?.row === row ? typed.text : index + 1,
    'aria-invalid': mistyped === row,
    onInput({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
      setTyped({ row, text: field.value, field });
      setMistyped(undefined);
    },
    onBlur: () => isClicking.current || apply(),
    onKeyDown(event: KeyboardEvent) {
      if (isEnter(event)) apply();
      if (event.key !== 'Escape' || !typed) return;
      event.preventDefault();
      setTyped(undefined);
    },
  });
  return { fieldFor, mistyped };
}
