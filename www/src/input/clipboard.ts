// Copying, pasting and dropping.

import type { App } from '../app.js';
import type { Clip } from '../model/regions.js';
import { isEnabled, perform } from './commands.js';
import { isTyping } from './keyboard.js';

/** A region of the board is on the clipboard whole, since it may be pasted in another tab. */
const REGION = 'application/x-slidemaze-region';

const writeClip = (clip: Clip) => JSON.stringify({ ...clip, cells: clip.cells.join('') });

function readClip(text: string): Clip {
  const clip = JSON.parse(text);
  return { ...clip, cells: Uint8Array.from(clip.cells, Number) };
}

export function listenToClipboard(app: App): void {
  const { editor } = app;
  const bring = (event: Event, source: string | File | undefined) => {
    if (!source) return;
    event.preventDefault();
    app.importer.bring(source);
  };

  let isCopying = false;
  const copying = (copy: () => void) => {
    isCopying = true;
    copy();
    isCopying = false;
  };
  for (const name of ['copy', 'cut'] as const) {
    addEventListener(name, (event) => {
      if (!isCopying) {
        if (isTyping(event) || !isEnabled(app, name) || String(getSelection())) return;
        copying(() => perform(app, name));
      }
      event.preventDefault();
      event.clipboardData?.setData(REGION, writeClip(editor.state.clip as Clip));
    });
  }
  // The Copy and Cut buttons fill the clipboard too, or Ctrl+V would open whatever was there before.
  editor.subscribe((before, after) => {
    if (before.clip !== after.clip && !isCopying) copying(() => document.execCommand('copy'));
  });
  addEventListener('paste', (event) => {
    const data = event.clipboardData;
    // A spreadsheet offers a picture of its cells beside their text. A file manager offers a file's name beside it.
    const [text, file] = [data?.getData('text/plain'), data?.files[0]];
    const source = file && (!text || text.trim().endsWith(file.name)) ? file : text;
    if (editor.state.dialog === 'open' && source instanceof File) bring(event, source);
    else if (isTyping(event)) return;
    else if (data?.types.includes(REGION)) {
      copying(() => editor.set({ clip: readClip(data.getData(REGION)) }));
      perform(app, 'paste');
    } else bring(event, source);
  });

  // Text that is dragged within the page, or into a field, is being edited.
  let isFromPage = false;
  for (const type of ['dragstart', 'dragend']) {
    addEventListener(type, () => {
      isFromPage = type === 'dragstart';
    });
  }
  addEventListener('dragover', (event) => isFromPage || event.preventDefault());
  addEventListener('drop', (event) => {
    const data = event.dataTransfer;
    if (!isFromPage) bring(event, data?.files[0] ?? (isTyping(event) ? undefined : data?.getData('text/plain')));
  });
}
