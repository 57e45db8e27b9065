// This file has the list of a pack's levels. A row can be moved by dragging it, by typing its position, or with Alt and
// an arrow key.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Chapter } from 'slidemaze/slim';
import { Action } from '#ui/view/parts.js';
import type { Job } from '#ui/work/job.js';
import { FieldError } from '../panels/form.js';
import type { LevelDocument, PackDocument } from '../storage/library.js';
import type { Summary } from '../tasks/analyse.js';
import { t } from '../text/index.js';
import { useDragging } from './dragging.js';
import { useTypedPlaces } from './places.js';
import { indexAfter, useRoving } from './roving.js';
import { LevelButton, type LevelWarning } from './rows.js';

interface PackLevelListProps {
  pack: PackDocument;
  levels: LevelDocument[];
  summaries: Job<Summary>[];
  warnings: (LevelWarning | undefined)[];
  current: number;
  chapters: Chapter[] | undefined;
  onReorder(levels: LevelDocument[]): void;
  onTakeOut(level: LevelDocument): void;
}

export function PackLevelList({
  pack,
  levels,
  summaries,
  warnings,
  current,
  chapters,
  onReorder,
  onTakeOut,
}: PackLevelListProps) {
  const focused = useRef<HTMLElement | null>(null);
  const move = (from: number, to: number) => {
    if (to !== from) onReorder(levels.toSpliced(from, 1).toSpliced(to, 0, levels[from]));
  };
  /** Moves a row, and notes the focused element so that it can be refocused. Moving it in the DOM drops the focus. */
  const moveKeepingFocus = (from: number, to: number) => {
    focused.current = document.activeElement as HTMLElement;
    move(from, to);
  };
  const { list, gripFor, classOf } = useDragging(move);
  const { fieldFor, mistyped } = useTypedPlaces(levels, moveKeepingFocus);
  const takeOut = (index: number) => {
    const rows = (list.current as Element).children;
    focused.current = (rows[index + 1] ?? rows[index - 1])?.querySelector('.level') ?? null;
    onTakeOut(levels[index]);
  };
  const roving = useRoving(levels.length, 'down', current);
  useLayoutEffect(() => {
    focused.current?.blur();
    focused.current?.focus();
    focused.current = null;
  }, [pack.content.value.levels]);

  return (
    <ol class="levels" ref={list}>
      {levels.map((level, index) => {
        const { tabIndex, item } = roving(index);
        const onKeyDown = (event: KeyboardEvent) => {
          const to = event.altKey ? indexAfter(event.key, index, levels.length, 'down') : undefined;
          if (to === undefined) return item.onKeyDown(event);
          event.preventDefault();
          if (to !== index) moveKeepingFocus(index, to);
        };
        return (
          <li
            key={level.id.value}
            class={classOf(index)}
            aria-current={index === current}
            data-chapter={chapters?.find(({ from }) => from === index)?.title}
            {...item}
            onKeyDown={onKeyDown}
          >
            <span class="grip" aria-hidden="true" title={t.packs.drag} {...gripFor(index)} />
            <input
              class="place"
              aria-label={t.packs.placeOf}
              inputMode="numeric"
              autocomplete="off"
              tabIndex={tabIndex}
              onFocus={({ currentTarget }) => currentTarget.select()}
              {...fieldFor(level, index)}
            />
            <LevelButton
              {...{ level, tabIndex }}
              place={{ pack, index }}
              summary={summaries[index]}
              warning={warnings[index]}
            />
            <Action label={t.packs.takeOut} face="×" class="quiet" tabIndex={tabIndex} onPress={() => takeOut(index)} />
            {level === mistyped && <FieldError>{t.fields.wholeNumber(1, levels.length)}</FieldError>}
          </li>
        );
      })}
    </ol>
  );
}
