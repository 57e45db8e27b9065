// This file implements a roving tabindex: Tab stops at just one item of a list, and the arrow keys move to the others.

import { useState } from 'preact/hooks';

/** Page Up and Page Down move by this many items. */
const PAGE_STEP = 10;

/** Returns the index that a navigation key moves to from `index`, or `undefined` for any other key. */
export function indexAfter(key: string, index: number, count: number, runs: 'across' | 'down'): number | undefined {
  const [back, on] = runs === 'across' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
  const step = { [back]: -1, [on]: 1, PageUp: -PAGE_STEP, PageDown: PAGE_STEP, Home: -count, End: count }[key];
  return step && Math.max(0, Math.min(index + step, count - 1));
}

/** Returns a function that gives, for an item's index, the `tabIndex` of its controls and the item's handlers. */
export function useRoving(count: number, runs: 'across' | 'down', first = 0) {
  const [current, setCurrent] = useState(first);
  const controlsOf = (item: Element) => [...item.querySelectorAll<HTMLElement>('button, input')];
  return (index: number) => ({
    tabIndex: index === Math.max(0, Math.min(current, count - 1)) ? 0 : -1,
    item: {
      onFocusIn: () => setCurrent(index),
      onKeyDown(event: KeyboardEvent) {
        const [item, target] = [event.currentTarget as Element, event.target as HTMLElement];
        const next = indexAfter(event.key, index, count, runs);
        const isTyping = target.matches('input') && !event.key.startsWith('Arrow');
        if (next === undefined || event.altKey || isTyping) return;
        event.preventDefault();
        controlsOf(item.parentElement?.children[next] as Element)[controlsOf(item).indexOf(target)].focus();
      },
    },
  });
}
