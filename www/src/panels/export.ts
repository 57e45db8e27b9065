import { button, create, dialog, element, onClick, select, setText } from '../dom.js';
import { state } from '../model/state.js';
import { Runner } from '../tasks/runner.js';
import type { ExportFormat } from '../tasks/write.js';

const PREVIEW_BYTES = 20_000;
const FILE_ENDINGS: Record<ExportFormat, string> = {
  json: 'json',
  text: 'txt',
  csv: 'csv',
  leetcode: 'txt',
  javascript: 'mjs',
  picture: 'png',
  pixels: 'png',
};

const runner = new Runner();
const textArea = element<HTMLTextAreaElement>('export-text');
const image = element<HTMLImageElement>('export-image');
let made: { file: Blob; url: string } | undefined;

const format = () => select('format').value as ExportFormat;

async function show(file: Blob | undefined, message = ''): Promise<void> {
  if (made) URL.revokeObjectURL(made.url);
  made = file && { file, url: URL.createObjectURL(file) };
  button('copy').disabled = button('download').disabled = !file;
  setText('export-message', message);
  textArea.value = '';
  textArea.hidden = file?.type === 'image/png';
  image.hidden = !textArea.hidden;
  if (!made) return;
  if (textArea.hidden) {
    image.src = made.url;
    return;
  }
  const preview = await made.file.slice(0, PREVIEW_BYTES).text();
  if (made && made.file === file) textArea.value = made.file.size > PREVIEW_BYTES ? `${preview}…` : preview;
}

function prepare(): void {
  show(undefined);
  runner.run(
    'write',
    { draft: state.draft, format: format() },
    { done: show, failed: (error) => show(undefined, error.message) },
  );
}

async function copy(): Promise<void> {
  if (!made) return;
  try {
    await navigator.clipboard.write([new ClipboardItem({ [made.file.type]: made.file })]);
    setText('export-message', 'Copied.');
  } catch {
    setText('export-message', 'The browser would not allow the copy. Download it instead.');
  }
}

export function offerExporting(): void {
  dialog('export', prepare);
  select('format').addEventListener('change', prepare);
  onClick('copy', copy);
  onClick(
    'download',
    () => made && create('a', { href: made.url, download: `level.${FILE_ENDINGS[format()]}` }).click(),
  );
}
