import type { Puzzle } from 'slidemaze/slim';
import { button, dialog, element, onSubmit, setText } from '../dom.js';
import { commit } from '../model/history.js';
import { Runner } from '../tasks/runner.js';
import { notify } from './notice.js';

const FIELD_NAMES = { minMoves: 'Fewest moves', maxMoves: 'Most moves', ', or raise effort': '' };

export function offerGenerating(): void {
  const runner = new Runner();
  const progress = element<HTMLProgressElement>('progress');
  const box = dialog('generate');
  const show = (isBusy: boolean, problem = '') => {
    Object.assign(progress, { hidden: !isBusy, value: 0 });
    button('start-generating').disabled = isBusy;
    setText(
      'generate-error',
      Object.entries(FIELD_NAMES).reduce((text, names) => text.replace(...names), problem),
    );
  };
  box.addEventListener('close', () => {
    runner.cancel();
    show(false);
  });

  onSubmit('generate', (fields) => {
    const count = (name: string) => (fields.get(name) ? Number(fields.get(name)) : undefined);
    const options = {
      puzzle: fields.get('puzzle') as Puzzle,
      rows: Number(fields.get('rows')),
      cols: Number(fields.get('cols')),
      seed: String(fields.get('seed') || Math.floor(Math.random() * 1e6)),
      minMoves: count('minMoves'),
      maxMoves: count('maxMoves'),
      unique: fields.has('unique'),
      noTraps: fields.has('noTraps'),
    };
    show(true);
    runner.run('generate', options, {
      progressed: (value) => Object.assign(progress, { value }),
      failed: (error) => show(false, error.message),
      done(draft) {
        box.close();
        commit(draft, 'replace');
        notify(`Generated from seed ${options.seed}.`, 'news');
      },
    });
  });
}
