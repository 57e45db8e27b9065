// This file has the Share dialog, which copies a link for editing or playing a level or a pack.

import { useMemo, useRef, useState } from 'preact/hooks';
import { themeAsObject } from '#pack';
import { Action } from '#ui/view/parts.js';
import { useApp } from '../panels/controls.js';
import type { PackDocument } from '../storage/library.js';
import { isPicture, type Link, writeLink } from '../storage/link.js';
import { labelText, t } from '../text/index.js';
import { Actions, Dialog, useDrafts } from './dialog.js';
import { Warnings } from './which.js';

/** Chromium refuses to open a URL that is much longer than this. */
const MAX_LINK_LENGTH = 2_000_000;

/** Returns the full URL of a share link, or `undefined` if the levels are too large for one. */
function urlOf(link: Link): string | undefined {
  try {
    const url = location.href.split(/[?#]/)[0] + writeLink(link);
    return url.length > MAX_LINK_LENGTH ? undefined : url;
  } catch {
    return undefined;
  }
}

export function ShareDialog({ pack }: { pack?: PackDocument }) {
  const { editor } = useApp();
  const drafts = useDrafts(pack);
  const field = useRef<HTMLInputElement>(null);
  const [plays, setPlays] = useState(false);
  const [message, setMessage] = useState('');
  const { title, label, story } = pack?.content.value ?? {};
  const names = pack && {
    ...editor.library.headerOf(pack),
    label: title?.trim() || !label ? undefined : labelText(label),
  };
  const urls = useMemo(
    () => [false, true].map((plays) => urlOf({ drafts, pack: names, plays })),
    [pack ?? editor.draft.value],
  );
  const copy = async (toPlay: boolean) => {
    setPlays(toPlay);
    setMessage('');
    try {
      await navigator.clipboard.writeText(urls[Number(toPlay)] ?? '');
      setMessage(t.share.copied);
    } catch {
      setMessage(t.share.copyRefused);
      setTimeout(() => field.current?.select());
    }
  };
  const losses = [
    drafts.some(({ meta }) => meta !== undefined) && t.export.losses.meta,
    Object.values(themeAsObject(story?.theme).art ?? {}).some(isPicture) && t.share.noPictures,
  ];
  const isDisabled = !urls[1];
  return (
    <Dialog title={pack ? t.share.packTitle : t.commands.share}>
      <p class="aside">{pack ? t.share.packNote : t.share.note}</p>
      <input ref={field} id="link" aria-label={t.share.link} readOnly value={urls[Number(plays)] ?? ''} />
      <p role="alert">{isDisabled ? t.share.tooLarge : [message, ...losses].filter(Boolean).join(' ')}</p>
      <Warnings pack={pack} />
      <Actions>
        <Action label={t.share.toEdit} isDisabled={isDisabled} onPress={() => copy(false)} />
        <Action label={t.share.toPlay} isDisabled={isDisabled} onPress={() => copy(true)} class="primary" />
      </Actions>
    </Dialog>
  );
}
