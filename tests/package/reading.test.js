// Tests of `parseLevel` and `parseGrid` on other people's text: pictures, sheets, LeetCode examples and source code.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatLevel, formatPack, isSlidemazeError, parseGrid, parseLevel, parsePack } from 'slidemaze';
import { drawn, mutated, refuses, seededRandom } from './helpers.js';
import { READS, REFUSALS, UNCLEAR_TITLES } from './reading-samples.js';
import { outcomeOf, readingTexts } from './reading-texts.js';

const grid = drawn('..#', '#..');
const BALL = { puzzle: 'ball', grid, start: [0, 0], goal: [1, 2], finish: 'stop', metric: 'distance' };
const SNAKE = {
  puzzle: 'snake',
  grid,
  start: [
    [0, 0],
    [0, 1],
  ],
  goal: [
    [1, 1],
    [1, 2],
  ],
};
const HOLE = { ...BALL, finish: 'pass' };
const code = formatLevel(BALL, 'code');

const LEVELS = [
  [formatLevel(BALL, 'json'), BALL],
  ['{ grid: [[0,0,1],[1,0,0]], \'start\': [0,0], "goal": [1,2], }', BALL],
  ['Input: maze = [[0,0,1],[1,0,0]], start = [0,0], destination = [1,2]\nOutput: 3\nExplanation: [right,\n[x]]', BALL],
  ['Example 1:\n\n**Input:** grid = [[0,0,1],\n     [1,0,0]]\n**Output:** 2', SNAKE],
  ['Input\nmaze =\n[[0,0,1],[1,0,0]]\nball =\n[0,0]\nhole =\n[1,2]\nOutput\n"rdr"', HOLE],
  ['[[0,0,1],[1,0,0]]\n[0,0]\n[1,2]', BALL],
  ['示例 1：\n输入：maze ＝ ［［0，0，1］，［1，0，0］］，start = [0，0]，destination = [1，2]\n输出：3', BALL],
  ['int[][] grid = {{0,0,1,},{1,0,0,},};', SNAKE],
  ['S.#\n#.G', BALL],
  ['s_x\nX_e', BALL],
  ['S.0\n0.G', BALL],
  ['S.0\n0.F', { ...HOLE, metric: 'moves' }],
  ['S01\n10G', BALL],
  ['S.@\n@0G', BALL],
  ['S #\n# G', BALL],
  ['Finish: pass\nS.#\n#.G', HOLE],
  ['..#\n#..\n\npuzzle: snake', SNAKE],
  ['S,0,1\n1,0,G', BALL],
  ['"S";"";"1"\n"1";"";"G"', BALL],
  ['S\t\t1\n1\t\tG', BALL],
  ['maze = [[0,0,1],[1,0,0]], start = [0,0], [1,2]', BALL],
  ['maze = [[0,0,1],[1,0,0]]\ndestination = [1,2]\n[0,0]', BALL],
  ['grid = [[0,0,1],[1,0,0]]\n;', SNAKE],
  ['S  0  1\n1  0  G', BALL],
  ['S;0,0;1,0\nTRUE;FALSE;G', BALL],
  [code, BALL],
  [`https://example.org/edit/?a=b#${code}&play`, BALL],
  [`<https://example.org/edit/#${code}&edit&utm_source=chat>`, BALL],
];
const GRIDS = [
  '[[0,0,1],[1,0,0]]',
  '[\n [false, false, true],\n [true, false, false]\n]',
  'sep=,\nThe cave,,\n0,0,1E+00\n1,0,0',
  '-1,-1,0\n-2147483643,-1,-1',
  '0.0e+00 0.0e+00 1.000000000000000000e+00\n1.0 0.0 0.0',
  'type octile\nheight 2\nwidth 3\nmap\n.ST\n@G.',
];
const DISGUISES = {
  'as it is': (text) => text,
  'a byte-order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`,
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'blank lines around': (text) => `\n  \n${text}\n\n \n`,
  'trailing spaces': (text) => text.replace(/$/gm, '  '),
  indentation: (text) => text.replace(/^/gm, '    '),
  'a fence, with prose around': (text) => `Here is one:\n\n\`\`\`text\n${text}\n\`\`\`\nGood luck!`,
  'a title': (text) => `Level 1\n${text}`,
  'a heading': (text) => `## Stage 10: the [cave], again\n\n${text}`,
  'an underlined title': (text) => `Puzzle: Höhle\n=============\n${text}`,
};

for (const [name, disguise] of Object.entries(DISGUISES)) {
  test(`every form reads, with ${name}`, () => {
    for (const [text, level] of LEVELS) assert.deepEqual(parseLevel(disguise(text)), level, text);
    for (const text of GRIDS) assert.deepEqual(parseGrid(disguise(text)), grid, text);
  });
}

const walls = (text, legend) =>
  parseGrid(text, { legend })
    .map((row) => row.join(''))
    .join('/');
const SAVED = ['as it is', 'a byte-order mark and CRLF', 'blank lines around', 'trailing spaces', 'indentation'];

for (const [kind, samples] of Object.entries(READS)) {
  test(`reads ${kind}`, () => {
    for (const [text, expected, legend] of samples) {
      for (const name of SAVED) assert.equal(walls(DISGUISES[name](text), legend), expected, `${name}: ${text}`);
    }
  });
}

for (const [kind, samples] of Object.entries(REFUSALS)) {
  test(`refuses ${kind}`, () => {
    for (const [text, line, reason, legend] of samples) {
      assert.throws(() => parseGrid(text, { legend }), { code: 'PARSE', line, reason }, text);
    }
  });
}

// The samples are model-labelled. Where `want` is `either`, the text may be parsed correctly or rejected.
test('no sample of a hard kind is misread', () => {
  const lines = readFileSync(new URL('../fixtures/reading.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  for (const { want, text, legend, line = 1, finish, walls: expected } of lines.map((json) => JSON.parse(json))) {
    let found;
    try {
      found = walls(text, legend);
    } catch (error) {
      assert.notEqual(want, 'read', text);
      assert.deepEqual([error.code, error.line], ['PARSE', line], text);
      continue;
    }
    assert.equal(found, expected, text);
    if (finish) assert.equal(parseLevel(text).finish, finish, text);
  }
});

test('a line that could be a row is refused, above or below, and title: settles it', () => {
  for (const [title, rows] of UNCLEAR_TITLES) {
    refuses(() => parseGrid(`${title}\n${rows}`), 'PARSE', { line: 1, message: /write title: before it/ });
    const line = rows.split('\n').length + 1;
    refuses(() => parseGrid(`${rows}\n${title}`), 'PARSE', { line, message: /write title: before it/ });
    assert.deepEqual(parseGrid(`title: ${title}\n${rows}`), parseGrid(rows), title);
  }
});

test('no title or note changes a level, and one that is refused is told the way out', () => {
  let refused = 0;
  for (const { text, bare, ...meant } of readingTexts(20_000)) {
    const found = outcomeOf(text, meant);
    if (!found.error) assert.deepEqual(found, meant, text);
    // Some grids are ambiguous even without a caption, and those do not count.
    else if (!outcomeOf(bare, meant).error) {
      refused++;
      // Next to a sheet, the caption `; 1` consists only of cells, so it is rejected as a bad row.
      if (!/^; 1/m.test(text)) assert.match(found.error.message, /title|rule/, text);
    }
  }
  // Most of the rejected texts have a single word above a sheet whose floor cells are empty.
  assert.ok(refused < 2000, `${refused} were refused`);
});

test('0 rocks among dots with an F have the rules of that dialect, unless others are given', () => {
  const rulesOf = (...args) => (({ finish, metric }) => `${finish} ${metric}`)(parseLevel(...args));
  assert.equal(rulesOf('S.0\n0.F'), 'pass moves');
  assert.equal(rulesOf('finish: stop\nS.0\n0.F'), 'stop moves');
  assert.equal(rulesOf('S.0\n0.F', { finish: 'stop', metric: 'distance' }), 'stop distance');
  for (const other of ['S.#\n#.F', 'S.0\n0.G', 'S01\n10F', 'S.F']) assert.equal(rulesOf(other), 'stop distance', other);
  assert.deepEqual(parseLevel('S.0\n0.F', { puzzle: 'snake' }), SNAKE);
});

test('the advice of a refusal can be followed', () => {
  for (const picture of ['S..~.\n./..G', 'S.\\\n..G', 'S2.#\n.2.G', 'S1.#\n.1.G', '+-+-+-+\n|S|/ G|\n+-+-+-+']) {
    refuses(() => parseLevel(picture), 'PARSE', { message: /put "slidemaze: 2" on a line above/ });
    assert.equal(parseLevel(`slidemaze: 2\n${picture}`).puzzle, 'ball');
  }
  for (const other of ['S.~X\n...G', 'S,~,G']) refuses(() => parseLevel(other), 'PARSE', { message: /in legend$/ });
  for (const [text, legend] of [
    ['P1,0,0\n0,0,G', { start: 'P1' }],
    ['S,0,0\n0,12,G', { wall: '12' }],
  ]) {
    assert.throws(
      () => parseLevel(text, { legend }),
      ({ message, option }) => /write each cell as one/.test(message) && !/legend/.test(message) && !option,
    );
  }
});

test('meta beside a plain picture is kept', () => {
  assert.deepEqual(parseLevel('meta: {"par": 3}\nS.#\n#.G'), { ...BALL, meta: { par: 3 } });
  refuses(() => parseLevel('meta: {par}\nS.#\n#.G'), 'PARSE', { reason: 'bad-meta' });
});

test('whole numbers may have a point, as Godot saves them', () => {
  const saved = (text) => text.replace(/\b\d+\b/g, '$&.0');
  for (const name of ['tiles', 'pieces', 'snake']) {
    const { title, meta, ...level } = parseLevel(
      readFileSync(new URL(`../fixtures/v2/${name}.json`, import.meta.url), 'utf8'),
    );
    assert.deepEqual(parseLevel(saved(formatLevel(level, 'json'))), level);
    assert.deepEqual(parsePack(saved(formatPack({ levels: [level] }, 'json'))).levels, [level]);
  }
  assert.deepEqual(parseLevel(saved(formatLevel(BALL, 'leetcode'))), BALL);
  const text = saved(JSON.stringify({ slidemaze: 2, ...BALL, land: [[0, 1]] }));
  for (const { index } of text.matchAll(/\.0/g)) {
    refuses(() => parseLevel(`${text.slice(0, index)}.5${text.slice(index + 2)}`), 'PARSE', { reason: 'bad-value' });
  }
  refuses(() => parseLevel('start: [0, 0.5]\n..G'), 'PARSE');
});

test('a link to a pack gives its levels and its title', () => {
  const link = `https://example.org/#${code},${formatLevel(SNAKE, 'code')}`;
  const [levels, title] = [[BALL, SNAKE], 'Ice & 雪, #1+2_'];
  for (const end of ['', '&play', '&edit', '&utm_source=chat', '>']) {
    assert.deepEqual(parsePack(`${link}&pack=${encodeURIComponent(title)}${end}`), { title, levels });
  }
  for (const end of ['', '&pack=', '.']) assert.deepEqual(parsePack(link + end), { levels });
  refuses(() => parsePack(link.slice(0, -1)), 'PARSE', { reason: 'damaged-code' });
  refuses(() => parseLevel(link), 'PARSE', { reason: 'several-levels' });
});

test('an example reads the same wherever its lines are wrapped', () => {
  for (const level of [BALL, HOLE, SNAKE]) {
    const words = `Input: ${formatLevel(level, 'leetcode')}`.trim().split(' ');
    for (let at = 1; at < words.length; at++) {
      const text = `${words.slice(0, at).join(' ')}\n${words.slice(at).join(' ')}`;
      assert.deepEqual(parseLevel(text), level, text);
    }
    assert.deepEqual(parseLevel(words.join('\n')), level);
  }
});

test('a rule counts in any dress', () => {
  const lines = ['finish = pass', '- finish: pass', '**finish:** pass', '**Finish**: Pass', 'finish：pass'];
  lines.push('# finish: pass', '// finish = "pass";', '"finish": "pass",', '`finish: pass`', 'finish: pass,,');
  for (const line of lines) {
    for (const text of [`${line}\nS.#\n#.G`, `S.#\n#.G\n${line}`, `S,0,1\n1,0,G\n\n${line}`]) {
      assert.deepEqual(parseLevel(text), HOLE, text);
    }
  }
  assert.deepEqual(parseLevel('title: The cave: part 2\nS.#\n#.G'), { ...BALL, title: 'The cave: part 2' });
  assert.deepEqual(parseLevel('edge: wrap\nS.#\n#.G'), { ...BALL, edge: 'wrap' });
});

test('source code gives the start, the goal and the rules', () => {
  const rows = '[[0,0,1],[1,0,0]]';
  const cases = [
    ['int[][] m = {{0,0,1},{1,0,0}};\nint[] start = {0,0};\nint[] dest = new int[]{1,2};', BALL],
    ['vector<int> start{0,0}, goal{1,2};\nvector<vector<int>> m{{0,0,1},{1,0,0}};', BALL],
    [`let start: (usize, usize) = (0, 0);\nlet end = (1, 2);\n\nlet grid = ${rows};`, BALL],
    [`grid = ${rows}\nprint(shortestDistance(grid, [0,0], [1,2]))`, BALL],
    [`const grid = ${rows};\nsolve({ puzzle: 'ball', grid, start: [0,0], goal: [1,2], finish: 'pass' });`, HOLE],
    [`grid = ['S.#', '#.G']`, BALL],
    ['start_pos: (0, 0)\n..#\n#.G', BALL],
    [`m = ${rows}\nstartPos = (0, 0)\nGOAL_CELL = (1, 2)\nscale = (1.0, 2.0)`, BALL],
    [`m = ${rows}\nstarting_point = (0, 0)\ndestpos = (1.0, 2.0)`, BALL],
    [`m = ${rows}\nstart_xy = (0, 0)\ngoal_yx = (1, 2)`, BALL],
    [`console.log(minimumMoves(${rows}));`, SNAKE],
    [`console.log(shortestDistance(${rows}, [0,0], [1,2]));`, BALL],
    [`console.log(findShortestWay(${rows}, [0,0], [1,2]));`, HOLE],
    [`import { solve } from 'slidemaze';\n\nconsole.log(solve(${formatLevel(HOLE, 'json').trim()}));`, HOLE],
  ];
  for (const [text, level] of cases) assert.deepEqual(parseLevel(text), level, text);
});

test('a legend gives tiles, and thin walls are fences', () => {
  const legend = { land: '~', pit: 'O', gem: '💎', blocker: 'b' };
  const tiles = { grid: drawn('...', '...'), land: [[0, 1]], pits: [[0, 2]], gems: [[1, 0]], blockers: [[1, 1]] };
  for (const text of ['S~O\n💎bG', 'S,~,O\n💎,b,G', '["S~O", "💎bG"]']) {
    assert.deepEqual(parseLevel(text, { legend }), { ...BALL, ...tiles });
  }
  refuses(() => parseLevel('S~O\n..G'), 'PARSE', { reason: 'unknown-cell', option: 'legend' });

  const fences = JSON.parse('[[[0,0],[0,1]],[[0,2],[1,2]]]');
  const mazes = [
    '+--+--+--+\n|S |     |\n+  +  +--+\n|      G |\n+--+--+--+',
    'Maze\n+   +---+---+\n| S |       |\n+   +   +---+\n          G\n+---+---+---+\nThe end',
    '  +-----+\n  |S|   |\n  + + +-+\n  |    G|\n  +-----+',
  ];
  for (const text of mazes) assert.deepEqual(parseLevel(text), { ...BALL, grid: tiles.grid, fences }, text);
  assert.deepEqual(parseLevel('+-+-+-+\n|S|0|1|\n+-+-+-+\n|1|0|G|\n+-+-+-+'), BALL);
});

test('one changed character in a picture gives an error, or a grid of the same size', () => {
  const random = seededRandom(5);
  const below = (end) => Math.floor(random() * end);
  const slips = [...'abeosxzAEGOQSWX0129#.@_ ,;:=-+~*/\\|"\'`[]{}()<é墙😀\t\n'];
  const styles = [
    ['.#'],
    ['.X'],
    ['_x'],
    ['01'],
    ['.0'],
    ['oW', '', { floor: 'o', wall: 'W' }],
    ['.#', ' '],
    ['01', ' '],
  ];
  for (let i = 0; i < 160; i++) {
    const [[floor, wall], gap = '', legend] = styles[i % styles.length];
    const [rows, cols] = [3 + below(3), 3 + below(4)];
    const cell = (row) => (random() < (row % (rows - 1) ? 0.3 : 0.8) ? wall : floor);
    const cells = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, () => cell(row)));
    [cells[0][below(cols)], cells[1][1], cells[rows - 1][below(cols)]] = ['S', floor, 'G'];
    const text = cells.map((row) => row.join(gap)).join('\n');
    for (let at = 0; at < text.length; at++) {
      for (let tries = 0; tries < 6; tries++) {
        const changed = text.slice(0, at) + slips[below(slips.length)] + text.slice(at + 1);
        let found;
        try {
          found = parseGrid(changed, { legend });
        } catch (error) {
          assert.equal(error.code, 'PARSE', changed);
          continue;
        }
        assert.deepEqual([found.length, found[0].length], [rows, cols], changed);
      }
    }
  }
});

test('no row and no column is lost', () => {
  const cases = [
    ['\t\n1\t\n\t\n', drawn('..', '#.', '..')],
    [',\n,1\n,', drawn('..', '.#', '..')],
    ['\t1\n\t1', drawn('.#', '.#')],
    ['1\t\t1\t\t\n\t1\t\t\t', drawn('#.#..', '.#...')],
    ['\t#.\n\t.#', drawn('#.', '.#')],
    ['   ##\n  #\n  ###', drawn('.##', '#..', '###')],
    ['SG\n##', drawn('..', '##')],
    ['0\n1', drawn('.', '#')],
    ['-1\n0', drawn('.', '#')],
    ['00\n00', drawn('..', '..')],
  ];
  for (const [text, expected] of cases) assert.deepEqual(parseGrid(text), expected, text);
});

test('what reads two ways, or not at all, is an error with its place', () => {
  const cases = [
    ['#.@\n#..', 1, 3, /legend/],
    ['S.\n.S', 2, 2, /second start/],
    ['G.\n.F', 2, 2, /second goal/],
    ['start: [0,1]\nS.G', 1, 1, /already has a start/],
    ['..o..\n.....', 1, 3, /not a known cell/],
    ['#.ab.#\n#....#', 1, 3, /not a known cell/],
    ['WWW\n...', 1, 1, /not a known cell/],
    ['0,o,1\n0,0,0', 1, 3, /not a known cell/],
    ['0ab0\n0000', 1, 2, /not a known cell/],
    ['ab..\n....', 1, 1, /not a known cell/],
    ['#VALUE!,0\n0,0', 1, 1, /not a known cell/],
    ['about 1\t\t1\n\t\t', 1, 1, /not a known cell/],
    ['wall 0 0\n0 0 0', 1, 1, /not a known cell/],
    ['Cave,\n,\n0,1', 2, 1, /gap under the title/],
    ['Title\r\n..\r\n.😀', 3, 2, /not a known cell/],
    ['..\n..\n\n##\n##', 4, 1, /one grid/],
    ['```\n..\n```\n##', 4, 1, /one level/],
    ['...\n..', 2, 1, /2 cells, but the first has 3/],
    ['[[0,0],[0]]', 1, 8, /has 1 cell, but the first has 2/],
    ['#..\n #..', 2, 1, /4 cells/],
    ['0,1\n2,0', 2, 1, /floor is 0 and wall is 1/],
    ['0,1,\n1,0,', 1, 5, /column of floor/],
    ['# # #\n# S G', 1, 1, /legend/],
    ['finsh: pass\nS.G', 1, 1, /no key of a level/],
    ['finish: sink\nS.G', 1, 9, /stop or pass/],
    ['[[0,0],\n [0,2]]', 2, 5, /0 or 1/],
    ['[[0,0],[0,0', 1, 12, /end of the text/],
    ['[[0,0]]\n\n[[1,1]]', 3, 1, /\[row, col\]/],
    ['Input: grid = [[0,0]]\nOutput: 0\nExample 2:\nInput: grid = [[0,1]]', 4, 1, /second example/],
    ['grid = [[0,0]]\ngrid = [[0,1]]', 2, 1, /second example/],
    ['{"grid": [[0]], "finsh": "pass"}', 1, 18, /no key of a level/],
    ['{"slidemaze": 2, "grid": [[0]],\n}', 1, 31, /expected }, but found ",/],
    ['{"grid": [[0]], "meta": {a}}', 1, 25, /not valid JSON/],
    ['type octile\nheight 2\nwidth 2\nmap\n..', 5, 3, /header promises/],
    ['<?xml version="1.0"?>\n<map/>', 1, 1, /parseTiled/],
    ['{"height": 1, "layers": []}', 1, 16, /parseTiled/],
    ['S\0.\0G\0', 1, 1, /UTF-8/],
    [' \n', 1, 1, /no grid/],
  ];
  for (const [text, line, column, message] of cases) refuses(() => parseGrid(text), 'PARSE', { line, column, message });
});

test('a legend overrides the usual characters', () => {
  assert.deepEqual(parseLevel('@.#\n#.X', { legend: { start: '@', goal: 'X' } }), BALL);
  assert.deepEqual(
    parseLevel('🙂⬜🧱\n🧱⬜🏁', { legend: { wall: '🧱', floor: '⬜', start: '🙂', goal: '🏁' } }),
    BALL,
  );
  assert.deepEqual(parseGrid(',,;\n;,,', { legend: { wall: ';', floor: ',' } }), grid);
  assert.deepEqual(parseGrid('. . #\n# . .', { legend: { floor: '.' } }), grid);
  assert.deepEqual(parseGrid('110\n011', { legend: { wall: '0', floor: '1' } }), grid);
  assert.deepEqual(parseGrid('.0', { legend: { floor: '.0' } }), [[0, 0]]);
  for (const legend of [{ wall: 'a', floor: 'a' }, { wall: 1 }, { walls: '#' }, '#']) {
    refuses(() => parseGrid('.', { legend }), 'INVALID_OPTION');
  }
});

test('options supply and override, and what is missing is named', () => {
  refuses(() => parseLevel('..#\n#..'), 'PARSE', { option: 'puzzle', choices: ['ball', 'snake'] });
  refuses(() => parseLevel('S.#\n#..'), 'PARSE', { option: 'goal' });
  refuses(() => parseLevel('maze = [[0]]'), 'PARSE', { option: 'start' });
  assert.deepEqual(parseLevel('..#\n#..', { start: [0, 0], goal: [1, 2], finish: 'pass' }), HOLE);
  assert.deepEqual(parseLevel('.S#\n#.G', { start: [0, 0] }), BALL);
  assert.deepEqual(parseLevel('S.#\n#.G', { puzzle: 'snake' }), SNAKE);
  assert.deepEqual(parseLevel('S.#\n#.G', { start: [0, 2] }).start, [0, 2]);
  refuses(() => parseLevel('S.G', { goal: [0, 3] }), 'INVALID_POSITION');
  refuses(() => parseLevel('...', { puzzle: 'snake', finish: 'pass' }), 'INVALID_OPTION');
  refuses(() => parseLevel('S.G', { finsh: 'pass' }), 'INVALID_OPTION');
  refuses(() => parseLevel(Buffer.from('S.G')), 'INVALID_OPTION');
});

test('text that claims too much is refused', () => {
  const huge = ['type octile\nheight 99999999999\nwidth 9\nmap\n', '.'.repeat(8193), '.\n'.repeat(8193)];
  huge.push(`${'.'.repeat(4097)}\n`.repeat(4096), ' '.repeat(128 * 2 ** 20 + 1), `[[${'0,'.repeat(9000)}]]`);
  for (const text of huge) refuses(() => parseGrid(text), 'TOO_LARGE');
  const deep = '['.repeat(100_000);
  for (const text of [deep, `grid = ${deep}`, `{"meta": ${deep}`, '{'.repeat(100_000), `[[0]] ${deep}`]) {
    refuses(() => parseGrid(text), 'PARSE');
  }
});

test('damaged text gives a level or a SlidemazeError', () => {
  const random = seededRandom(4);
  const tiles = parseLevel('slidemaze: 2\nportal: [0,2] -> [1,0]\n+-+-+-+\n|S|~ @|\n+ + +-+\n|. B G|\n+-+-+-+');
  const samples = [...[...LEVELS, ...READS['source code']].map(([text]) => text), ...GRIDS];
  samples.push(formatLevel(tiles, 'json'), formatLevel(tiles, 'text'));
  const texts = samples.flatMap((text) => Object.values(DISGUISES).map((disguise) => disguise(text)));
  let read = 0;
  for (let i = 0; i < 60_000; i++) {
    const text = mutated(texts[i % texts.length], random);
    let level;
    try {
      level = parseLevel(text, i % 7 ? {} : { legend: { wall: '#é', floor: '. ' } });
    } catch (error) {
      assert.ok(isSlidemazeError(error), `${JSON.stringify(text)}: ${error.stack}`);
      continue;
    }
    assert.deepEqual(parseLevel(formatLevel(level, 'json')), level, text);
    read++;
  }
  assert.ok(read > 3000, `only ${read} were read`);
});
