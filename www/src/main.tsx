/// <reference types="vite/client" />

import { render } from 'preact';
import wasmUrl from 'slidemaze/slidemaze.wasm?url';
import { initSync } from 'slidemaze/slim';
import type { App } from './app.js';
import { listenToClipboard } from './input/clipboard.js';
import { listenToKeys } from './input/keyboard.js';
import { listenToPointers } from './input/pointer.js';
import { ignoreStrayClicks } from './input/strays.js';
import { Editor } from './model/editor.js';
import { example } from './model/examples.js';
import { NotStarted, Page } from './panels/page.js';
import { followAddress, guardSaving } from './storage/address.js';
import { restoreLanguage } from './storage/language.js';
import { Library } from './storage/library.js';
import { Answers } from './tasks/answers.js';
import { Importer } from './tasks/importer.js';
import { Runner } from './tasks/runner.js';
import { t } from './text/index.js';
import { Stage } from './view/stage.js';

function start(binary: WebAssembly.Module): void {
  const newRunner = () => new Runner(binary);
  const editor = new Editor(new Library(() => localStorage), example('snake1'));
  followAddress(editor);
  guardSaving(editor);
  const app: App = {
    editor,
    stage: new Stage(editor),
    answers: new Answers(editor, newRunner),
    importer: new Importer(editor, newRunner()),
    newRunner,
  };
  ignoreStrayClicks();
  listenToPointers(app);
  listenToKeys(app);
  listenToClipboard(app);
  render(<Page app={app} />, document.body);
}

async function load(): Promise<void> {
  render(<NotStarted headline={t.start.loading} />, document.body);
  const fail = (detail: string) =>
    render(<NotStarted headline={t.start.failed} detail={detail} retry={load} />, document.body);
  const bytes = await fetch(wasmUrl)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) return fail(t.start.notFetched);
  const binary = await Promise.resolve(bytes)
    .then((fetched) => WebAssembly.compile(fetched))
    .catch(() => undefined);
  if (!binary) return fail(t.start.notCompiled);
  initSync(binary);
  start(binary);
}

restoreLanguage();
load();
