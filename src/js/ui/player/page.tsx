// This module is the entry point of an exported game's page. It reads the levels and the binary from the page's own
// elements, and renders the player. The page loads no other file, so this same script also runs as its worker.

import { signal } from '@preact/signals';
import { render } from 'preact';
import type { PlainLevel } from 'slidemaze/play';
import { start } from '../../engine.js';
import type { PackInfo } from '../../pack-types.js';
import { ignoreStrayClicks } from '../input/strays.js';
import { mazeOf } from '../model/maze.js';
import { chosenLanguage, preferred, setDocumentLanguage } from '../text/languages.js';
import { Runner } from '../work/runner.js';
import { taskHandler } from '../work/serve.js';
import { plan, type Tasks } from './plan.js';
import { Player } from './player.js';
import { PARTS } from './source.js';
import { WORDS } from './words.js';

/** An `EmbeddedLevel` is a level as the page's JSON holds it, with a string of `.` and `#` for each row. */
type EmbeddedLevel = Omit<PlainLevel, 'grid'> & { grid: string[] };

const readLevel = (level: EmbeddedLevel) =>
  mazeOf({ ...level, grid: level.grid.map((row) => Array.from(row, (cell) => Number(cell === '#'))) } as PlainLevel);

const textOf = (id: string) => document.getElementById(id)?.textContent ?? '';

/** Compiles the WebAssembly binary, which the page holds deflated and in base64. */
async function compileBinary(base64: string): Promise<WebAssembly.Module> {
  const deflated = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  const bytes = new Response(deflated.stream().pipeThrough(new DecompressionStream('deflate-raw')));
  return WebAssembly.compile(await bytes.arrayBuffer());
}

/** Starts the game in the page. `script` is the text of this script, from which its workers are made. */
async function startGame(script: string): Promise<void> {
  const language = signal(preferred(document.documentElement.dataset.language));
  language.subscribe(setDocumentLanguage);
  // A copy made with the browser's Save As contains the player as it was last rendered, so clear that.
  const container = document.getElementById(PARTS.player) as HTMLElement;
  container.replaceChildren();
  const binary = await compileBinary(textOf(PARTS.binary)).catch(() => undefined);
  if (!binary) return render(<p role="alert">{WORDS[language.value].cannotStart}</p>, container);
  start(binary);
  const { id, levels, ...about } = JSON.parse(textOf(PARTS.game)) as PackInfo & { levels: EmbeddedLevel[] };
  const workerUrl = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const title = about.title ?? (levels.length === 1 && levels[0].title ? levels[0].title : '');
  const props = {
    about,
    game: { id, title, levels: levels.map(readLevel) },
    captions: levels,
    newRunner: () => new Runner<Tasks>(binary, () => new Worker(workerUrl)),
    notices: textOf(PARTS.notices).trim(),
    onSwitchLanguage() {
      language.value = language.value === 'en' ? 'zh' : 'en';
      chosenLanguage.write(language.value);
    },
  };
  const Page = () => (
    <main class="player">
      <Player {...props} language={language.value} />
    </main>
  );
  ignoreStrayClicks();
  render(<Page />, container);
}

// A worker has no `document`.
if (globalThis.document) startGame(document.currentScript?.textContent ?? '');
else addEventListener('message', ({ data }) => taskHandler({ plan }, start)(data));
