// Levels in an address: `#<code>`, or for a pack `#<code>,<code>&pack=<title>`. `&play` opens either in play.

import { parseLevel } from 'slidemaze/slim';
import { type Draft, draftOf } from '../model/draft.js';
import { codeOf } from './entry.js';

export interface Link {
  drafts: readonly Draft[];
  /** Present, if perhaps empty, for a pack. */
  pack?: string | undefined;
  plays: boolean;
}

export function writeLink({ drafts, pack, plays }: Link): string {
  const title = pack === undefined ? '' : `&pack=${encodeURIComponent(pack)}`;
  const link = `#${drafts.map(codeOf).join(',')}${title}`;
  // Chat programs take a last `_`, `-` or `.` for the sentence's, and leave it out of the link.
  const edit = /[a-z\d=]$/i.test(link) ? '' : '&edit';
  return link + (plays ? '&play' : edit);
}

/** Mail and chat programs escape parts of a link, and add punctuation and tracking to its end. */
export function readLink(hash: string): Link {
  const text = hash.slice(1).replaceAll('&amp;', '&');
  // If the first separator was escaped, all were, and perhaps the title's own escapes too.
  const isEscaped = /^[^&]*%26/.test(text);
  const plain = isEscaped
    ? text.replace(/%(26|3D|25(?=[\dA-F]{2}))/gi, (escaped) => decodeURIComponent(escaped))
    : text;
  const [[first = ''] = [], ...rest] = new URLSearchParams(plain);
  const codes = first.match(/sm\d+\.[\w-]*/g) ?? [first];
  return {
    drafts: codes.map((code) => draftOf(parseLevel(code))),
    pack: rest.find(([key]) => key === 'pack')?.[1] ?? (codes.length > 1 ? '' : undefined),
    plays: rest.some(([key]) => /^play(?![a-z])/.test(key)),
  };
}
