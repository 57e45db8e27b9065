// Jest runs these tests under jsdom, which lacks some globals and has a realm of its own.

const { minimumMoves, parseLevel, formatLevel } = require('slidemaze');

test('it works with no TextDecoder, and with arrays of the test realm', () => {
  expect(globalThis.TextDecoder).toBeUndefined();
  expect(minimumMoves([[0, 0, 0]])).toBe(1);
  const level = { ...parseLevel('S.G'), meta: '雪 😀 100%' };
  expect(parseLevel(formatLevel(level, 'json'))).toEqual(level);
  expect(() => parseLevel('S.\uD83D')).toThrow('"\uFFFD" is not a known cell');
  expect(() => parseLevel('S.é')).toThrow('"é" is not a known cell');
});

test('so do the small entries, where there is no ImageData either', () => {
  expect(require('slidemaze/play').toLevel({ ...parseLevel('S.G'), title: '雪' }).title).toBe('雪');
  const { Board, findShortestWay } = require('slidemaze/core');
  const board = new Board([[0, 0, 1]]);
  expect(findShortestWay(board, [0, 0], [0, 1])).toBe('r');
  expect(board.toImageData().width).toBe(3);
});
