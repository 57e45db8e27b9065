// This file defines `App`, the object through which commands, panels and dialogs reach the editor. main.tsx builds it.

import type { ReadonlySignal } from '@preact/signals';
import type { Stage } from '#ui/view/stage.js';
import type { Editor } from './model/editor.js';
import type { Answers } from './tasks/answers.js';
import type { EditorRunner } from './tasks/tasks.js';
import type { LayerWithLegend } from './view/overlays.js';

/** An `App` holds the long-lived parts of the running page. */
export interface App {
  editor: Editor;
  /** The canvas that shows the board, with its camera. */
  stage: Stage;
  /** The results of searching the open level. */
  answers: Answers;
  /** The marks and the legend of the current overlay, or `undefined` if none is shown. */
  layer: ReadonlySignal<LayerWithLegend | undefined>;
  /** Creates a runner, which runs tasks in a worker of its own. */
  newRunner(): EditorRunner;
}
