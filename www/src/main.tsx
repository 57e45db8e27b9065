// This is the editor's entry point. It fetches and compiles the wasm binary, builds the `App`, and renders the page.

/// <reference types="vite/client" />

import { effect } from '@preact/signals';
import { render } from 'preact';
import * as engine from '#engine';
import wasmUrl from '#engine.wasm?url';
import { ignoreStrayClicks } from '#ui/input/strays.js';
import { followScheme } from '#ui/view/scheme.js';
import { Stage } from '#ui/view/stage.js';
import { isRunning } from '#ui/work/job.js';
import { Runner } from '#ui/work/runner.js';
import type { App } from './app.js';
import { listenToClipboard } from './input/clipboard.js';
import { listenToPointers } from './input/gestures.js';
import { listenToKeys } from './input/keyboard.js';
import { Editor } from './model/editor.js';
import { example } from './model/examples.js';
import { ChosenDialog, Play } from './panels/lazy.js';
import { NotStarted, Page } from './panels/page.js';
import { restoreLanguage } from './storage/language.js';
import { Library } from './storage/library.js';
import { followNavigation } from './storage/navigation.js';
import { keepLibraryInSync } from './storage/sync.js';
import { answersFor } from './tasks/answers.js';
import { t } from './text/index.js';
import { pictureOf } from './view/picture.js';

function start(binary: WebAssembly.Module): void {
  const newRunner: App['newRunner'] = () =>
    new Runner(binary, () => new Worker(new URL('./tasks/worker.ts', import.meta.url), { type: 'module' }));
  const editor = new Editor(new Library(() => localStorage), example('snake1'));
  followNavigation(editor);
  keepLibraryInSync(editor.library);
  const answers = answersFor(editor, newRunner);
  const { picture, layer } = pictureOf(editor, answers);
  const app: App = { editor, answers, layer, stage: new Stage(picture), newRunner };
  followScheme();
  ignoreStrayClicks();
  listenToPointers(app);
  listenToKeys(app);
  listenToClipboard(app);
  render(<Page app={app} />, document.body);
  // Fetch the rest of the page's files only once the first level is solved, or on entering Play, so that they do not
  // delay its solution. If the service worker cannot be registered, the page still works, but needs the network.
  effect(function () {
    if (!editor.isPlaying.value && isRunning(answers.answer.job.value)) return;
    this.dispose();
    for (const part of [Play, ChosenDialog]) part.preload();
    navigator.serviceWorker?.register('offline.js').catch(() => {});
  });
}

/** Loads the language and the binary, and starts the editor. If that fails, it shows an error with a retry button. */
async function load(): Promise<void> {
  const fetching = fetch(wasmUrl)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  // If another language cannot be fetched, the page stays in English.
  await restoreLanguage().catch(() => {});
  render(<NotStarted headline={t.start.loading} />, document.body);
  const fail = (detail: string) =>
    render(<NotStarted headline={t.start.failed} detail={detail} retry={load} />, document.body);
  const bytes = await fetching;
  if (!bytes) return fail(t.start.notFetched);
  const binary = await Promise.resolve(bytes)
    .then((fetched) => WebAssembly.compile(fetched))
    .catch(() => undefined);
  if (!binary) return fail(t.start.notCompiled);
  engine.start(binary);
  start(binary);
}

document.body.replaceChildren();
load();
