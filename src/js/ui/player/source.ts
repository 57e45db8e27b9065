// This module names the elements of an exported game's page, and extracts the pack from such a page. Every later
// release must be able to open each version of the page: see tests/fixtures/game.

/** These are the ids of the elements that hold the pack's JSON, the binary, the licence notices and the player. */
export const PARTS = {
  game: 'slidemaze-game',
  binary: 'slidemaze-binary',
  notices: 'slidemaze-notices',
  player: 'slidemaze-player',
};

/**
 * This pattern captures the page up to the pack's JSON, and then the JSON. It is lenient about the script tag, because
 * a browser's Save As or a minifier may reorder the attributes or change their quotes.
 */
const PACK_SCRIPT = new RegExp(`^(\\s*<.*?<script\\b[^>]*\\bid=["']?${PARTS.game}\\b[^>]*>)([^<]*)`, 'is');

/**
 * Returns the pack's JSON from a game's page, or any other text unchanged. What precedes the JSON is replaced with
 * spaces, so that a parse error has the right line and column for the page.
 */
export function sourceOf(text: string): string {
  const [, before, json] = PACK_SCRIPT.exec(text) ?? [];
  return before ? before.replace(/[^\r\n]/g, ' ') + json : text;
}
