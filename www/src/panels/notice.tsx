import { useEffect } from 'preact/hooks';
import { Action } from '#ui/view/parts.js';
import { t } from '../text/index.js';
import { useApp } from './controls.js';

const BRIEF_MS = 5000;

export function NoticeBar() {
  const { editor } = useApp();
  const notice = editor.notice.value;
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
