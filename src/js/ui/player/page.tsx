// The script of a game's own page. With no other file to load, it is its worker's script too.

import { render } from 'preact';
import type { PlainLevel } from 'slidemaze/play';
import { start } from '../../engine.js';
import { ignoreStrayClicks } from '../input/strays.js';
import { mazeOf } from '../model/maze.js';
import { declare, preferred } from '../text/languages.js';
import { followScheme } from '../view/scheme.js';
import { Runner } from '../work/runner.js';
import { serving } from '../work/serve.js';
import { plan } from './plan.js';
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
  const language = preferred(document.documentElement.dataset.language);
  declare(language);
  // A page that a browser saved again has the last picture in it.
  const place = document.getElementById(PARTS.player) as HTMLElement;
  place.replaceChildren();
  const binary = await compiled(textOf(PARTS.binary)).catch(() => undefined);
  if (!binary) return render(<p role="alert">{WORDS[language].cannotStart}</p>, place);
  start(binary);
  const { id, title, levels } = JSON.parse(textOf(PARTS.game)) as { id?: string; title?: string; levels: Written[] };
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  followScheme();
  ignoreStrayClicks();
  render(
    <Player
      game={{
        id,
        title: title ?? (levels.length === 1 && levels[0].title ? levels[0].title : ''),
        levels: levels.map(read),
      }}
      names={levels.map((level) => level.title?.trim())}
      title={title?.trim()}
      language={language}
      newRunner={() => new Runner(binary, () => new Worker(address))}
      notices={textOf(PARTS.notices).trim()}
    />,
    place,
  );
}

if (globalThis.document) open(document.currentScript?.textContent ?? '');
else addEventListener('message', ({ data }) => serving({ plan }, start)(data));
