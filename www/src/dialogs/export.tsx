// This file has the Export dialog, which previews a level or a pack in a chosen format, and copies or downloads it. A
// worker writes the file (tasks/write.ts).

import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Action } from '#ui/view/parts.js';
import { hasFailed, type Job } from '#ui/work/job.js';
import { Checkbox, Select, useApp } from '../panels/controls.js';
import { download } from '../storage/download.js';
import type { PackDocument } from '../storage/library.js';
import type { Export, ExportFormat } from '../tasks/write.js';
import { explain, nameOfPack, t } from '../text/index.js';
import { Actions, Dialog, useDrafts, useRunner } from './dialog.js';
import { Warnings } from './which.js';

/** The preview shows at most this many characters, since a very long text would make the page slow. */
const PREVIEW_LENGTH = 20_000;
const FILE_ENDINGS: Record<ExportFormat, string> = {
  json: 'json',
  game: 'html',
  text: 'txt',
  csv: 'csv',
  leetcode: 'txt',
  javascript: 'mjs',
  tiled: 'tmj',
  svg: 'svg',
  picture: 'png',
  pixels: 'png',
};

/**
 * Returns an object URL for `file` and its text, or `undefined` until they are ready. The text is read in advance
 * because Safari refuses a copy that has to wait for it after the click.
 */
function usePreview(file: Blob | undefined) {
  const [preview, setPreview] = useState<{ file: Blob; url: string; text: string }>();
  useEffect(() => {
    if (!file) return undefined;
    const url = URL.createObjectURL(file);
    file.text().then((text) => setPreview({ file, url, text }));
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return preview?.file === file ? preview : undefined;
}

export function ExportDialog({ pack }: { pack?: PackDocument }) {
  const { editor, answers } = useApp();
  const drafts = useDrafts(pack);
  const [draft, route] = [editor.draft.value, answers.answer.job.value.result?.route];
  // While a repair is proposed, the overlay describes the proposal and not the level that is exported.
  const overlay = answers.proposed.value ? undefined : answers.overlay.value;
  const runner = useRunner();
  const [format, setFormat] = useState<ExportFormat>('json');
  const [shows, setShows] = useState({ route: false, overlay: false });
  const [job, setJob] = useState<Job<Export>>({});
  const [message, setMessage] = useState('');
  const [attempt, setAttempt] = useState(0);
  const canShow = {
    route: Boolean(route) && (format === 'picture' || format === 'svg'),
    overlay: format === 'picture' && overlay !== undefined && overlay.kind !== 'reached',
  };

  useLayoutEffect(() => {
    setJob({});
    setMessage('');
    const extras = {
      route: canShow.route && shows.route ? route : undefined,
      overlay: canShow.overlay && shows.overlay ? overlay : undefined,
    };
    const request = pack
      ? { about: editor.library.headerOf(pack), drafts, format: format as 'json' }
      : { draft, format, extras };
    runner.run('write', request, setJob);
  }, [draft, format, shows, attempt]);

  const preview = usePreview(job.result?.file);
  const copy = async () => {
    if (!preview) return;
    const { file } = preview;
    try {
      if (file.type === 'image/png') await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
      else await navigator.clipboard.writeText(preview.text);
      setMessage(file.type === 'image/png' ? t.export.copiedPicture : t.share.copied);
    } catch {
      setMessage(t.export.copyRefused);
    }
  };
  const name = `${pack ? nameOfPack(pack.content.value) : editor.name.value}.${FILE_ENDINGS[format]}`;
  const shown = (preview?.text.slice(0, PREVIEW_LENGTH) ?? '') + (preview?.text[PREVIEW_LENGTH] ? '…' : '');
  const { json, game, text } = t.export.formats;
  const losses = job.result?.losses.map((loss) => t.export.losses[loss]).join(' ');
  return (
    <Dialog title={pack ? t.export.packTitle : t.commands.export}>
      <Select
        label={t.export.format}
        value={format}
        options={pack ? ({ json, game, text } as typeof t.export.formats) : t.export.formats}
        onChoose={(chosen) => setFormat(chosen)}
      />
      {(['route', 'overlay'] as const)
        .filter((extra) => canShow[extra])
        .map((extra) => (
          <Checkbox
            key={extra}
            label={t.export.shows[extra]}
            isOn={shows[extra]}
            onSwitch={(isOn) => setShows({ ...shows, [extra]: isOn })}
          />
        ))}
      {format === 'game' ? (
        <p>{preview && t.export.game(Math.round(preview.file.size / 1000))}</p>
      ) : preview?.file.type.startsWith('image/') ? (
        <img id="export-image" alt={t.export.preview} src={preview.url} />
      ) : (
        <textarea aria-label={t.export.preview} rows={10} readOnly wrap="off" value={shown} />
      )}
      <p role="alert">{job.problem ? explain(job.problem) : message || losses}</p>
      <Warnings pack={pack} />
      <Actions>
        {hasFailed(job) && <Action label={t.commands.retry} onPress={() => setAttempt(attempt + 1)} />}
        <Action label={t.commands.copy} isDisabled={!preview} onPress={copy} />
        <Action
          label={t.export.download}
          isDisabled={!preview}
          onPress={() => preview && download(preview.file, name)}
          class="primary"
        />
      </Actions>
    </Dialog>
  );
}
