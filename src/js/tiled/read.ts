// What a map says, and what the caller's options add, into a whole level.

import { isArrayLike, isObject } from '../boundary/errors.js';
import { CHOICES } from '../boundary/level.js';
import { TILES } from '../boundary/tiles.js';
import { plainLevel } from '../plain/level.js';
import { featuresOf } from './features.js';
import { damaged, hasVersion, isOurs, isTrue, type Node, propertiesOf, unreadable, word } from './map.js';
import { positionOf } from './objects.js';
import type { Scene } from './scene.js';
import { wallGrid } from './walls.js';

/** The highest value of the map property `slidemaze`. */
const VERSION = Math.max(...TILES.map(({ since }) => since));

function ruleOf(map: Node, option: 'puzzle' | 'finish' | 'metric' | 'edge'): string | undefined {
  const value = word(propertiesOf(map).get(option));
  const choices: string[] = [...CHOICES[option]];
  if (choices.includes(value)) return value;
  // In another game's map, `finish` may well name the next level.
  if (value === '' || !isOurs(map)) return undefined;
  const message = `the map's property ${option} is ${JSON.stringify(value)}; it must be ${choices.join(' or ')}`;
  throw unreadable('tiled-property', message, { option, value }, { option, choices });
}

const textOf = (value: unknown) => (value === undefined || isObject(value) ? undefined : String(value));

function labelsOf(map: Node) {
  const properties = propertiesOf(map);
  const [title, lines, meta, version] = ['title', 'message', 'meta', 'slidemaze'].map((name) => properties.get(name));
  if (Number(word(version)) > VERSION) {
    const message = `the map is of version ${word(version)}; update slidemaze to read it`;
    throw unreadable('newer-version', message, { version: word(version) });
  }
  try {
    return {
      title: textOf(title),
      message: hasVersion(map, 3) ? textOf(lines) : undefined,
      meta: isOurs(map) && word(meta) ? JSON.parse(String(meta)) : undefined,
    };
  } catch {
    throw damaged("the map's property meta must be JSON");
  }
}

function missing(option: 'puzzle' | 'start' | 'goal') {
  const message = `the text does not give the ${option}; pass the ${option} option`;
  const choices = option === 'puzzle' && { choices: [...CHOICES.puzzle] };
  return unreadable('missing-rule', message, { option }, { option, ...choices });
}

const isCell = (value: unknown) => isArrayLike(value) && !isArrayLike(value[0]);

export function levelOf(scene: Scene, given: Record<string, unknown>) {
  const { map } = scene;
  const common = { ...labelsOf(map), grid: wallGrid(scene) };
  const drawn = isOurs(map) ? ruleOf(map, 'puzzle') : undefined;
  const asked = given.puzzle ?? (isCell(given.start) && isCell(given.goal) ? 'ball' : drawn);
  // The start and goal of one puzzle say nothing about the other.
  const isDrawn = (asked === 'snake') === (drawn === 'snake');
  const [start, goal] = (['start', 'goal'] as const).map((end) =>
    given[end] === undefined && isDrawn ? positionOf(scene, end, asked === 'snake') : given[end],
  );
  const puzzle = asked ?? (isCell(start) || isCell(goal) ? 'ball' : undefined);
  if (!puzzle) throw missing('puzzle');
  const edge = isOurs(map) ? ruleOf(map, 'edge') : undefined;
  const tilt = hasVersion(map, 3) && isTrue(propertiesOf(map).get('tilt'));
  const level = { ...common, puzzle, start, goal, edge, tilt, ...featuresOf(scene, common.grid) };
  if (puzzle === 'snake') return plainLevel({ ...level, finish: given.finish, metric: given.metric });

  if (start === undefined) throw missing('start');
  if (goal === undefined) throw missing('goal');
  const { finish = ruleOf(map, 'finish'), metric = ruleOf(map, 'metric') } = given;
  return plainLevel({ ...level, finish, metric });
}
