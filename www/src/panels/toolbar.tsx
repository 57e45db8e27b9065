// The tools under the board. Those beyond drawing appear as they are needed.

import { figuresOf } from '#ui/look/figures.js';
import { isLink } from '#ui/model/tiles.js';
import { Group, Swatch } from '#ui/view/parts.js';
import { palette } from '#ui/view/scheme.js';
import { BRUSHES } from '../model/mode.js';
import { t } from '../text/index.js';
import { Check, Command, Commands, useApp } from './controls.js';

function BrushNote() {
  const { editor } = useApp();
  const [{ portal = {} }, tool, brush] = [editor.toolbox.value, editor.tool.value, editor.brush.value];
  if (editor.float.value) return <p class="note">{t.toolNotes.float}</p>;
  if (tool === 'select' || tool === 'lock') return <p class="note">{t.toolNotes[tool]}</p>;
  if (brush === 'wall' || tool === 'erase' || tool === 'pan') return null;
  return (
    <div class="note">
      {t.toolNotes[brush]}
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
  const { hasAllTools, tool } = toolbox.value;
  const spare = hasAllTools ? undefined : 'spare';
  const figures = figuresOf(palette.value);
  return (
    <div class="tools">
      <div class="toolbar">
        {isBall.value && (
          <Group label={t.groups.palette}>
            {BRUSHES.map((brush) => (
              <Command key={brush} name={brush} face={<Swatch figures={figures[brush]} />} class="swatch" />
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
