// This file exports a level as a JavaScript program that solves it. The package can parse that program back.

import { formatLevel, isSlidemazeError, type Level } from 'slidemaze/slim';

const script = (name: string, values: string, names: string) =>
  `import { ${name} } from 'slidemaze';\n\nconst ${values.trim()};\n\nconsole.log(${name}(${names}));\n`;

/** Returns a program that calls the matching LeetCode function if the level's rules have one, and otherwise `solve`. */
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
