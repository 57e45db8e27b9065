// `slidemaze/html`: a game as one page.

import { base64 } from '#binary';
import { notices, script, styles } from '#player';
import { binary } from '#start';
import { legalMoves, toLevel } from '../analysis.js';
import { invalidOption, oneOf, optional, record } from '../boundary/checks.js';
import { isObject } from '../boundary/errors.js';
import { metaAsJson } from '../boundary/level.js';
import { aboutAsJson, checkPack } from '../boundary/pack.js';
import { versionOf } from '../boundary/tiles.js';
import { start } from '../engine.js';
import { checkSize } from '../plain/grid.js';
import { escaped } from '../svg/markup.js';
import type { Level, Pack, PackInput, PlainLevel } from '../types.js';
import { PARTS } from '../ui/player/source.js';

start(binary());

export interface HtmlOptions {
  /** The language that the game starts in. If left out, it follows the player's browser. */
  language?: 'en' | 'zh' | undefined;
}

const readOptions = record({ language: optional(oneOf(['en', 'zh'])) }, { hasBareNames: true });

function playable(value: unknown): PlainLevel {
  const level = toLevel(value);
  // A larger one could not be opened again.
  checkSize(level.grid.length, level.grid[0].length);
  legalMoves(level);
  metaAsJson({ meta: level.meta });
  return level;
}

function packOf(game: unknown): Pack {
  if (!isObject(game) || !('levels' in game)) return { levels: [playable(game)] };
  const { levels, ...about } = checkPack(game);
  if (levels.length === 0) throw invalidOption('levels', levels, 'a list of at least one level');
  return { ...about, levels: levels.map(playable) };
}

/** A level a line, with a string for each row. With no `<` in it, nothing can end its script element. */
function jsonOf({ levels, ...about }: Pack): string {
  const drawn = (row: number[]) => row.map((cell) => '.#'[cell]).join('');
  const lines = levels.map((level) => JSON.stringify({ ...level, grid: level.grid.map(drawn) }));
  const slidemaze = Object.keys(about).every((key) => key === 'title') ? versionOf(levels) : 3;
  const head = aboutAsJson({ slidemaze, ...about }).slice(0, -1);
  return `${head},"levels":[\n${lines.join(',\n')}\n]}`.replaceAll('<', '\\u003c');
}

/** A whole page that plays a level or a pack, and needs no other file. A level with no way is allowed. */
export function toHtml(game: Level | PackInput, options: HtmlOptions = {}): string {
  const pack = packOf(game);
  const { language } = readOptions(options, 'options');
  const title = pack.title ?? (pack.levels.length === 1 ? pack.levels[0].title : undefined);
  return `<!doctype html>
<html${language ? ` lang="${language}" data-language="${language}"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title?.trim() || 'slidemaze')}</title>
<link rel="icon" href="data:,">
<script type="application/json" id="${PARTS.game}">
${jsonOf(pack)}
</script>
<script type="text/plain" id="${PARTS.notices}">
${notices}
</script>
<script type="text/plain" id="${PARTS.binary}">${base64}</script>
<style>${styles}</style>
</head>
<body>
<noscript>This game needs JavaScript. 此游戏需要 JavaScript。</noscript>
<div id="${PARTS.player}"></div>
<script>${script}</script>
</body>
</html>
`;
}
