import { formatLevel } from 'slidemaze/slim';
import { dialog, input, onClick, setText } from '../dom.js';
import { toLevel } from '../model/draft.js';
import { state } from '../model/state.js';
import { messageOf } from '../words.js';

/** Chromium opens no longer address. */
const MAX_LINK_LENGTH = 2_000_000;

/** Puts the link in its field, or says why there is none. */
function showLink(ending: string): string | undefined {
  input('link').value = '';
  try {
    const link = `${location.href.split('#')[0]}#${formatLevel(toLevel(state.draft), 'code')}${ending}`;
    if (link.length > MAX_LINK_LENGTH) throw new Error('Export it instead.');
    input('link').value = link;
    setText('share-message', '');
    return link;
  } catch (error) {
    setText('share-message', `This level is too large for a link. ${messageOf(error)}`);
    return undefined;
  }
}

async function copyLink(ending: string): Promise<void> {
  const link = showLink(ending);
  if (!link) return;
  try {
    await navigator.clipboard.writeText(link);
    setText('share-message', 'Copied.');
  } catch {
    input('link').select();
    setText('share-message', 'The browser would not allow the copy. The link is selected for you to copy.');
  }
}

export function offerSharing(): void {
  dialog('share', () => showLink(''));
  onClick('copy-edit-link', () => copyLink(''));
  onClick('copy-play-link', () => copyLink('&play'));
}
