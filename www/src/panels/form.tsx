// This file has the components for forms. The browser validates the fields, but the errors are shown by the page,
// beside each field and in the page's language.

import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../text/index.js';
import { bringIntoView } from './controls.js';

/** This is the most that a field for moves accepts. It is meant to be more than any generated level has. */
export const MAX_MOVES = 99_999;
/** The name fields of a level and a pack accept this many characters, since names must fit in lists and tabs. */
export const MAX_NAME_LENGTH = 100;

/** Returns the minimum for the "to" field of a range: the value of its "from" field, or 0 if that is invalid. */
export function leastAfter(from: string | undefined, max = MAX_MOVES): number {
  const least = Number(from ?? 0);
  return Number.isInteger(least) && least >= 0 && least <= max ? least : 0;
}

/** Focuses a field, after expanding its section if that is collapsed, and scrolls to it. */
function reveal(field: HTMLElement): void {
  const fold = field.closest('details');
  if (fold) fold.open = true;
  field.focus();
  bringIntoView(field.closest('label'));
}

interface FormProps {
  /** Receives the form's fields. It is called only if all of them are valid. */
  onSubmit(fields: FormData): void;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (form.checkValidity()) onSubmit(new FormData(form));
    else reveal(form.querySelector('input:invalid') as HTMLElement);
  };
  return <form noValidate onSubmit={submit} {...rest} />;
}

export function FieldError({ id, children }: { id?: string; children: string }) {
  return (
    <small ref={bringIntoView} id={id} class="error" role="alert">
      {children}
    </small>
  );
}

interface NumberProps {
  label: string;
  value: string | undefined;
  onType(value: string): void;
  min?: number;
  max: number;
  /** The text that says what an empty field means. A field without one is required. */
  placeholder?: string;
  /** An error to show even though the value is in range, such as the generator's failure to meet it. */
  problem?: string | undefined;
}

export function NumberField({ label, value = '', onType, min = 0, max, placeholder, problem }: NumberProps) {
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  const [isWrong, setIsWrong] = useState(false);
  // A number that is too small may be only half typed, so that error waits until the form is submitted.
  const check = () => {
    const { validity, valueAsNumber } = input.current as HTMLInputElement;
    if (validity.valid) setIsWrong(false);
    else if (validity.rangeOverflow || validity.stepMismatch || valueAsNumber < 0) setIsWrong(true);
  };
  useLayoutEffect(check, [value, min, max]);
  const error = isWrong ? t.fields.wholeNumber(min, max) : problem;
  return (
    <div class="field">
      <label>
        {label}
        <input
          ref={input}
          type="number"
          {...{ value, min, max, placeholder }}
          required={!placeholder}
          aria-invalid={Boolean(error)}
          aria-describedby={error && id}
          onInvalid={() => setIsWrong(true)}
          onInput={(event) => {
            onType(event.currentTarget.value);
            // Text that is not a number leaves the value empty, so the effect above may not run.
            check();
          }}
        />
      </label>
      {error && <FieldError id={id}>{error}</FieldError>}
    </div>
  );
}
