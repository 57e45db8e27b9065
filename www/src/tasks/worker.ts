// This is a worker's entry point, which passes each message to tasks.ts. That is imported dynamically because Safari
// runs a worker's entry a second time if a later chunk imports it, so the entry must hold no shared code.

addEventListener('message', ({ data }) => import('./tasks.js').then(({ perform }) => perform(data), reportError));
