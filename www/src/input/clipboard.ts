// This file handles the browser's copy, cut, paste and drop events. A copied region is pasted onto the board, and any
// other text or file is imported.

import { isTyping } from '#ui/input/keys.js';
import type { App } from '../app.js';
import type { Clip } from '../model/clips.js';
import { importSources } from '../tasks/importer.js';
import { isEnabled, perform } from './commands.js';

/**
 * This is the clipboard type of a copied region. The whole clip is put there, since it may be pasted in another tab.
 * That tab may run another release, so increase the number whenever the fields of a clip change.
 */
const CLIP_MIME_TYPE = 'application/x-slidemaze-region-2';

const writeClip = (clip: Clip) => JSON.stringify({ ...clip, cells: clip.cells.join('') });

function readClip(text: string): Clip {
  const clip = JSON.parse(text);
  return { ...clip, cells: Uint8Array.from(clip.cells, Number) };
}

export function listenToClipboard(app: App): void {
  const { editor } = app;
  const take = (event: Event, files: File[], text: string | undefined) => {
    if (files.length === 0 && !text) return;
    event.preventDefault();
    importSources(app, { sources: files.length > 0 ? files : [text as string] });
  };

  // A copy event sets `editor.clip`, and setting that fires a copy event. This flag stops the two from looping.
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
      event.clipboardData?.setData(CLIP_MIME_TYPE, writeClip(editor.clip.value as Clip));
    });
  }
  // The Copy and Cut buttons fill the system clipboard too, or Ctrl+V would open whatever was there before.
  editor.clip.subscribe((clip) => clip && !isCopying && copying(() => document.execCommand('copy')));
  addEventListener('paste', (event) => {
    const data = event.clipboardData;
    // The clipboard may hold both text and files. A spreadsheet adds a picture of its cells, so the text is wanted. A
    // file manager adds the file's name as text, so the file is wanted.
    const [text, offered] = [data?.getData('text/plain'), [...(data?.files ?? [])]];
    const files = !text || offered.some(({ name }) => text.trim().endsWith(name)) ? offered : [];
    if (editor.dialog.value?.name === 'open' && files.length > 0) take(event, files, text);
    else if (isTyping(event)) return;
    else if (data?.types.includes(CLIP_MIME_TYPE)) {
      const [region, held] = [data.getData(CLIP_MIME_TYPE), editor.clip.value];
      copying(() => {
        if (!held || writeClip(held) !== region) editor.clip.value = readClip(region);
      });
      perform(app, 'paste');
    } else take(event, files, text);
  });

  // Text that is dragged within the page, or into a field, is being edited and must not be imported.
  let isFromPage = false;
  for (const type of ['dragstart', 'dragend']) {
    addEventListener(type, () => {
      isFromPage = type === 'dragstart';
    });
  }
  addEventListener('dragover', (event) => isFromPage || event.preventDefault());
  addEventListener('drop', (event) => {
    const data = event.dataTransfer;
    if (!isFromPage) take(event, [...(data?.files ?? [])], isTyping(event) ? undefined : data?.getData('text/plain'));
  });
}
