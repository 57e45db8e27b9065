// This file has the panel for choosing the puzzle and its rules, and for the edits of the whole board.

import { useState } from 'preact/hooks';
import { type Cell, LIMITS } from 'slidemaze/play';
import { Action, Group } from '#ui/view/parts.js';
import { resizeBoard } from '../model/arranging.js';
import { t } from '../text/index.js';
import { Checkbox, CommandButton, CommandGroup, Fold, Select, useApp } from './controls.js';
import { Form, NumberField } from './form.js';
import { Improve } from './improve.js';
import { MessageField } from './message.js';

/** This table says how a new row or column on each side changes the size, and where the old top left cell goes. */
const SIDES: Record<'top' | 'bottom' | 'left' | 'right', { size: Cell; corner: Cell }> = {
  top: { size: [1, 0], corner: [1, 0] },
  bottom: { size: [1, 0], corner: [0, 0] },
  left: { size: [0, 1], corner: [0, 1] },
  right: { size: [0, 1], corner: [0, 0] },
};

/** Shows the buttons that remove and add a row or a column on one side of the board. */
function Side({ side }: { side: keyof typeof SIDES }) {
  const { editor } = useApp();
  const draft = editor.draft.value;
  const { size, corner } = SIDES[side];
  const button = (count: number, label: string, face: string) => {
    const [rows, cols] = [draft.rows + count * size[0], draft.cols + count * size[1]];
    const isDisabled = Math.min(rows, cols) < 1 || Math.max(rows, cols) > LIMITS.side;
    const onPress = () => editor.apply(resizeBoard(draft, rows, cols, [count * corner[0], count * corner[1]]));
    const onRefuse = () => editor.refuse(count > 0 ? t.refusals.commands.largest : t.refusals.smallest);
    return <Action {...{ label, face, isDisabled, onPress, onRefuse }} class="narrow" />;
  };
  const { name, add, remove } = t.sides[side];
  return (
    <Group label={name}>
      {button(-1, remove, '−')}
      <span>{name}</span>
      {button(1, add, '+')}
    </Group>
  );
}

function Size() {
  const { editor, stage } = useApp();
  const draft = editor.draft.value;
  const [typed, setTyped] = useState({ rows: String(draft.rows), cols: String(draft.cols) });
  const resize = () => {
    // If the focus stayed in the field, Ctrl+Z would undo the typing instead of the resize.
    stage.focus();
    editor.apply(resizeBoard(draft, Number(typed.rows), Number(typed.cols)));
  };
  return (
    <Form class="fields" onSubmit={resize}>
      {(['rows', 'cols'] as const).map((name) => (
        <NumberField
          key={name}
          label={t.fields[name]}
          value={typed[name]}
          onType={(value) => setTyped({ ...typed, [name]: value })}
          min={1}
          max={LIMITS.side}
        />
      ))}
      <button type="submit">{t.actions.resize}</button>
      <CommandButton name="clearWalls" />
    </Form>
  );
}

export function PuzzlePanel() {
  const { editor } = useApp();
  const draft = editor.draft.value;
  const rule = <Rule extends 'finish' | 'metric' | 'edge'>(name: Rule) => (
    <Select
      label={t.fields[name]}
      value={draft[name] as string}
      options={t.rules[name] as Record<string, string>}
      onChoose={(value) => editor.edit({ ...draft, [name]: value })}
    />
  );
  return (
    <section>
      <h2>{t.groups.puzzle}</h2>
      <CommandGroup label={t.groups.puzzle} names={['snake', 'ball']} />
      <p class="aside">
        {t.howItMoves[draft.tilt ? 'tilt' : draft.puzzle]} {t.howItMoves.trap}
      </p>
      <Fold title={t.groups.rules}>
        {draft.puzzle === 'ball' ? (
          <div class="fields">
            {rule('finish')}
            {rule('metric')}
            {rule('edge')}
            <Checkbox label={t.fields.tilt} isOn={draft.tilt} onSwitch={(tilt) => editor.edit({ ...draft, tilt })} />
          </div>
        ) : (
          <div class="fields">
            <CommandButton name="turnStart" />
            <CommandButton name="turnGoal" />
          </div>
        )}
        <Size key={`${draft.rows}×${draft.cols}`} />
      </Fold>
      <Fold title={t.story.message}>
        <MessageField />
      </Fold>
      <Fold title={t.groups.arrange}>
        <div class="fields">
          {(['top', 'bottom', 'left', 'right'] as const).map((side) => (
            <Side key={side} side={side} />
          ))}
          <CommandButton name="mirrorBoard" />
          <CommandButton name="turnBoard" />
          <CommandButton name="wallIn" class="whole" />
        </div>
        <div class="row">
          <span class="aside">{t.groups.shift}</span>
          <CommandGroup label={t.groups.shift} names={['shiftLeft', 'shiftUp', 'shiftDown', 'shiftRight']} />
        </div>
      </Fold>
      <Fold title={t.groups.improve}>
        <Improve />
      </Fold>
    </section>
  );
}
