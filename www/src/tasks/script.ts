// A level as a JavaScript program that solves it. The package reads it back.

import { formatLevel, isSlidemazeError, type Level } from 'slidemaze/slim';

const script = (name: string, values: string, names: string) =>
  `import { ${name} } from 'slidemaze';\n\nconst ${values.trim()};\n\nconsole.log(${name}(${names}));\n`;

/** The LeetCode function where its rules are the level's, and `solve` otherwise. */
export function writeScript(level: Level): string {
  try {
    const input = formatLevel({ ...level, title: undefined }, 'leetcode');
    if (level.puzzle === 'snake') return script('minimumMoves', input, 'grid');
    if (level.finish === 'pass') return script('findShortestWay', input, 'maze, ball, hole');
    return script('shortestDistance', input, 'maze, start, destination');
  } catch (error) {
    if (!isSlidemazeError(error)) throw error;
    return script('solve', `level = ${formatLevel(level, 'json')}`, 'level');
  }
}
