// This file lets the user drag a row of a list to another position. It uses pointer events, because the browser's own
// drag and drop does not work with touch everywhere.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The list scrolls when the pointer is within this distance of the dialog's top or of its buttons. */
const EDGE_PIXELS = 48;
/** Each frame scrolls by this fraction of how far the pointer has gone into that zone. */
const SCROLL_SPEED = 0.35;

/**
 * Makes a list's rows draggable, and calls `drop` with a row's old and new index. Returns a ref for the list, and
 * functions that give each row's grip its handlers and each row its class.
 */
export function useDragging(drop: (from: number, to: number) => void) {
  const list = useRef<HTMLOListElement>(null);
  const pointerY = useRef(0);
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const placeUnderPointer = () => {
    const rows = [...(list.current as Element).children];
    return Math.max(
      0,
      rows.findLastIndex((row) => row.getBoundingClientRect().top <= pointerY.current),
    );
  };

  const from = drag?.from;
  useLayoutEffect(() => {
    if (from === undefined) return undefined;
    const dialog = list.current?.closest('dialog') as HTMLElement;
    const [{ top }, { top: bottom }] = [dialog, dialog.querySelector('.actions') as Element].map((box) =>
      box.getBoundingClientRect(),
    );
    let frame = requestAnimationFrame(function follow() {
      const y = pointerY.current;
      dialog.scrollTop += SCROLL_SPEED * (Math.min(0, y - top - EDGE_PIXELS) + Math.max(0, y - bottom + EDGE_PIXELS));
      const to = placeUnderPointer();
      setDrag((last) => (!last || last.to === to ? last : { from, to }));
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [from]);

  const gripFor = (index: number) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pointerY.current = event.clientY;
      setDrag({ from: index, to: index });
    },
    onPointerMove({ clientY }: PointerEvent) {
      pointerY.current = clientY;
    },
    onPointerUp: () => drag && drop(index, placeUnderPointer()),
    onLostPointerCapture: () => setDrag(undefined),
  });
  /** Returns a row's CSS class. The rows do not move until the drop, and a line shows where that will be. */
  const classOf = (index: number) => {
    if (index === drag?.from) return 'dragged';
    return index === drag?.to ? (drag.to < drag.from ? 'drop-above' : 'drop-below') : undefined;
  };
  return { list, gripFor, classOf };
}
