// This file has the small components that panels and dialogs are built from, and the context that gives them the `App`.

import { type ComponentChildren, createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Action, type ActionProps, Group } from '#ui/view/parts.js';
import type { App } from '../app.js';
import { COMMANDS, type CommandName, isEnabled, perform } from '../input/commands.js';
import { keyName, t } from '../text/index.js';

export const AppContext = createContext(undefined as unknown as App);

export const useApp = () => useContext(AppContext);

/** Scrolls an element into view. Pass it as a `ref` to scroll to an element when it appears. */
export const bringIntoView = (box: HTMLElement | null) => box?.scrollIntoView({ block: 'nearest' });

/** Shows the button for a command. A disabled button can still be pressed, to show the command's `refusal`, if any. */
export function CommandButton({
  name,
  face,
  class: style,
}: { name: CommandName } & Pick<ActionProps, 'face' | 'class'>) {
  const app = useApp();
  const { icon, keys = [], isPressed } = COMMANDS[name];
  const label = COMMANDS[name].label?.(app) ?? t.commands[name];
  const onPress = ({ detail }: MouseEvent) => {
    // After a click (`detail` is 0 for a key press), focus the board so that its shortcuts keep working.
    if (detail > 0) app.stage.focus();
    perform(app, name);
  };
  const title = keys[0] ? `${label} (${keyName(keys[0])})` : label;
  const isDisabled = !isEnabled(app, name);
  return (
    <Action
      {...{ label, title, isDisabled, onPress }}
      onRefuse={onPress}
      class={style}
      face={face ?? icon}
      isPressed={isPressed?.(app)}
    />
  );
}

export function CommandGroup({ label, names }: { label: string; names: readonly CommandName[] }) {
  return (
    <Group label={label}>
      {names.map((name) => (
        <CommandButton key={name} name={name} />
      ))}
    </Group>
  );
}

/** Shows a collapsible section, which scrolls into view when it opens. Its children are rendered only while open. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const [isOpen, setIsOpen] = useState(false);
  const toggle = (event: Event) => {
    event.preventDefault();
    setIsOpen(!isOpen);
  };
  return (
    <details ref={isOpen ? bringIntoView : undefined} open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control, and its keys click it */}
      <summary onClick={toggle}>{title}</summary>
      {isOpen && children}
    </details>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  /** The text to show for each value. */
  options: Record<Value, string>;
  onChoose(value: Value): void;
}

export function Select<Value extends string>({ label, value, options, onChoose }: SelectProps<Value>) {
  // Reset the field first, so that it shows the new value only if `onChoose` accepts it.
  const choose = (field: HTMLSelectElement) => {
    const chosen = field.value as Value;
    field.value = value;
    onChoose(chosen);
  };
  return (
    <label>
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => choose(event.currentTarget)}>
        {Object.entries<string>(options).map(([name, words]) => (
          <option key={name} value={name}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Checkbox({ label, isOn, onSwitch }: { label: string; isOn: boolean; onSwitch(isOn: boolean): void }) {
  // Reset the box first, so that it changes only if `onSwitch` accepts the change.
  const flip = (box: HTMLInputElement) => {
    box.checked = isOn;
    onSwitch(!isOn);
  };
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={(event) => flip(event.currentTarget)} />
      {label}
    </label>
  );
}
