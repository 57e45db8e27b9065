// This file maps each dialog's name to its component. It is the entry of the lazily loaded chunk with all the dialogs.

import type { FunctionComponent } from 'preact';
import type { DialogState } from '../model/mode.js';
import { ExamplesDialog } from './examples.js';
import { ExportDialog } from './export.js';
import { GenerateDialog } from './generate.js';
import { KeysDialog } from './keys.js';
import { LevelsDialog } from './levels.js';
import { OpenDialog } from './open.js';
import { ShareDialog } from './share.js';
import { StoryDialog } from './story.js';
import { WhichDialog } from './which.js';

const DIALOGS = {
  levels: LevelsDialog,
  examples: ExamplesDialog,
  generate: GenerateDialog,
  open: OpenDialog,
  export: ExportDialog,
  share: ShareDialog,
  which: WhichDialog,
  story: StoryDialog,
  keys: KeysDialog,
};

/** Shows the dialog that `dialog.name` names. The other fields of `dialog` are passed as its props. */
export function ChosenDialog({ dialog }: { dialog: DialogState }) {
  const Chosen = DIALOGS[dialog.name] as unknown as FunctionComponent<object>;
  return <Chosen {...dialog} />;
}
