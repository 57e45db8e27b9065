// This file has the toolbar under the board: the brushes, the tools, undo and zoom. The less common tools are in a
// second row, which is hidden at first.

import { type Figure, figuresOf } from '#ui/look/figures.js';
import { stampOf } from '#ui/look/stamps.js';
import { COLORS, hasColor, isLink } from '#ui/model/tiles.js';
import { Action, Group, Swatch } from '#ui/view/parts.js';
import { palette } from '#ui/view/scheme.js';
import { BRUSH_GROUPS, type Brush, groupOf } from '../model/mode.js';
import { t } from '../text/index.js';
import { Checkbox, CommandButton, CommandGroup, useApp } from './controls.js';

function figuresOfBrush(kind: Brush, color: number): Figure[] {
  const figures = figuresOf(palette.value);
  if (kind === 'wall' || !hasColor({ kind })) return figures[kind];
  return stampOf({ kind, at: [0, 0], variant: color }, figures).figures;
}

function BrushButton({ brush, class: style = '' }: { brush: Brush; class?: string }) {
  const figures = figuresOfBrush(brush, useApp().editor.toolbox.value.color);
  return <CommandButton name={`${brush}Brush`} face={<Swatch figures={figures} />} class={`swatch ${style}`} />;
}

function Palette() {
  const chosen = useApp().editor.brush.value;
  return (
    <Group label={t.groups.palette}>
      {BRUSH_GROUPS.map(([first, ...others]) => (
        <BrushButton
          key={first}
          brush={first}
          class={others.includes(chosen) ? 'leads open' : others.length > 0 ? 'leads' : ''}
        />
      ))}
    </Group>
  );
}

function Colors({ brush }: { brush: Brush }) {
  const { editor, stage } = useApp();
  const choose = (color: number, { detail }: MouseEvent) => {
    // After a click (`detail` is 0 for a key press), focus the board so that its shortcuts keep working.
    if (detail > 0) stage.focus();
    editor.setToolbox({ color });
  };
  return (
    <Group label={t.groups.color}>
      {COLORS.map((name, color) => (
        <Action
          key={name}
          label={t.colors[name]}
          face={<Swatch figures={figuresOfBrush(brush, color)} />}
          class="swatch"
          isPressed={color === editor.toolbox.value.color}
          onPress={(event) => choose(color, event)}
        />
      ))}
    </Group>
  );
}

/** Shows a hint for the current tool or brush, with the brush's options and the other brushes of its group. */
function BrushNote() {
  const { editor } = useApp();
  const [{ portal = {} }, tool, brush] = [editor.toolbox.value, editor.tool.value, editor.brush.value];
  if (editor.float.value) return <p class="note">{t.toolNotes.float}</p>;
  if (tool === 'select' || tool === 'lock') return <p class="note">{t.toolNotes[tool]}</p>;
  if (brush === 'wall' || tool === 'erase' || tool === 'pan') return null;
  const related = groupOf(brush).slice(1);
  return (
    <div class="note">
      {related.length > 0 && (
        <Group label={t.groups.related}>
          {related.map((each) => (
            <BrushButton key={each} brush={each} />
          ))}
        </Group>
      )}
      <span>{t.toolNotes[brush]}</span>
      {hasColor({ kind: brush }) && <Colors brush={brush} />}
      {isLink({ kind: brush }) &&
        (['isOneWay', 'stops'] as const).map((key) => (
          <Checkbox
            key={key}
            label={t.portal[key]}
            isOn={Boolean(portal[key])}
            onSwitch={(isOn) => editor.setToolbox({ portal: { ...portal, [key]: isOn } })}
          />
        ))}
    </div>
  );
}

export function Toolbar() {
  const { toolbox, isBall } = useApp().editor;
  const { hasAllTools, tool } = toolbox.value;
  const spare = hasAllTools ? undefined : 'spare';
  return (
    <div class="tools">
      <div class="toolbar">
        {isBall.value && <Palette />}
        <CommandGroup label={t.groups.tool} names={['draw', 'erase', 'pan', 'moreTools']} />
        <CommandGroup label={t.groups.history} names={['undo', 'redo']} />
        <Group label={t.groups.zoom}>
          <CommandButton name="zoomOut" class={spare} />
          <CommandButton name="fit" />
          <CommandButton name="zoomIn" class={spare} />
        </Group>
      </div>
      {hasAllTools && (
        <div class="toolbar">
          <CommandGroup label={t.commands.moreTools} names={['line', 'rectangle', 'fill', 'select', 'lock']} />
          {tool === 'select' && (
            <>
              <CommandGroup label={t.groups.selection} names={['copy', 'cut', 'paste', 'emptySelection']} />
              <CommandGroup label={t.groups.float} names={['putDown', 'putBack']} />
              <CommandButton name="unlock" />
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
