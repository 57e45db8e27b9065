// This file shows the editor's current notice, with its buttons.

import { useEffect } from 'preact/hooks';
import { Action } from '#ui/view/parts.js';
import { t } from '../text/index.js';
import { useApp } from './controls.js';

/** A brief notice is dismissed after this long. */
const BRIEF_MS = 5000;

/**
 * Shows the notice, if it belongs in `place`. A plain notice goes under the board, where the user is looking and where
 * it covers no button. One with buttons needs the room of the footer. In Play, every notice goes in the footer.
 */
export function NoticeBar({ place }: { place: 'board' | 'footer' }) {
  const { editor } = useApp();
  const wanted = editor.isPlaying.value || editor.notice.value?.offers?.length ? 'footer' : 'board';
  const notice = place === wanted ? editor.notice.value : undefined;
  const dismiss = () => {
    editor.notice.value = undefined;
  };
  useEffect(() => {
    const timer = notice?.isBrief ? setTimeout(dismiss, BRIEF_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  if (!notice) return null;
  return (
    <div class="notice">
      <p role="alert">{notice.text}</p>
      {notice.offers?.map(({ label, perform }) => (
        <Action key={label} label={label} onPress={perform} />
      ))}
      <Action label={t.actions.dismiss} face="×" onPress={dismiss} class="quiet" />
    </div>
  );
}
