// Pasting, dropping and opening. The dialog comes up by itself when there is something to ask.

import type { Legend, SlidemazeError } from 'slidemaze/slim';
import { create, dialog, element, input, isTyping, onSubmit, setText } from '../dom.js';
import { commit } from '../model/history.js';
import { state } from '../model/state.js';
import type { Import } from '../tasks/read.js';
import { Runner } from '../tasks/runner.js';

/** A text field with more than this in it would stall the page. */
const MAX_SHOWN_LENGTH = 100_000;

const runner = new Runner();
const textArea = element<HTMLTextAreaElement>('open-text');
let box: HTMLDialogElement;
let source: string | Blob = '';

function setSource(next: string | Blob): void {
  source = next;
  element<HTMLFormElement>('open').reset();
  if (typeof next === 'string' && next.length <= MAX_SHOWN_LENGTH) textArea.value = next;
  setText('open-error', '');
  element('layers').hidden = element('characters').hidden = true;
  element('layer-choices').replaceChildren();
}

function ask({ message, option, choices }: Partial<SlidemazeError>): void {
  if (!box.open) box.showModal();
  const name = source instanceof File ? `${source.name}: ` : '';
  setText('open-error', name + (option === 'layers' ? 'Choose the layers that hold the walls.' : message));
  if (option === 'legend') element('characters').hidden = false;
  if (option !== 'layers' || !choices) return;
  element('layers').hidden = false;
  const checkbox = (value: string) => create('input', { type: 'checkbox', name: 'layers', value });
  const labels = choices.map((layer) => create('label', { className: 'check' }, checkbox(layer), layer || '(no name)'));
  element('layer-choices').replaceChildren(...labels);
}

function open(answers: Pick<Import, 'legend' | 'layers'> = {}): void {
  const { puzzle, finish, metric } = state.draft;
  runner.run(
    'read',
    { source, rules: { puzzle, finish, metric }, ...answers },
    {
      failed: (error) => ask(error as SlidemazeError),
      done(draft) {
        box.close();
        commit(draft, 'replace');
      },
    },
  );
}

function bring(event: Event, data: DataTransfer | null): void {
  const brought = data?.files[0] ?? data?.getData('text/plain');
  if (!brought) return;
  event.preventDefault();
  setSource(brought);
  open();
}

export function offerOpening(): void {
  box = dialog('open', () => setSource(''));
  box.addEventListener('close', () => runner.cancel());
  textArea.addEventListener('input', () => {
    source = textArea.value;
  });
  input('open-file').addEventListener('change', () => {
    setSource(input('open-file').files?.[0] ?? '');
    open();
  });
  onSubmit('open', (fields) => {
    const kinds = ['wall', 'floor', 'start', 'goal'].filter((kind) => fields.get(kind));
    const legend: Legend = Object.fromEntries(kinds.map((kind) => [kind, fields.get(kind)]));
    open({ legend, layers: fields.has('layers') ? fields.getAll('layers').map(String) : undefined });
  });
  addEventListener('paste', (event) => isTyping(event) || bring(event, event.clipboardData));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => bring(event, event.dataTransfer));
}
