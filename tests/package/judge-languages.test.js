// Tests of `slidemaze judge` with solutions in Java, C++, Go, Rust and TypeScript.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { app, attempt } from '../environments/installed.js';
import { caseIn, command, gives, judge, OURS, write } from './judging.js';
import { MORE_SOLUTIONS } from './more-solutions.js';

for (const [ending, { snake, ball, functions, turn }] of Object.entries(MORE_SOLUTIONS)) {
  // Each row is a problem, a correct solution and a wrong one. The wrong snake rotates through walls. The wrong ball
  // treats a hole as an ordinary goal, or the other way round.
  const problems = [
    ['minimumMoves', snake, snake.replace(turn, 'true')],
    ...Object.entries(functions).map(([name, text]) => [
      name,
      ball(text),
      ball(text.replace(/true|false/, (isHole) => String(isHole === 'false'))),
    ]),
  ];
  for (const [name, right, wrong] of problems) {
    test(`${name}.${ending}: a right solution passes, and a wrong one fails on a small board`, () => {
      gives(
        judge(`a.${ending}`, right, '--cases', '200', '--timeout', '20'),
        0,
        /^Judged with \S+ \d.*100×100.*\nNo difference/ms,
      );
      const result = judge(`a.${ending}`, wrong);
      gives(result, 1, /^Wrong answer.*^No row, column or wall can be taken/ms);
      const args = caseIn(result.stdout);
      assert.ok(args[0].flat().length <= 16, result.stdout);
      assert.ok(result.stdout.includes(`\nExpected: ${JSON.stringify(OURS[name](...args))}\n`));
    });
  }
}

/** Judges the snake's solution, with a statement added on its second line, on one empty 6×6 board. */
function withStatement(ending, statement) {
  const grid = JSON.stringify(Array(6).fill(Array(6).fill(0)));
  const source = MORE_SOLUTIONS[ending].snake.replace('/*first*/', statement);
  return judge(`my file.${ending}`, source, '--case', grid, '--timeout', '30');
}

describe('a failure at run time has its cause and its line, and is shrunk', () => {
  for (const [ending, statement, headline, cause] of [
    [
      'java',
      'System.out.print("here"); if (grid.length > 2) grid[9][0]++;',
      'An exception',
      /java\.lang\.ArrayIndexOutOfBounds/,
    ],
    ['java', 'if (grid.length > 2) minimumMoves(grid);', 'An exception', /java\.lang\.StackOverflowError/],
    [
      'cpp',
      'cout << "here"; if (grid.size() > 2) grid[0].data()[grid.size()]++;',
      'A crash',
      /AddressSanitizer: heap-buffer-overflow/,
    ],
    ['cpp', 'if (grid.size() > 2) grid.at(9);', 'A crash', /std::out_of_range: vector/],
    [
      'cpp',
      'if (int most = INT_MAX - 2; most + int(grid.size()) == 7 * grid[0][0]) return 0;',
      'A crash',
      /signed integer overflow/,
    ],
    ['cpp', 'if (grid.size() > 2) abort();', 'A crash', /AddressSanitizer: ABRT/],
    ['go', 'fmt.Print("here"); if len(grid) > 2 { grid[9][0]++ };', 'A panic', /runtime error: index out of range/],
    ['go', 'if len(grid) > 2 { minimumMoves(grid) };', 'A panic', /stack overflow/],
    ['rs', 'println!("here"); if grid.len() > 2 { return grid[9][0]; }', 'A panic', /index out of bounds/],
    ['ts', 'console.log("here"); if (grid.length > 2) grid[9][0]++;', 'An exception', /TypeError/],
  ]) {
    test(`${ending}: ${statement}`, () => {
      const result = withStatement(ending, statement);
      gives(
        result,
        1,
        new RegExp(`^${headline}, on this board of 3×3:.*^Got: +${cause.source}[^\\n]*, at line 2$`, 'ms'),
      );
      assert.equal(
        /^It printed:\n(.*?)\n\n/ms.exec(result.stdout)?.[1],
        statement.includes('here') ? '  here' : undefined,
      );
    });
  }

  test('cpp: a crash after one very long line of output', () => {
    const statement = "if (grid.size() > 2) { cerr << string(2000000, '=') << endl; abort(); }";
    gives(withStatement('cpp', statement), 1, /^Got: +AddressSanitizer: ABRT, at line 2$/m);
  });

  test('rs: an overflow of the stack, which has no line', () => {
    const statement = 'if grid.len() > 2 { return std::hint::black_box(Self::minimum_moves(grid)) + 1; }';
    gives(withStatement('rs', statement), 1, /^A panic, on this board of 3×3:.*^Got: +overflowed its stack$/ms);
  });
});

test('a solution that keeps allocating is out of memory', () => {
  for (const [ending, statement] of Object.entries({
    java: 'for (var all = new ArrayList<int[]>(); grid != null; ) all.add(new int[1 << 20]);',
    cpp: 'for (list<vector<int>> all; ; ) all.emplace_back(1 << 20, 1);',
    go: 'for all := [][]byte{}; grid != nil; { all = append(all, bytes.Repeat([]byte{1}, 1<<20)) };',
    rs: 'std::hint::black_box(vec![1u8; 1 << 50]);',
  })) {
    gives(withStatement(ending, statement), 1, /^Out of memory, on this board of 6×6/m);
  }
});

test('a compiler’s error has the user’s own file and line', () => {
  for (const ending of Object.keys(MORE_SOLUTIONS)) {
    const result = withStatement(ending, ending === 'ts' ? 'let x: = 1;' : 'noSuchThing();');
    gives(result, 2, new RegExp(`my file\\.${ending}:2:.*^Judged with`, 'ms'));
    assert.doesNotMatch(result.stderr, /solution\.\w+:|runner|slidemaze-judge/i);
  }
});

test('a file is taken with what people keep round a solution', () => {
  for (const [file, source] of Object.entries({
    'Maze.java': `\uFEFFpackage my.answers;\r\nimport javafx.util.Pair;\r\n// 雪 int minimumMoves(int[][] grid)\r\npublic class Solution {
      public int shortestDistance(int[][] maze, int[] a, int[] b) { return hasPath() ? new Pair<>(7, 0).getKey() : 0; }
      boolean hasPath() { return true; }
      public static void main(String[] args) { throw new Error(); } }`,
    'own.java':
      'class Pair { int x = 7; }\nclass Solution { public int minimumMoves(int[][] grid) { return new Pair().x; } }',
    'a.cc': `#include <bits/stdc++.h>\n#define first x\nusing namespace std;\nbool judge(complex<int> at) { return true; }\nstatic int fast = [] { ios::sync_with_stdio(false); return 0; }();
      struct Solution { int minimumMoves(vector<vector<int>> grid) { cout << hex << 10; return 7; } };\nint main() { return 1; }`,
    'a_test.go':
      'package leetcode\r\n\r\nimport "math"\r\nfunc minimumMoves(grid [][]int) int { return int(math.Abs(-7)) }\nconst debug, os = false, 1\nfunc main() {}',
    'a.rs':
      '#![allow(dead_code)]\n#[derive(Default)] pub(crate) struct Solution;\nimpl Solution { fn minimum_moves(g: Vec<Vec<i32>>) -> i32 { if let [_, ..] = g[..] && true { 7 } else { 0 } } }\nfn main() {} // no end of line',
    'a.ts':
      "import { Queue } from '@datastructures-js/queue';\nexport default function minimumMoves(grid: number[][]) { return new Queue([7]).front(); }",
  })) {
    gives(judge(file, source), 1, /^Got: +7$/m);
  }
});

test('what cannot be judged is refused, with the cause', () => {
  for (const [file, source, pattern] of [
    ['a.java', 'public class Maze { int minimumMoves(int[][] grid) { return 7; } }', /it needs a class Solution with/],
    ['a.java', 'class Solution { int minimumMoves(String grid) { return 7; } }', /declared as in LeetCode's editor/],
    ['a.rs', 'fn has_path() {}', /an impl Solution with a function named minimum_moves, shortest_distance/],
    ['a.go', 'func minimumMoves(grid [][]int) int { return treemap.NewWithIntComparator().Size() }', /library gods/],
    ['a.rs', 'use rand::Rng;\nimpl Solution { fn has_path() {} }', /LeetCode has the library rand/],
  ]) {
    gives(judge(file, source), 2, pattern);
  }
  for (const [ending, pattern] of Object.entries({
    java: /a JDK/,
    cpp: /g\+\+ or clang/,
    go: /go\.dev/,
    rs: /rustup/,
  })) {
    write(`a.${ending}`, MORE_SOLUTIONS[ending].snake);
    gives(attempt(command(`a.${ending}`), { PATH: app }), 2, pattern);
  }
});
