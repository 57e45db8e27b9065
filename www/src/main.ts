/// <reference types="vite/client" />

import wasmUrl from 'slidemaze/slidemaze.wasm?url';
import { init } from 'slidemaze/slim';
import { setText } from './dom.js';
import { listenToKeys } from './input/keyboard.js';
import { listenToPointers } from './input/pointer.js';
import { lastDraft, startSaving } from './keep/autosave.js';
import { followLinks } from './keep/link.js';
import { begin } from './model/state.js';
import { startThinking } from './model/thinking.js';
import { offerDrafts } from './panels/drafts.js';
import { showEditingControls } from './panels/editing.js';
import { firstExample, offerExamples } from './panels/examples.js';
import { offerExporting } from './panels/export.js';
import { offerGenerating } from './panels/generate.js';
import { offerOpening } from './panels/open.js';
import { showPlayingControls } from './panels/playing.js';
import { showResults } from './panels/result.js';
import { showRoute } from './panels/route.js';
import { offerSharing } from './panels/share.js';
import { startStage } from './view/stage.js';

function start(): void {
  begin(lastDraft() ?? firstExample());
  startThinking();
  startSaving();
  startStage();
  showResults();
  showRoute();
  showEditingControls();
  showPlayingControls();
  offerExamples();
  offerGenerating();
  offerOpening();
  offerExporting();
  offerSharing();
  offerDrafts();
  listenToPointers();
  listenToKeys();
  followLinks();
}

init(wasmUrl).then(start, () => {
  setText('headline', 'Cannot start');
  setText('detail', 'The solver did not load. It needs Chrome 99, Firefox 114, Safari 16.4 or later.');
});
