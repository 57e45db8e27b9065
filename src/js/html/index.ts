// The entry point `slidemaze/html`, which writes a level or a pack as a game in one HTML file. The page embeds the
// levels as JSON, the wasm binary of `slidemaze/play`, and the player from `ui/player`.

import { base64 } from '#binary';
import { notices, script, styles } from '#player';
import { binary } from '#start';
import { legalMoves, toLevel } from '../analysis.js';
import { invalidOption, oneOf, optional, record } from '../boundary/checks.js';
import { isObject } from '../boundary/errors.js';
import { metaAsJson } from '../boundary/level.js';
import { checkPack, packInfoAsJson } from '../boundary/pack.js';
import { versionOf } from '../boundary/tiles.js';
import { start } from '../engine.js';
import { checkSize } from '../plain/grid.js';
import { escaped } from '../svg/markup.js';
import type { Level, Pack, PackInput, PlainLevel } from '../types.js';
import { PARTS } from '../ui/player/source.js';

start(binary());

/** `HtmlOptions` are the options of `toHtml`. */
export interface HtmlOptions {
  /** The language that the game starts in. By default it is that of the player's browser. */
  language?: 'en' | 'zh' | undefined;
}

const readOptions = record({ language: optional(oneOf(['en', 'zh'])) }, { hasBareNames: true });

/** Validates a level for a game's page, and returns it as a `PlainLevel`. */
function checkPlayable(value: unknown): PlainLevel {
  const level = toLevel(value);
  // The parsers could not read a larger level back from the page.
  checkSize(level.grid.length, level.grid[0].length);
  // These two are called only for their errors: a start that is blocked, and a `meta` that JSON cannot hold.
  legalMoves(level);
  metaAsJson({ meta: level.meta });
  return level;
}

/** Validates the argument of `toHtml`. A single level becomes a pack of one. */
function packOf(game: unknown): Pack {
  if (!isObject(game) || !('levels' in game)) return { levels: [checkPlayable(game)] };
  const { levels, ...about } = checkPack(game);
  if (levels.length === 0) throw invalidOption('levels', levels, 'a list of at least one level');
  return { ...about, levels: levels.map(checkPlayable) };
}

/**
 * Writes the pack as JSON, with one level on each line and each row as a string such as `"..#"`. Every `<` is escaped,
 * so that no text in the pack can close the script element around it.
 */
function jsonOf({ levels, ...about }: Pack): string {
  const rowAsText = (row: number[]) => row.map((cell) => '.#'[cell]).join('');
  const lines = levels.map((level) => JSON.stringify({ ...level, grid: level.grid.map(rowAsText) }));
  // Any metadata other than a title needs version 3 of the format.
  const slidemaze = Object.keys(about).every((key) => key === 'title') ? versionOf(levels) : 3;
  const head = packInfoAsJson({ slidemaze, ...about }).slice(0, -1);
  return `${head},"levels":[\n${lines.join(',\n')}\n]}`.replaceAll('<', '\\u003c');
}

/**
 * Returns a complete HTML page on which a level or a pack can be played. The page needs no other file and makes no
 * request. Throws if the pack is empty or a level is invalid. An unsolvable level is allowed.
 */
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
