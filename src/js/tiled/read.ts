// This file builds a whole level from an opened map and the caller's options, which take precedence over the map.

import { isArrayLike, isObject } from '../boundary/errors.js';
import { CHOICES } from '../boundary/level.js';
import { NEWEST_VERSION } from '../boundary/tiles.js';
import { plainLevel } from '../plain/level.js';
import { featuresOf } from './features.js';
import {
  damagedError,
  hasVersion,
  isSlidemazeMap,
  isTrue,
  type Node,
  normalized,
  parseError,
  propertiesOf,
} from './map.js';
import { positionOf } from './objects.js';
import type { OpenedMap } from './open.js';
import { wallGrid } from './walls.js';

/**
 * Reads a rule from the map's custom properties. Returns `undefined` if it is not set. An invalid value is an error if
 * the map has the property `slidemaze`, and is otherwise ignored.
 */
function ruleOf(map: Node, option: 'puzzle' | 'finish' | 'metric' | 'edge'): string | undefined {
  const value = normalized(propertiesOf(map).get(option));
  const choices: string[] = [...CHOICES[option]];
  if (choices.includes(value)) return value;
  // Another game's map may use `finish` for something else, such as the name of the next level.
  if (value === '' || !isSlidemazeMap(map)) return undefined;
  const message = `the map's property ${option} is ${JSON.stringify(value)}; it must be ${choices.join(' or ')}`;
  throw parseError('tiled-property', message, { option, value }, { option, choices });
}

const textOf = (value: unknown) => (value === undefined || isObject(value) ? undefined : String(value));

/** Reads the level's title, message and `meta` from the map's properties. Throws if the map's version is too new. */
function labelsOf(map: Node) {
  const properties = propertiesOf(map);
  const [title, lines, meta, version] = ['title', 'message', 'meta', 'slidemaze'].map((name) => properties.get(name));
  if (Number(normalized(version)) > NEWEST_VERSION) {
    const message = `the map is of version ${normalized(version)}; update slidemaze to read it`;
    throw parseError('newer-version', message, { version: normalized(version) });
  }
  try {
    return {
      title: textOf(title),
      message: hasVersion(map, 3) ? textOf(lines) : undefined,
      meta: isSlidemazeMap(map) && normalized(meta) ? JSON.parse(String(meta)) : undefined,
    };
  } catch {
    throw damagedError("the map's property meta must be JSON");
  }
}

/** Makes the error for a field that neither the map nor the options supply. */
function missingFieldError(option: 'puzzle' | 'start' | 'goal') {
  const message = `the text does not give the ${option}; pass the ${option} option`;
  const choices = option === 'puzzle' && { choices: [...CHOICES.puzzle] };
  return parseError('missing-rule', message, { option }, { option, ...choices });
}

const isCell = (value: unknown) => isArrayLike(value) && !isArrayLike(value[0]);

/** Returns the validated level. `given` holds the options of `parseTiled`. */
export function levelOf(opened: OpenedMap, given: Record<string, unknown>) {
  const { map } = opened;
  const common = { ...labelsOf(map), grid: wallGrid(opened) };
  const mapPuzzle = isSlidemazeMap(map) ? ruleOf(map, 'puzzle') : undefined;
  const wantedPuzzle = given.puzzle ?? (isCell(given.start) && isCell(given.goal) ? 'ball' : mapPuzzle);
  // The map's start and goal are used only if they are for the requested puzzle, since a cell is no use as a pose.
  const usesMapEnds = (wantedPuzzle === 'snake') === (mapPuzzle === 'snake');
  const [start, goal] = (['start', 'goal'] as const).map((end) =>
    given[end] === undefined && usesMapEnds ? positionOf(opened, end, wantedPuzzle === 'snake') : given[end],
  );
  const puzzle = wantedPuzzle ?? (isCell(start) || isCell(goal) ? 'ball' : undefined);
  if (!puzzle) throw missingFieldError('puzzle');
  const edge = isSlidemazeMap(map) ? ruleOf(map, 'edge') : undefined;
  const tilt = hasVersion(map, 3) && isTrue(propertiesOf(map).get('tilt'));
  const level = { ...common, puzzle, start, goal, edge, tilt, ...featuresOf(opened, common.grid) };
  if (puzzle === 'snake') return plainLevel({ ...level, finish: given.finish, metric: given.metric });

  if (start === undefined) throw missingFieldError('start');
  if (goal === undefined) throw missingFieldError('goal');
  const { finish = ruleOf(map, 'finish'), metric = ruleOf(map, 'metric') } = given;
  return plainLevel({ ...level, finish, metric });
}
