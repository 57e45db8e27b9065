// Two patterns on top of the signals library.

import { computed, type Signal, signal } from '@preact/signals';

/** State that can be written, and that `derive` starts afresh whenever its source changes. */
export function linked<Source, Value>(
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

/** Calls `react` now, and whenever `pick` gives another value. A list is another whenever one of its signals changes. */
export const watch = <Value>(pick: () => Value, react: (value: Value) => void) => computed(pick).subscribe(react);
