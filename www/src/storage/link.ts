// This file writes and parses share links, which hold whole levels in the URL's hash:
//
//   #<code>                                one level, as a share code
//   #<code>,<code>&pack=<title>&id=<id>    a pack
//
// These fields may follow:
//
//   &name=<label>     a level's label, once for each level, since a share code has no label
//   &label=<label>    the pack's label
//   &about=<JSON>     the pack's texts, chapters and theme, without any pictures
//   &play             opens the link in Play
//   &edit             has no effect, and only protects the end of the link

import { parseCode } from '#engine';
import { checkPackInfo, themeAsObject } from '#pack';
import { refusal } from '#ui/work/job.js';
import { type Draft, draftOf } from '../model/draft.js';
import { codeOf, type Story } from './entry.js';

export interface Link {
  drafts: readonly Draft[];
  pack?: (Story & Partial<Record<'id' | 'title' | 'label', string | undefined>>) | undefined;
  plays: boolean;
}

/** Returns whether a theme's art is a picture (a `data:` URL) rather than an emoji. */
export const isPicture = (art: string) => art.startsWith('data:');

/** Removes the pictures from a story's theme, since they would make a link too long for chat and mail programs. */
function withoutPictures(story: Story): Story {
  const theme = themeAsObject(story.theme);
  const emoji = Object.entries(theme.art ?? {}).filter(([, art]) => !isPicture(art));
  return checkPackInfo(theme.art ? { ...story, theme: { ...theme, art: Object.fromEntries(emoji) } } : story, 'pack');
}

/** Returns the hash of a share link, including the `#`. */
export function writeLink({ drafts, pack, plays }: Link): string {
  const labels = drafts.map(({ title, label }) => (!title?.trim() && typeof label === 'string' ? label : ''));
  const names = labels.slice(0, labels.findLastIndex(Boolean) + 1).map((name) => ['name', name]);
  const { title = '', id, label, ...story } = pack ?? {};
  const about = JSON.stringify(withoutPictures(story));
  const more = Object.entries({ id, label, about: about === '{}' ? '' : about });
  const ofPack = pack ? [['pack', title], ...more.flatMap(([key, value]) => (value ? [[key, value]] : []))] : [];
  const fields = String(new URLSearchParams([...ofPack, ...names]));
  const link = `#${drafts.map(codeOf).join(',')}${fields && `&${fields.replaceAll('+', '%20')}`}`;
  // Chat programs drop a final `_` or `-` from a link, or take in the punctuation after it. `&edit` absorbs both.
  const edit = fields || !/[a-z\d]$/i.test(link) ? '&edit' : '';
  return link + (plays ? '&play' : edit);
}

function storyIn(about = '{}'): Story {
  try {
    return checkPackInfo(JSON.parse(about), 'about');
  } catch {
    throw refusal('damaged-code');
  }
}

/**
 * Parses the hash of a share link, and throws if it is damaged. It tolerates what mail and chat programs do to links:
 * escaping parts of them, and appending punctuation or tracking parameters.
 */
export function readLink(hash: string): Link {
  const text = hash.slice(1).replaceAll('&amp;', '&');
  // If the first `&` was escaped as `%26`, the whole link was, so undo that: `%26pack%3DA%2520B` becomes `&pack=A%20B`.
  const isEscaped = /^[^&]*%26/.test(text);
  const plain = isEscaped
    ? text.replace(/%(26|3D|25(?=[\dA-F]{2}))/gi, (escaped) => decodeURIComponent(escaped))
    : text;
  const [[first = ''] = [], ...rest] = new URLSearchParams(plain);
  const codes = first.match(/sm\d+\.[\w-]*/g) ?? [first];
  const names = rest.filter(([key]) => key === 'name');
  const { pack: title, id, label, about } = Object.fromEntries(rest.toReversed()) as Record<string, string | undefined>;
  const isPack = title !== undefined || codes.length > 1;
  // A single level's name may be a generated one, such as "Level 3". It becomes a label object, because a string label
  // would be used as the level's title in a pack.
  const labelOf = (name: string | undefined) => (name ? (isPack ? name : { shape: 'shared', of: [name] }) : undefined);
  return {
    drafts: codes.map((code, index) => ({ ...draftOf(parseCode(code)), label: labelOf(names[index]?.[1]) })),
    pack: isPack ? { ...storyIn(about), id: id || undefined, title, label: label || undefined } : undefined,
    plays: rest.some(([key]) => /^play(?![a-z])/.test(key)),
  };
}
