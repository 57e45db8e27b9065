import { existsSync, readFileSync } from 'node:fs';

/** Outside test data, which is used if it lies beside the checkout. */
const corpus = new URL('../../shared/corpus/', import.meta.url);

export const hasCorpus = existsSync(corpus);

/** @param {string} name */
export const corpusFile = (name) => readFileSync(new URL(name, corpus), 'utf8');
