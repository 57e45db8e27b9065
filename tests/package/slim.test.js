// Tests of `slidemaze/slim` and of the ways to load its binary.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import * as main from 'slidemaze';
import { serve } from '../../scripts/lib/serve.js';
import { root } from '../../scripts/lib/shell.js';
import { refuses } from './helpers.js';

const bytes = readFileSync(new URL(import.meta.resolve('slidemaze/slidemaze.wasm')));
const site = await serve(`${root}dist`);
after(site.close);

let copies = 0;
const freshCopy = () => import(`${import.meta.resolve('slidemaze/slim')}?${copies++}`);

test('slim is the main entry with init and initSync, and says so if used too early', async () => {
  const { init, initSync, isSlidemazeError, Board, LIMITS, ...calls } = await freshCopy();
  assert.deepEqual([...Object.keys(calls), 'Board', 'LIMITS', 'isSlidemazeError'].sort(), Object.keys(main));
  for (const call of [...Object.values(calls), () => new Board([[0]]), Board.fromImageData])
    refuses(call, 'NOT_INITIALIZED');
  refuses(() => initSync(Uint8Array.of(1, 2, 3)), 'INVALID_OPTION');
  await assert.rejects(init(`${site.url}missing.wasm`), { code: 'INVALID_OPTION', message: /404/ });
  await assert.rejects(init(), isSlidemazeError);

  initSync(bytes);
  const board = new Board([[0, 0, 0]]);
  await init(bytes);
  initSync(bytes);
  assert.equal(calls.minimumMoves(board), 1);
});

test('an address that cannot be fetched is named', async () => {
  const { init } = await freshCopy();
  const file = import.meta.resolve('slidemaze/slidemaze.wasm');
  for (const source of [file, new URL(file), new Request(file)]) {
    await assert.rejects(init(source), { code: 'INVALID_OPTION', reason: 'not-loaded', message: /pass its bytes/ });
  }
  await assert.rejects(init('slidemaze.wasm'), { reason: 'not-loaded', values: { address: 'slidemaze.wasm' } });
});

test('init takes bytes, a module, a response or an address', async () => {
  const address = `${site.url}slidemaze.wasm`;
  for (const source of [
    bytes,
    WebAssembly.compile(bytes),
    fetch(address),
    address,
    new URL(address),
    new Request(address),
  ]) {
    const { init, minimumMoves } = await freshCopy();
    await init(source);
    assert.equal(minimumMoves([[0, 0, 0]]), 1);
  }
});
