// Safari runs a worker's entry a second time if a later chunk imports it, so the entry holds nothing to import.

addEventListener('message', ({ data }) => import('./tasks.js').then(({ perform }) => perform(data), reportError));
