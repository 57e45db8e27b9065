// The tools under the board. Those beyond drawing appear as they are needed.

import { type Figure, figuresOf } from '#ui/look/figures.js';
import { stampOf } from '#ui/look/stamps.js';
import { COLORS, hasColor, isLink } from '#ui/model/tiles.js';
import { Action, Group, Swatch } from '#ui/view/parts.js';
import { palette } from '#ui/view/scheme.js';
import { BRUSHES, type Brush } from '../model/mode.js';
import { t } from '../text/index.js';
import { Check, Command, Commands, useApp } from './controls.js';

function figuresOfBrush(kind: Brush, color: number): Figure[] {
  const figures = figuresOf(palette.value);
  if (kind === 'wall' || !hasColor({ kind })) return figures[kind];
  return stampOf({ kind, at: [0, 0], variant: color }, figures).figures;
}

function Colors({ brush }: { brush: Brush }) {
  const { editor, stage } = useApp();
  const choose = (color: number, { detail }: MouseEvent) => {
    // After a click the next key is meant for the board.
    if (detail > 0) stage.focus();
    editor.pick({ color });
  };
  return (
    <Group label={t.groups.color}>
      {COLORS.map((name, color) => (
        <Action
          key={name}
          label={t.colors[name]}
          face={<Swatch figures={figuresOfBrush(brush, color)} />}
          class="swatch"
          isChosen={color === editor.toolbox.value.color}
          onPress={(event) => choose(color, event)}
        />
      ))}
    </Group>
  );
}

function BrushNote() {
  const { editor } = useApp();
  const [{ portal = {} }, tool, brush] = [editor.toolbox.value, editor.tool.value, editor.brush.value];
  if (editor.float.value) return <p class="note">{t.toolNotes.float}</p>;
  if (tool === 'select' || tool === 'lock') return <p class="note">{t.toolNotes[tool]}</p>;
  if (brush === 'wall' || tool === 'erase' || tool === 'pan') return null;
  return (
    <div class="note">
      {t.toolNotes[brush]}
      {hasColor({ kind: brush }) && <Colors brush={brush} />}
      {isLink({ kind: brush }) &&
        (['isOneWay', 'stops'] as const).map((key) => (
          <Check
            key={key}
            label={t.portal[key]}
            isOn={Boolean(portal[key])}
            onSwitch={(isOn) => editor.pick({ portal: { ...portal, [key]: isOn } })}
          />
        ))}
    </div>
  );
}

export function Toolbar() {
  const { toolbox, isBall } = useApp().editor;
  const { hasAllTools, tool, color } = toolbox.value;
  const spare = hasAllTools ? undefined : 'spare';
  return (
    <div class="tools">
      <div class="toolbar">
        {isBall.value && (
          <Group label={t.groups.palette}>
            {BRUSHES.map((brush) => (
              <Command
                key={brush}
                name={`${brush}Brush`}
                face={<Swatch figures={figuresOfBrush(brush, color)} />}
                class="swatch"
              />
            ))}
          </Group>
        )}
        <Commands label={t.groups.tool} names={['draw', 'erase', 'pan', 'moreTools']} />
        <Commands label={t.groups.history} names={['undo', 'redo']} />
        <Group label={t.groups.zoom}>
          <Command name="zoomOut" class={spare} />
          <Command name="fit" />
          <Command name="zoomIn" class={spare} />
        </Group>
      </div>
      {hasAllTools && (
        <div class="toolbar">
          <Commands label={t.commands.moreTools} names={['line', 'rectangle', 'fill', 'select', 'lock']} />
          {tool === 'select' && (
            <>
              <Commands label={t.groups.selection} names={['copy', 'cut', 'paste', 'emptySelection']} />
              <Commands label={t.groups.float} names={['putDown', 'putBack']} />
              <Command name="unlock" />
            </>
          )}
        </div>
      )}
      <div class="tool-note" aria-live="polite">
        <BrushNote />
      </div>
    </div>
  );
}
