// The script of a game's own page. With no other file to load, it is its worker's script too.

import { signal } from '@preact/signals';
import { render } from 'preact';
import type { PlainLevel } from 'slidemaze/play';
import { start } from '../../engine.js';
import type { About } from '../../pack-types.js';
import { ignoreStrayClicks } from '../input/strays.js';
import { mazeOf } from '../model/maze.js';
import { chosenLanguage, declare, preferred } from '../text/languages.js';
import { Runner } from '../work/runner.js';
import { serving } from '../work/serve.js';
import { plan, type Tasks } from './plan.js';
import { Player } from './player.js';
import { PARTS } from './source.js';
import { WORDS } from './words.js';

type Written = Omit<PlainLevel, 'grid'> & { grid: string[] };

const read = (level: Written) =>
  mazeOf({ ...level, grid: level.grid.map((row) => Array.from(row, (cell) => Number(cell === '#'))) } as PlainLevel);

const textOf = (id: string) => document.getElementById(id)?.textContent ?? '';

async function compiled(base64: string): Promise<WebAssembly.Module> {
  const deflated = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  const bytes = new Response(deflated.stream().pipeThrough(new DecompressionStream('deflate-raw')));
  return WebAssembly.compile(await bytes.arrayBuffer());
}

async function open(script: string): Promise<void> {
  const language = signal(preferred(document.documentElement.dataset.language));
  language.subscribe(declare);
  // A page that a browser saved again has the last picture in it.
  const place = document.getElementById(PARTS.player) as HTMLElement;
  place.replaceChildren();
  const binary = await compiled(textOf(PARTS.binary)).catch(() => undefined);
  if (!binary) return render(<p role="alert">{WORDS[language.value].cannotStart}</p>, place);
  start(binary);
  const { id, levels, ...about } = JSON.parse(textOf(PARTS.game)) as About & { levels: Written[] };
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const title = about.title ?? (levels.length === 1 && levels[0].title ? levels[0].title : '');
  const props = {
    about,
    game: { id, title, levels: levels.map(read) },
    captions: levels,
    newRunner: () => new Runner<Tasks>(binary, () => new Worker(address)),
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
  render(<Page />, place);
}

if (globalThis.document) open(document.currentScript?.textContent ?? '');
else addEventListener('message', ({ data }) => serving({ plan }, start)(data));
