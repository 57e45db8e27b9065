// Levels in the address: `#<code>`, or `#<code>&play`.

import { parseLevel } from 'slidemaze/slim';
import { fromLevel } from '../model/draft.js';
import { restart } from '../model/game.js';
import { commit } from '../model/history.js';
import { notify } from '../panels/notice.js';
import { messageOf } from '../words.js';

function openLink(): void {
  const { hash } = location;
  if (!hash) return;
  try {
    commit(fromLevel(parseLevel(hash.slice(1))), 'visit');
    if (hash.endsWith('&play')) restart();
  } catch (error) {
    notify(`The link cannot be opened: ${messageOf(error).replace(/^line 1, column \d+: /, '')}`);
  }
}

export function followLinks(): void {
  addEventListener('hashchange', openLink);
  openLink();
}

/** Once the level has moved on, a reload must not bring the link's back. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(null, '', location.href.split('#')[0]);
}
