// This file adds two helpers to `@preact/signals`.

import { computed, type Signal, signal } from '@preact/signals';

/**
 * Creates a writable signal that is reset whenever `source` changes. `derive` computes the new value, from the new
 * source and from the previous source and value.
 */
export function linkedSignal<Source, Value>(
  source: () => Source,
  derive: (source: Source, last?: { source: Source; value: Value }) => Value,
): { value: Value } {
  let last: { source: Source; state: Signal<Value> } | undefined;
  const current = computed(() => {
    const now = source();
    last = { source: now, state: signal(derive(now, last && { source: last.source, value: last.state.peek() })) };
    return last.state;
  });
  return {
    get value() {
      return current.value.value;
    },
    set value(value) {
      current.peek().value = value;
    },
  };
}

/**
 * Calls `react` now, and again whenever `pick` returns a different value. To watch several signals, return their values
 * in an array: each new array counts as different.
 */
export const watch = <Value>(pick: () => Value, react: (value: Value) => void) => computed(pick).subscribe(react);
