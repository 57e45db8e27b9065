import { create, dialog, element } from '../dom.js';
import { resume } from '../keep/autosave.js';
import { type Item, items, remove } from '../keep/shelf.js';
import { messageOf } from '../words.js';
import { notify } from './notice.js';

let box: HTMLDialogElement;

function open(item: Item): void {
  box.close();
  try {
    resume(item);
  } catch (error) {
    notify(`That draft cannot be read, and was left as it is: ${messageOf(error)}`);
  }
}

function discard(item: Item): void {
  if (!confirm(`Delete this draft for good? ${item.title}`)) return;
  remove(item.key);
  list();
}

function list(): void {
  const rows = items().map((item) => {
    const when = item.savedAt
      ? new Date(item.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
      : '';
    return create(
      'li',
      {},
      create('span', {}, item.title, ' ', create('small', { className: 'aside' }, when)),
      create('button', { onclick: () => open(item) }, 'Open'),
      create('button', { className: 'quiet', onclick: () => discard(item) }, 'Delete'),
    );
  });
  element('drafts').replaceChildren(...(rows.length ? rows : [create('li', {}, 'None yet.')]));
}

export function offerDrafts(): void {
  box = dialog('drafts', list);
}
