// Where a game's page keeps its levels. Every later release must open each version: see tests/fixtures/game.

/** The ids of the page's parts, which the player reads. */
export const PARTS = {
  game: 'slidemaze-game',
  binary: 'slidemaze-binary',
  notices: 'slidemaze-notices',
  player: 'slidemaze-player',
};

/** A browser's Save As, or a minifier, may quote and order the attributes otherwise. */
const SOURCE = new RegExp(`^(\\s*<.*?<script\\b[^>]*\\bid=["']?${PARTS.game}\\b[^>]*>)([^<]*)`, 'is');

/** The pack in a game's page, as JSON that is on the same lines and columns. Any other text is left as it is. */
export function sourceOf(text: string): string {
  const [, before, json] = SOURCE.exec(text) ?? [];
  return before ? before.replace(/[^\r\n]/g, ' ') + json : text;
}
