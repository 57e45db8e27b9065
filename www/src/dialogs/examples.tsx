// This file has the Examples dialog, a gallery of the built-in levels.

import { useMemo } from 'preact/hooks';
import { type ExampleName, example, examplesIn } from '../model/examples.js';
import { useApp } from '../panels/controls.js';
import { nameOf, t } from '../text/index.js';
import { Actions, Dialog } from './dialog.js';
import { Thumbnail } from './thumbnail.js';

function Example({ name }: { name: ExampleName }) {
  const { editor } = useApp();
  const draft = useMemo(() => example(name), [name]);
  const open = () => {
    editor.showDialog();
    editor.visit(draft);
    // This example exists to show breadth-first search going wrong, so it opens with that search on the board.
    if (name === 'detour') [editor.overlay.value, editor.algorithm.value] = ['search', 'breadthFirst'];
  };
  return (
    <button type="button" onClick={open}>
      <Thumbnail draft={draft} />
      {nameOf(draft)}
    </button>
  );
}

export function ExamplesDialog() {
  return (
    <Dialog title={t.commands.examples} class="wide">
      {(['leetcode', 'tiles', 'generated'] as const).map((group) => (
        <fieldset key={group}>
          <legend>{t.examples.groups[group]}</legend>
          <div class="gallery">
            {examplesIn(group).map((name) => (
              <Example key={name} name={name} />
            ))}
          </div>
        </fieldset>
      ))}
      <Actions />
    </Dialog>
  );
}
