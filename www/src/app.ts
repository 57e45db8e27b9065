import type { ReadonlySignal } from '@preact/signals';
import type { Stage } from '#ui/view/stage.js';
import type { Editor } from './model/editor.js';
import type { Answers } from './tasks/answers.js';
import type { EditorRunner } from './tasks/tasks.js';
import type { KeyedLayer } from './view/overlays.js';

/** The parts of the running page, which commands and panels work on. */
export interface App {
  editor: Editor;
  stage: Stage;
  answers: Answers;
  /** The marks of the overlay. */
  layer: ReadonlySignal<KeyedLayer | undefined>;
  newRunner(): EditorRunner;
}
