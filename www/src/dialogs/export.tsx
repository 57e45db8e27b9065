import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Action, Check, Choice, useApp } from '../panels/controls.js';
import type { Job } from '../tasks/job.js';
import type { Export, ExportFormat, PackFormat } from '../tasks/write.js';
import { explain, nameOf, nameOfPack, t } from '../text/index.js';
import { Actions, Dialog, usePack, useRunner } from './dialog.js';

const PREVIEW_BYTES = 20_000;
const FILE_ENDINGS: Record<ExportFormat, string> = {
  json: 'json',
  text: 'txt',
  csv: 'csv',
  leetcode: 'txt',
  javascript: 'mjs',
  tiled: 'tmj',
  svg: 'svg',
  picture: 'png',
  pixels: 'png',
};

/** The file's address and, for a text, how it begins. */
function usePreview(file: Blob | undefined) {
  const [preview, setPreview] = useState<{ file: Blob; url: string; text: string }>();
  useEffect(() => {
    if (!file) return undefined;
    const url = URL.createObjectURL(file);
    const ending = file.size > PREVIEW_BYTES ? '…' : '';
    file
      .slice(0, PREVIEW_BYTES)
      .text()
      .then((text) => setPreview({ file, url, text: text + ending }));
    return () => URL.revokeObjectURL(url);
  }, [file]);
  return preview?.file === file ? preview : undefined;
}

export function ExportDialog() {
  const { state } = useApp();
  const { draft, answer, whatIf, overlay, search, step, game } = state;
  const pack = usePack();
  const runner = useRunner();
  const [format, setFormat] = useState<ExportFormat>('json');
  const [shows, setShows] = useState({ route: false, overlay: false });
  const [job, setJob] = useState<Job<Export>>({});
  const [message, setMessage] = useState('');
  const [attempt, setAttempt] = useState(0);
  const route = answer.result?.route;
  const canShow = {
    route: Boolean(route) && (format === 'picture' || format === 'svg'),
    overlay: format === 'picture' && overlay !== 'none' && !game,
  };

  useLayoutEffect(() => {
    setJob({});
    setMessage('');
    const extras = {
      route: canShow.route && shows.route ? route : undefined,
      overlay: canShow.overlay && shows.overlay ? { draft, answer, whatIf, overlay, search, step } : undefined,
    };
    if (pack) runner.run('writePack', { ...pack, format: format as PackFormat }, setJob);
    else runner.run('write', { draft, format, extras }, setJob);
  }, [draft, format, shows, attempt]);

  const preview = usePreview(job.result?.file);
  const copy = async () => {
    if (!preview) return;
    const { file } = preview;
    try {
      if (file.type === 'image/png') await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
      else await navigator.clipboard.writeText(await file.text());
      setMessage(file.type === 'image/png' ? t.export.copiedPicture : t.share.copied);
    } catch {
      setMessage(t.export.copyRefused);
    }
  };
  const download = () => {
    // The browser replaces whatever a file's name cannot hold.
    const name = `${pack ? nameOfPack(pack) : nameOf(draft)}.${FILE_ENDINGS[format]}`;
    Object.assign(document.createElement('a'), { href: preview?.url, download: name }).click();
  };
  const { json, text } = t.export.formats;
  const losses = job.result?.losses.map((loss) => t.export.losses[loss]).join(' ');
  return (
    <Dialog title={pack ? t.export.packTitle : t.commands.export}>
      <Choice
        label={t.export.format}
        value={format}
        options={pack ? ({ json, text } as typeof t.export.formats) : t.export.formats}
        onChoose={(chosen) => setFormat(chosen)}
      />
      {(['route', 'overlay'] as const)
        .filter((extra) => canShow[extra])
        .map((extra) => (
          <Check
            key={extra}
            label={t.export.shows[extra]}
            isOn={shows[extra]}
            onSwitch={(isOn) => setShows({ ...shows, [extra]: isOn })}
          />
        ))}
      {preview?.file.type.startsWith('image/') ? (
        <img id="export-image" alt={t.export.preview} src={preview.url} />
      ) : (
        <textarea aria-label={t.export.preview} rows={10} readOnly wrap="off" value={preview?.text ?? ''} />
      )}
      <p role="alert">{job.problem ? explain(job.problem) : message || losses}</p>
      <Actions>
        {job.problem?.reason === 'worker' && (
          <Action label={t.commands.retry} onPress={() => setAttempt(attempt + 1)} />
        )}
        <Action label={t.commands.copy} isOff={!preview} onPress={copy} />
        <Action label={t.export.download} isOff={!preview} onPress={download} class="primary" />
      </Actions>
    </Dialog>
  );
}
