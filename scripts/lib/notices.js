// This module collects the licence notices of the crates that are linked into a binary, and of the npm packages in a
// bundle. It writes them to LICENSES.txt, and makes a shorter form for exported games.

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { WASM_TARGET } from './setup.js';
import { fail, outputOf, root } from './shell.js';

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

/** @param {string[]} args */
const cargo = (...args) => outputOf('cargo', args) || fail(`This failed: cargo ${args.join(' ')}`);

/**
 * Lists the dependencies that are linked into a binary. Procedural macros and build dependencies are left out, because
 * none of their own code ends up in it.
 * @param {string[]} features cargo's feature flags
 * @returns {Library[]}
 */
export function linkedCrates(features) {
  const tree = cargo('tree', '--edges=normal,no-proc-macro', '--prefix=none', '--target', WASM_TARGET, ...features);
  const linked = new Set(tree.match(/^\S+ v\S+/gm)?.slice(1));
  /** @type {{ packages: (Library & { manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo('metadata', '--format-version=1', '--filter-platform', WASM_TARGET, ...features),
  );
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * Lists the npm packages that a bundle has code from.
 * @param {string[]} paths the files that went into the bundle
 * @returns {Library[]}
 */
export function bundledPackages(paths) {
  const folders = paths.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders.map((folder) => resolve(root, folder)))].map((folder) => ({
    ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
    folder,
  }));
}

/** @param {string} path */
const textOf = (path) => readFileSync(path, 'utf8').replaceAll('\r', '').trim();

/**
 * Returns the text of a library's licence files, and ends the build if it has none.
 * @param {Library} library
 */
function noticeOf({ name, license, folder }) {
  const names = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const inside = (/** @type {string} */ name) => readdirSync(join(folder, name)).map((file) => join(name, file));
  const files = names.flatMap((name) => (statSync(join(folder, name)).isDirectory() ? inside(name) : name));
  // If a library offers a choice of licences, take MIT, whose text names the authors. With `AND` in the licence, the
  // other files apply as well, except Apache's.
  const hasChoice = /\bMIT OR|OR MIT\b|^MIT\//.test(license);
  const mustQuote = (/** @type {string} */ file) =>
    /mit/i.test(file) || (license.includes(' AND ') && !/apache/i.test(file));
  const mit = hasChoice ? files.filter(mustQuote) : [];
  if (files.length === 0) fail(`${name} has no licence file to quote.`);
  return (mit.length > 0 ? mit : files).map((file) => textOf(join(folder, file))).join('\n\n');
}

/**
 * Returns a map from each library's name and version to its notice. slidemaze and Rust's standard library come first.
 * @param {Library[]} libraries
 */
function noticesOf(libraries) {
  const ours = textOf(join(root, 'LICENSE'));
  const notices = new Map([
    ['slidemaze', ours],
    ['The Rust standard library', ours.replace(/^Copyright.*/m, 'Copyright (c) The Rust Project Contributors')],
  ]);
  for (const library of libraries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    notices.set(`${library.name} ${library.version}`, noticeOf(library));
  }
  return notices;
}

/**
 * Writes LICENSES.txt in `folder`, with the full notice of each library.
 * @param {string} folder
 * @param {Library[]} libraries
 */
export function writeNotices(folder, libraries) {
  const sections = [...noticesOf(libraries)].map(
    ([title, text]) => `${title}\n${'='.repeat(title.length)}\n\n${text}\n`,
  );
  // The byte-order mark tells a browser that the file is UTF-8, whatever the server says.
  writeFileSync(join(folder, 'LICENSES.txt'), `\uFEFF${sections.join('\n\n')}`);
}

/**
 * Returns the notices in a compact form, for a game's page. A paragraph that several libraries share, such as the terms
 * of the MIT licence, appears once, under all of their names.
 * @param {Library[]} libraries
 */
export function shortNotices(libraries) {
  /** @type {Map<string, Set<string>>} */
  const owners = new Map();
  for (const [name, text] of noticesOf(libraries)) {
    for (const lines of text.split(/\n\s*\n/)) {
      const paragraph = lines.trim().replace(/\s+/g, ' ').replace(/[“”]/g, '"');
      const isHeading = /^(The )?MIT License( \(MIT\))?$/.test(paragraph);
      if (!isHeading) owners.set(paragraph, (owners.get(paragraph) ?? new Set()).add(name.replace(/ [\d.]+$/, '')));
    }
  }
  /** @type {Map<string, string[]>} */
  const sections = new Map();
  for (const [paragraph, names] of owners) {
    const title = [...names].join(', ');
    sections.set(title, [...(sections.get(title) ?? []), paragraph]);
  }
  const titles = [...sections.keys()];
  return [...sections.values()]
    .map((paragraphs, index) => `${abridged(titles[index], titles[index - 1])}:\n${paragraphs.join('\n')}`)
    .join('\n\n');
}

/**
 * Shortens a list of names to "The same, except …" if it is a subset of the list before it, and that is shorter.
 * @param {string} title the names, separated by commas
 */
function abridged(title, titleBefore = '') {
  const [names, before] = [title.split(', '), titleBefore.split(', ')];
  const short = `The same, except ${before.filter((name) => !names.includes(name)).join(', ')}`;
  return names.every((name) => before.includes(name)) && short.length < title.length ? short : title;
}
