// Validators for a pack's metadata: its title, story, chapters and theme. (A pack is a list of levels. The packing of a
// level into numbers is in `packed.js`.)
//
// A theme's colours and art end up in a page's canvas and CSS. So each must match a strict pattern here, and none can
// be markup, a style rule or a URL that the browser would fetch.

import { array, invalidOption, listOf, optional, record, text, whole } from './checks.js';
import { LIMITS } from './limits.js';
import { TILES } from './tiles.js';

/** @import { Check } from './checks.js' */
/** @import { PackInfo, Theme, Themed, ThemeName } from '../pack-types.js' */

const THEME_NAMES = /** @type {const} */ (['ice', 'night', 'paper']);
/**
 * These are the things on a board that a theme can give a colour or a picture to.
 * @type {Themed[]}
 */
export const THEMED = ['wall', 'floor', ...TILES.map(({ kind }) => kind)];

/** These are the valid keys in each section of a theme. */
const KEYS = { colors: ['background', ...THEMED], art: THEMED, names: ['ball', 'goal'] };

const COLOR = /^#([\da-f]{3}){1,2}$/i;
const PICTURE = /^data:image\/(png|jpeg|webp);base64,[a-z\d+/]+=*$/i;
/**
 * This matches exactly one emoji: a flag, a keycap, or a pictograph followed by skin tones, tags, variation selectors
 * and further pictographs after zero-width joiners.
 */
const EMOJI =
  /^(\p{RI}{2}|[\d#*]\uFE0F?\u20E3|\p{ExtPict}(\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}]|\u200D\p{ExtPict}){0,12})$/u;

/**
 * Validates one key or value of a theme. Returns `undefined` if it is valid, and otherwise a description of what was
 * expected, for the error message. Rust's parsers call this too, so that the rule is stated only here.
 * @param {string} key the role of `word`: `base` if it names a built-in theme, a section such as `colors` if it is a
 *   key of that section, or a path such as `colors.wall` if it is the value at that path
 * @param {string} word the key or value to validate
 */
export function wantedInTheme(key, word) {
  const [list, name] = key.split('.');
  if (!name) {
    /** @type {readonly string[]} */
    const choices = KEYS[/** @type {keyof typeof KEYS} */ (list)] ?? THEME_NAMES;
    return choices.includes(word) ? undefined : `one of ${choices.join(', ')}`;
  }
  if (list === 'colors') return COLOR.test(word) ? undefined : 'a colour such as #1c64d1';
  if (list === 'names') return word.trim() ? undefined : 'a word';
  if (word.length > LIMITS.pictureLength) return `a picture of at most ${LIMITS.pictureLength} characters`;
  return EMOJI.test(word) || PICTURE.test(word) ? undefined : 'one emoji, or a data: URL of a PNG, JPEG or WebP';
}

/**
 * Makes the check for the theme's value at `key`, such as `colors.wall`.
 * @type {(key: string) => Check<string>}
 */
const inTheme = (key) => (value, name) => {
  const wanted = wantedInTheme(key, text(value, name));
  if (wanted) throw invalidOption(name, value, wanted);
  return /** @type {string} */ (value);
};

/**
 * Makes a check optional, and turns an empty string, array or object into `undefined`.
 * @type {<Plain extends object | string>(check: Check<Plain>) => Check<Plain | undefined>}
 */
const unlessEmpty = (check) => (value, name) => {
  const plain = optional(check)(value, name);
  return plain && (typeof plain === 'string' || Object.keys(plain).length > 0) ? plain : undefined;
};

/**
 * Makes the check for one section of a theme: `colors`, `art` or `names`.
 * @param {keyof typeof KEYS} list
 */
const themeSection = (list) =>
  unlessEmpty(record(Object.fromEntries(KEYS[list].map((key) => [key, optional(inTheme(`${list}.${key}`))]))));

const base = inTheme('base');
const customTheme = record({
  base: optional(base),
  colors: themeSection('colors'),
  art: themeSection('art'),
  names: themeSection('names'),
});
const nonEmptyText = unlessEmpty(text);

const METADATA = {
  id: nonEmptyText,
  title: optional(text),
  author: nonEmptyText,
  intro: nonEmptyText,
  ending: nonEmptyText,
  chapters: unlessEmpty(listOf(record({ title: text, from: whole(0) }))),
  theme: unlessEmpty((value, name) => (typeof value === 'string' ? base : customTheme)(value, name)),
};

/** Validates a pack's metadata, and returns a copy. Empty values are dropped, except for an empty title. */
export const checkPackInfo = /** @type {Check<PackInfo>} */ (record(METADATA));

/**
 * Validates a pack's metadata as `checkPackInfo` does, and checks that each chapter has at least one level. The levels
 * themselves are not validated.
 * @param {unknown} value
 */
export function checkPack(value) {
  const pack = /** @type {PackInfo & { levels: unknown[] }} */ (record({ ...METADATA, levels: array })(value, 'pack'));
  const levels = Array.from(pack.levels);
  pack.chapters?.forEach(({ from }, index, all) => {
    if (from < Math.min(all[index + 1]?.from ?? Infinity, levels.length)) return;
    throw invalidOption(`pack.chapters[${index}].from`, from, 'the index of a level that is before the next chapter');
  });
  return { ...pack, levels };
}

/**
 * Returns a theme in its object form: `'night'` becomes `{ base: 'night' }`, and `undefined` becomes `{}`.
 * @type {(theme: ThemeName | Theme | undefined) => Theme}
 */
export const themeAsObject = (theme = {}) => (typeof theme === 'string' ? { base: theme } : theme);

/**
 * Writes a pack's metadata as JSON. A lone surrogate becomes U+FFFD, because UTF-8 cannot encode it.
 * @param {object} about
 */
export const packInfoAsJson = (about) =>
  JSON.stringify(about, (_, value) => (typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value));

/**
 * Validates the argument of `formatPack`, and splits it for Rust into the metadata as JSON and the array of levels.
 * @param {unknown} value
 */
export function packToWrite(value) {
  const { levels, ...about } = checkPack(value);
  return { about: packInfoAsJson(about), levels };
}
