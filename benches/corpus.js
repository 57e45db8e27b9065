// This module reads the corpus: optional third-party test data, in ../shared/corpus beside the checkout. Tests and
// benchmarks that need it are skipped unless `hasCorpus` is true.

import { existsSync, readdirSync, readFileSync } from 'node:fs';

const corpus = new URL('../../shared/corpus/', import.meta.url);

export const hasCorpus = existsSync(corpus);

/** @param {string} name */
export const corpusFile = (name) => readFileSync(new URL(name, corpus), 'utf8');

/**
 * Reads a file that has one JSON value on each line.
 * @param {string} name
 */
export const corpusLines = (name) =>
  corpusFile(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** @param {string} folder */
export const corpusPaths = (folder) => readdirSync(new URL(folder, corpus)).map((name) => `${folder}/${name}`);
