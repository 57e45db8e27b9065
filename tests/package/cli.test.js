// Tests of the `slidemaze` command, installed from the packed tarball.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer, get } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { difficulty, formatLevel, formatPack, parseLevel, parsePack, solve, transform } from 'slidemaze';
import { parseTiled } from 'slidemaze/tiled';
import { root } from '../../scripts/lib/shell.js';
import { app, attempt } from '../environments/installed.js';
import { EVERYTHING } from './tiled-levels.js';

const npx = (line, input) => attempt(`npx --offline --no -- slidemaze ${line}`, { input });
const CLI = 'node_modules/slidemaze/dist/cli.js';
/** Runs the command directly with Node, which starts faster than npx. */
const slidemaze = (line, input) => attempt(`node ${CLI} ${line}`.trim(), { input });
const write = (name, text) => writeFileSync(join(app, name), text);
const read = (name) => readFileSync(join(app, name), 'utf8');

function gives({ status, stdout, stderr }, expectedStatus, expectedOut = '', expectedErr = '') {
  assert.equal(status, expectedStatus, stdout + stderr);
  for (const [text, expected] of [
    [stdout, expectedOut],
    [stderr, expectedErr],
  ]) {
    (expected instanceof RegExp ? assert.match : assert.equal)(text, expected);
  }
}

const CAVE = 'S..#\n....\n#..G\n';
const SOLVED = 'S . . #\n> > > v\n# . . G\n3 moves, 5 cells: down right down\n';
const pack = (...levels) => formatPack({ levels }, 'json');
write('cave.txt', CAVE);

test('through npx, each exit status', () => {
  write('slip.txt', 'S..\n.?.\n..G\n');
  gives(npx('solve cave.txt'), 0, SOLVED);
  gives(npx('solve', 'S#G'), 1, 'S # G\nno way to the goal\n');
  gives(npx('check cave.txt slip.txt'), 2, '', /^slip\.txt:2:2: .*"\?"/);
});

test('every command has help with an example, and the manual has its flags', () => {
  const { stdout } = slidemaze('--help');
  const manual = readFileSync(join(root, 'docs/cli.md'), 'utf8');
  for (const name of ['solve', 'check', 'generate', 'convert', 'render', 'edit', 'judge']) {
    assert.match(stdout, new RegExp(`^  ${name} `, 'm'));
    const help = slidemaze(`${name} --help`);
    gives(help, 0, new RegExp(`Example:\n  slidemaze ${name} `));
    for (const [flag] of help.stdout.matchAll(/--[a-z-]+/g)) assert.ok(manual.includes(flag), flag);
  }
  gives(slidemaze('--version'), 0, /^\d+\.\d+\.\d+/);
});

test('a wrong command line is bad input', () => {
  gives(slidemaze(''), 2, '', /^Usage/);
  gives(slidemaze('slove'), 2, '', /"slove" is not a command/);
  gives(slidemaze('solve --jsno'), 2, '', /--jsno/);
  gives(slidemaze('solve absent.txt'), 2, '', 'absent.txt: no such file or directory\n');
  gives(slidemaze('solve node_modules'), 2, '', /^node_modules: .*directory\n$/);
  gives(slidemaze('solve cave.txt --start 1'), 2, '', /--start is "1"/);
  gives(slidemaze('solve', Buffer.from('Höhle\nS.G', 'latin1')), 2, '', /^stdin: .*UTF-8/);
  gives(slidemaze('solve', Buffer.from('S.G', 'utf16le')), 2, '', /^stdin:1:1: .*UTF-8/);
  gives(slidemaze('solve', 'S.\n?G'), 2, '', /^stdin:2:1: "\?" is not/);
  gives(slidemaze('solve', '<map>\n<layer></map>'), 2, '', /^stdin:2:\d+: the map is damaged/);
  gives(slidemaze('generate --seed -5'), 2, '', /^[^\\]*--seed=-[^\\]*$/);
  gives(slidemaze('solve', '[[0,0]]'), 2, '', /see --puzzle: ball, snake/);
  gives(slidemaze('generate --size 6-9'), 2, '', /needs --count/);
});

test('solve reads any format, and takes what it lacks from flags', () => {
  const json = `${JSON.stringify(solve(parseLevel(CAVE)))}\n`;
  for (const format of ['json', 'code', 'csv', 'leetcode']) {
    gives(slidemaze('solve --json -', formatLevel(parseLevel(CAVE), format)), 0, json);
  }
  gives(slidemaze('solve --start 0,0 --goal 2,3 --legend wall=% --legend floor=-', '---%\n----\n%---'), 0, SOLVED);
  gives(slidemaze('solve --puzzle snake', '[[0,0,0],[1,0,0]]'), 0, 'S S +\n# G G\n2 moves: right down\n');
  write('two.tmx', readFileSync(join(root, 'tests/fixtures/tiled/second-layer-offset.tmx')));
  gives(slidemaze('solve two.tmx --layer walls --layer rocks'), 0, /^\. \. # \.\n\. # \. \.\nS > > G\n/);
  gives(slidemaze('solve two.tmx --layer sky'), 2, '', /see --layer: walls, rocks/);
  gives(slidemaze('solve --json', pack(parseLevel(CAVE), parseLevel('S#G'))), 1, `${json}null\n`);
});

test('solve draws tiles, fences and blockers', () => {
  const level = {
    ...parseLevel('S...\n....\n..G.'),
    mirrors: [{ at: [0, 2], slant: '\\' }],
    fences: [
      [
        [1, 0],
        [2, 0],
      ],
      [
        [2, 0],
        [2, 1],
      ],
    ],
  };
  gives(slidemaze('solve', JSON.stringify(level)), 0, 'S > \\ .\n\n. . v .\n-\n.|. G .\n1 move, 4 cells: right\n');
  const pieces = { ...parseLevel('S.G.\n....'), blockers: [[1, 3]], metric: 'moves' };
  gives(slidemaze('solve', JSON.stringify(pieces)), 0, 'S > G .\n. . . 1\n2 moves: 1:up S:right\n');
});

test('check gives one line for each failing level', () => {
  const [cave, open, easy] = [CAVE, 'S.\n.G', 'S.G'].map((text) => parseLevel(text));
  const trap = parseLevel('#G#\n.S.\n#.#');
  const turned = { ...transform(cave, { mirror: true, turn: 1 }), title: 'Again\u001b[2J\u009b' };
  write('pack.json', pack(cave, open, turned, trap));
  gives(slidemaze('check pack.json cave.txt'), 0);
  gives(slidemaze('check --unique', pack(easy, open)), 1, 'stdin: level 2: 2 cheapest solutions\n');
  gives(slidemaze('check --no-traps', pack(easy, trap)), 1, 'stdin: level 2: 2 traps\n');
  const duplicates =
    'pack.json: level 3 "Again\\u001b[2J\\u009b": a duplicate of pack.json: level 1\n' +
    'cave.txt: a duplicate of pack.json: level 1\n';
  gives(slidemaze('check --no-duplicates pack.json cave.txt'), 1, duplicates);
  assert.ok(difficulty(easy) < difficulty(cave));
  gives(slidemaze('check --rising', pack(easy, easy, cave)), 0);
  gives(slidemaze('check --rising', pack(cave, easy)), 1, /^stdin: level 2: difficulty falls .*level 1\n$/);
  gives(slidemaze('check absent.txt -', 'S#G'), 2, 'stdin: no way to the goal\n', /^absent/);
});

test('generate makes what check accepts, the same from the same seed', () => {
  const line = 'generate --rows 7 --cols 9 --min-moves 8 --land 2 --seed a --title First';
  const { stdout } = slidemaze(line);
  const level = parseLevel(stdout);
  assert.deepEqual([level.grid.length, level.grid[0].length, level.land.length, level.title], [7, 9, 2, 'First']);
  assert.ok(solve(level).moves.length >= 8);
  gives(slidemaze(line), 0, stdout);

  gives(slidemaze('generate --count 5 --size 6-8 --unique --seed a --title Winter -o made/pack.json'), 0);
  const { title, levels } = parsePack(read('made/pack.json'));
  assert.deepEqual([title, levels.length], ['Winter', 5]);
  gives(slidemaze('check made/pack.json --unique --rising --no-duplicates'), 0);
  gives(slidemaze('generate --size 2 --min-moves 50 --effort 0.01 --seed 1'), 1, '', /^slidemaze: /);
});

test('convert keeps everything, or refuses', () => {
  write('all.json', JSON.stringify(EVERYTHING));
  gives(slidemaze('convert all.json -o all.tmj'), 0);
  assert.deepEqual(parseTiled(read('all.tmj')), EVERYTHING);
  assert.deepEqual(parseLevel(slidemaze('convert all.tmj --to code').stdout), EVERYTHING);
  const both = [parseLevel(CAVE), EVERYTHING];
  for (const format of ['text', 'json', 'code']) {
    assert.deepEqual(parsePack(slidemaze(`convert cave.txt all.json --to ${format}`).stdout).levels, both, format);
  }
  const titled = { title: 'Winter', levels: both };
  assert.deepEqual(parsePack(slidemaze('convert', formatPack(titled, 'json')).stdout), titled);
  gives(slidemaze('convert --level 1 --to leetcode', pack(...both)), 0, /^maze = /);
  gives(slidemaze('convert --to tiled', pack(...both)), 2, '', /one level/);
  gives(slidemaze('convert all.json --to csv'), 2, '', /csv/i);
  gives(slidemaze('convert cave.txt -o cave.tmx'), 2, '', /names no format/);
  gives(slidemaze('convert cave.txt absent.txt -o half.json'), 2, '', /^absent/);
  assert.ok(!existsSync(join(app, 'half.json')));
});

test('render writes a file for each level, inside its folder', () => {
  const titles = ['../../up', '/etc/C:\\雪 one', '..', '/etc/C:\\雪 one'];
  write('titles.json', pack(...titles.map((title) => ({ ...parseLevel(CAVE), title }))));
  const names = ['1-up.svg', '2-etc-c-雪-one.svg', '3-titles.svg', '4-etc-c-雪-one.svg'];
  gives(slidemaze('render titles.json --route -o art'), 0, names.map((name) => `${join('art', name)}\n`).join(''));
  assert.deepEqual(readdirSync(join(app, 'art')).sort(), names);
  gives(slidemaze('render cave.txt --cell-size 10 -o -'), 0, /^<svg [^>]*width="40"/);
  gives(slidemaze('render --route -o stuck.svg', 'S#G'), 1, 'stuck.svg\n', /no way/);
});

test('no command writes over a file unasked', () => {
  for (const [line, name] of [
    ['generate --size 5 --seed 1 -o kept.txt', 'kept.txt'],
    ['convert cave.txt -o kept.json', 'kept.json'],
    ['render cave.txt cave.txt', '2-cave.svg'],
  ]) {
    write(name, 'mine');
    gives(slidemaze(line), 2, '', /is already there; --force/);
    assert.deepEqual([read(name), existsSync(join(app, '1-cave.svg'))], ['mine', false]);
    assert.equal(slidemaze(`${line} --force`).status, 0);
    assert.notEqual(read(name), 'mine');
  }
});

test('what PowerShell and cmd hand over works', () => {
  const littleEndian = Buffer.from(`\ufeff${CAVE.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) gives(slidemaze('solve', bytes), 0, SOLVED);

  const bare = CAVE.replace(/[SG]/g, '.');
  gives(slidemaze('solve --start 0 0 --goal 2 3', bare), 0, SOLVED);
  gives(attempt(['node', CLI, 'solve', '--start', '0 0', '--goal=2 3'], { input: bare }), 0, SOLVED);
  gives(slidemaze('solve --puzzle snake --start 0 1 0 2', '[[0,0,0],[1,0,0]]'), 0, /^\. S S\n/);

  mkdirSync(join(app, 'set(1)'));
  for (const name of ['b.txt', 'a.txt', 'c.json']) write(`set(1)/${name}`, 'S#G');
  gives(slidemaze('check set(1)/*.txt'), 1, 'set(1)/a.txt: no way to the goal\nset(1)/b.txt: no way to the goal\n');
  gives(slidemaze(`check ${app}/set(1)/?.json`), 1, /c\.json: no way/);
  gives(slidemaze('check set(1)/*.csv'), 2, '', 'set(1)/*.csv: no such file or directory\n');
});

test('csv and leetcode take what generate makes, and say what they leave out', () => {
  for (const flags of ['--to csv', '--to leetcode', '--to leetcode --puzzle snake']) {
    const made = slidemaze(`generate --size 6 --seed a ${flags}`);
    gives(made, 0, /1/);
    assert.ok(solve(parseLevel(made.stdout)), flags);
  }
  gives(slidemaze('generate --size 6 --seed 1 --title Cave -o one.csv'), 0, '', /warning: csv .* title "Cave"\n$/);
  gives(slidemaze('generate --size 6 --seed 1 --metric moves --to csv'), 2, '', /see --metric or --to\n$/);
  const titled = formatPack({ title: 'Winter', levels: [parseLevel(CAVE)] }, 'json');
  gives(slidemaze('convert --to code', titled), 0, /^sm1/, /title "Winter"/);
});

test("a map's templates and tilesets are opened, and a missing one that matters is refused", () => {
  cpSync(join(root, 'tests/fixtures/tiled/outside'), join(app, 'maps'), { recursive: true });
  const solved = 'S O . G\n. . O .\nno way to the goal\n';
  gives(slidemaze('solve maps/cave.tmx'), 1, solved);
  const json = JSON.stringify({ type: 'tileset', tiles: [{ id: 1, type: 'pit' }] });
  for (const [ending, text] of Object.entries({ xml: read('maps/art/ice.tsx'), json, txt: json })) {
    write(`maps/art/ice.${ending}`, text);
    write(`maps/${ending}.tmx`, read('maps/cave.tmx').replace('ice.tsx', `ice.${ending}`));
  }
  for (const ending of ['xml', 'json']) gives(slidemaze(`solve maps/${ending}.tmx`), 1, solved);
  gives(slidemaze('check maps/txt.tmx'), 2, '', /needs "art\/ice\.txt" \(only \.tsx.*--partial/);

  for (const name of ['art/ice.tsx', 'things/hole.tx']) rmSync(join(app, 'maps', name));
  const both = /"things\/hole\.tx" \(no such file[^)]*\), "art\/ice\.tsx" \(no such file[^\n]*\n$/;
  gives(slidemaze('check maps/cave.tmx'), 2, '', both);
  gives(slidemaze('check maps/cave.tmx --partial'), 0, '', new RegExp(`^maps/cave.tmx: warning: .*${both.source}`));
  // No tile in this map uses the missing tileset, so there is no warning.
  write(
    'maps/plain.tmx',
    read('maps/cave.tmx')
      .replace(/\b1[12],?$|\b1[12],/gm, (id) => id.replace(/\d+/, 0))
      .replace(/.*template.*/, ''),
  );
  gives(slidemaze('check maps/plain.tmx'), 0);
});

test('convert keeps meta and the id in text, and says what any other format drops', () => {
  const level = { ...parseLevel(CAVE), meta: { par: 3 } };
  const game = { id: 'w1', title: 'Winter', levels: [level] };
  write('winter.json', formatPack(game, 'json'));
  gives(slidemaze('convert winter.json'), 0, formatPack(game, 'text'));
  assert.deepEqual(parseLevel(slidemaze('convert', JSON.stringify(level)).stdout), level);
  for (const format of ['code', 'csv', 'leetcode']) {
    gives(slidemaze(`convert winter.json -t ${format}`), 0, /./, /id "w1"\n.*title "Winter"\n.*meta of 1 level\n$/);
  }
  gives(slidemaze('convert winter.json -t tiled'), 0, /par/, /id "w1"\n.*title "Winter"\n$/);
  gives(slidemaze('convert -t csv', 'grid = [[0,0]]'), 0, '0,0\n', /no place for the puzzle/);

  const longer = { ...game, levels: [level, parseLevel(CAVE)] };
  gives(slidemaze('convert winter.json cave.txt'), 0, formatPack(longer, 'text'));
  write('spring.json', formatPack({ id: 's1', title: 'Spring', levels: [parseLevel(CAVE)] }, 'json'));
  const merged = formatPack({ levels: longer.levels }, 'text');
  gives(
    slidemaze('convert winter.json spring.json'),
    0,
    merged,
    /no id.*"w1", "s1"\n.*no title.*"Winter", "Spring"\n$/,
  );
});

test('a level that has a way only under the other finish is told so', () => {
  const told = /no way to the goal: .* --finish pass/;
  for (const line of ['solve', 'check', 'check --unique']) gives(slidemaze(line, 'S.G.'), 1, told);
  gives(slidemaze('render --route -o -', 'S.G.'), 1, /^<svg/, told);
  gives(slidemaze('check --finish pass', 'S.G.'), 0);
  gives(slidemaze('check', 'S.F.\n0...'), 0);
});

test('a picture that lacks its version is not sent to --legend', () => {
  gives(slidemaze('solve', 'S..~.\n./..G'), 2, '', /put "slidemaze: 2" on a line above the picture\n$/);
  gives(slidemaze('solve --legend start=P1', 'P1,0,G'), 2, '', /write each cell as one, such as 0, 1, S or G\n$/);
});

test('an output that the shell has opened is written to, and not replaced', {
  skip: process.platform === 'win32',
}, () => {
  write('log', 'kept\n');
  symlinkSync('/dev/stdout', join(app, 'out'));
  for (const output of ['/dev/stdout >> log', '/dev/stderr 2>> log', '/dev/fd/3 3>> log', 'out >> log']) {
    gives(attempt(['sh', '-c', `node ${CLI} convert cave.txt -t text --force -o ${output}`]), 0);
  }
  assert.equal(read('log'), `kept\n${CAVE.repeat(4)}`);
});

test('a write that fails leaves the file as it was', { skip: process.platform === 'win32' }, () => {
  const wide = `S${'.'.repeat(4000)}G\n`;
  mkdirSync(join(app, 'disk'));
  writeFileSync(join(app, 'disk/wide.txt'), wide, { mode: 0o600 });
  const line = 'convert disk/wide.txt --to json --force -o disk/wide.txt';
  gives(attempt(['sh', '-c', `ulimit -f 1; node ${CLI} ${line}`]), 2, '', 'disk/wide.txt: file too large\n');
  assert.deepEqual([read('disk/wide.txt'), readdirSync(join(app, 'disk'))], [wide, ['wide.txt']]);

  symlinkSync('wide.txt', join(app, 'disk/link.txt'));
  gives(slidemaze('convert cave.txt --force -o disk/link.txt'), 0);
  assert.deepEqual([read('disk/wide.txt'), statSync(join(app, 'disk/wide.txt')).mode & 0o777], [CAVE, 0o600]);
});

test('a game is written as a page, which every command reads as the same pack', () => {
  const game = { title: '</script>雪', levels: [parseLevel(CAVE), { ...EVERYTHING, meta: { note: '<!--' } }] };
  write('game.json', formatPack(game, 'json'));
  gives(slidemaze('convert game.json -o game.html'), 0);
  gives(slidemaze('convert game.json --to html'), 0, read('game.html'));
  for (const line of ['convert -t json', 'solve', 'check', 'render --level 2 -o -']) {
    const [fromPage, fromJson] = ['game.html', 'game.json'].map((name) => slidemaze(line, read(name)));
    assert.deepEqual([fromPage.stdout, fromPage.status], [fromJson.stdout, fromJson.status]);
    assert.notEqual(fromPage.status, 2);
  }
  gives(slidemaze('generate --count 2 --seed 1 -o made.htm'), 0);
  gives(slidemaze('convert made.htm -t code'), 0, slidemaze('generate --count 2 --seed 1 -t code').stdout);

  const lines = read('game.html').replace('"goal":[2,3]', '"goal":[2,x]').split('\n');
  write('broken.html', lines.join('\n'));
  const line = 1 + lines.findIndex((each) => each.includes('[2,x]'));
  gives(slidemaze('solve broken.html'), 2, '', new RegExp(`^broken.html:${line}:`));
});

test('the first version of a game’s page still opens', () => {
  const page = readFileSync(`${root}tests/fixtures/game/v1.html`, 'utf8');
  const expected = parsePack(readFileSync(`${root}tests/fixtures/v2/pack.json`, 'utf8'));
  assert.deepEqual(parsePack(slidemaze('convert -t json', page).stdout), expected);
});

test('edit serves the editor, and nothing else, on the loopback address alone', async (t) => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  gives(slidemaze(`edit --port ${port}`), 2, '', new RegExp(`port ${port} is taken`));
  await once(holder.close(), 'close');
  for (const wrong of ['0', '65536', 'x']) gives(slidemaze(`edit --port ${wrong}`), 2, '', /from 1 to 65535/);

  const server = spawn(process.execPath, [CLI, 'edit', '--port', port], { cwd: app });
  t.after(() => server.kill());
  assert.match(String(await once(server.stdout, 'data')), new RegExp(`http://localhost:${port}/`));
  const page = await (await fetch(`http://localhost:${port}/?from=chat`)).text();
  const script = await fetch(new URL(/src="(.*?\.js)"/.exec(page)[1], `http://localhost:${port}/`));
  assert.deepEqual([script.status, script.headers.get('content-type')], [200, 'text/javascript']);
  for (const path of ['/../../package.json', '/%2e%2e/%2e%2e/package.json', '/assets/', '/cave.txt', '/%']) {
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    assert.equal(response.resume().statusCode, 404, path);
  }
  assert.equal((await fetch(`http://127.0.0.1:${port}/`, { method: 'POST' })).status, 405);
  // The server must listen only on loopback. If it did not, listening on its port at the other addresses would fail.
  const others = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal, family }) => !internal && family === 'IPv4');
  for (const { address } of others) {
    const other = createServer().listen(port, address);
    await once(other, 'listening');
    other.close();
  }
});

test('a game’s page with an id opens', () => {
  const [page, json] = ['game/v3.html', 'v3/pack.json'].map((name) =>
    readFileSync(`${root}tests/fixtures/${name}`, 'utf8'),
  );
  gives(slidemaze('convert -t json', page), 0, json);
});

test('a story goes through convert, and difficulty starts afresh at each chapter', () => {
  cpSync(join(root, 'examples/last-lantern.txt'), join(app, 'lantern.txt'));
  const { chapters, ...game } = parsePack(read('lantern.txt'));
  gives(slidemaze('check lantern.txt --rising --unique --no-duplicates'), 0);
  write('flat.json', formatPack(game, 'json'));
  gives(slidemaze('check flat.json --rising'), 1, /^flat.json: level 7 "Cargo": difficulty falls/);
  gives(slidemaze('convert cave.txt lantern.txt -o merged.html'), 0);
  assert.deepEqual(parsePack(slidemaze('convert merged.html').stdout), {
    ...game,
    chapters: chapters.map(({ title, from }) => ({ title, from: from + 1 })),
    levels: [parseLevel(CAVE), ...game.levels],
  });
  gives(slidemaze('convert lantern.txt --to code'), 0, /^sm3/, /no place for the pack's intro/);
  gives(slidemaze('convert -o shut.html', 'S#G'), 0, '', /stdin cannot be won/);
});

test('generate takes needs, teach, a band and fixed ends, and check tests a need', () => {
  const flags = '--size 6 --seed 1 --start 0,0 --goal 5,5 --difficulty 30-90 --needs mirrors,keys';
  gives(slidemaze(`generate ${flags} -o needy.txt`), 0);
  const level = parseLevel(read('needy.txt'));
  assert.deepEqual(
    [level.start, level.goal, difficulty(level) >= 30 && difficulty(level) <= 90],
    [[0, 0], [5, 5], true],
  );
  gives(slidemaze('check needy.txt --needs keys,mirrors'), 0);
  gives(slidemaze('check needy.txt --needs land'), 1, 'needy.txt: it can be won without land\n');
  // The blocker stops the ball on the goal, but a wall there would too, so the level does not need it.
  gives(slidemaze('check --needs blockers', 'slidemaze: 3\nS.GB.\n'), 1, /without blockers/);
  gives(slidemaze('check needy.txt --needs pits'), 2, '', /no level can need "pits"/);
  gives(slidemaze('generate --teach land,portals --seed 1 -o taught.txt'), 0);
  assert.deepEqual(
    parsePack(read('taught.txt')).chapters.map(({ title }) => title),
    ['First steps', 'Land', 'Portals'],
  );
  gives(slidemaze('check taught.txt --rising --no-duplicates'), 0);
});
