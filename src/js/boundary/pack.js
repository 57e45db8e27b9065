// The checks of what a pack says about itself.
//
// A theme's values reach a page's canvas and styles. So each is held to a narrow form here, and none can be markup,
// style or an address that is fetched.

import { array, invalidOption, listOf, optional, record, text, whole } from './checks.js';
import { LIMITS } from './limits.js';
import { TILES } from './tiles.js';

/** @import { Check } from './checks.js' */
/** @import { About, Theme, Themed, ThemeName } from '../pack-types.js' */

const THEME_NAMES = /** @type {const} */ (['ice', 'night', 'paper']);
/** @type {Themed[]} */
export const THEMED = ['wall', 'floor', ...TILES.map(({ kind }) => kind)];

/** The keys of each list in a theme. */
const KEYS = { colors: ['background', ...THEMED], art: THEMED, names: ['ball', 'goal'] };

const COLOR = /^#([\da-f]{3}){1,2}$/i;
const PICTURE = /^data:image\/(png|jpeg|webp);base64,[a-z\d+/]+=*$/i;
/** A flag, a keycap, or pictographs with their skin tones and tags, which zero-width joiners make into one. */
const EMOJI =
  /^(\p{RI}{2}|[\d#*]\uFE0F?\u20E3|\p{ExtPict}(\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}]|\u200D\p{ExtPict}){0,12})$/u;

/**
 * Checks one word of a theme, and says what it should have been if it is wrong.
 * @param {string} key `base`; a list such as `colors`, for a key of that list; or a path such as `colors.wall`, for its value
 * @param {string} word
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
  return EMOJI.test(word) || PICTURE.test(word) ? undefined : 'one emoji, or a data: address of a PNG, JPEG or WebP';
}

/** @type {(key: string) => Check<string>} */
const inTheme = (key) => (value, name) => {
  const wanted = wantedInTheme(key, text(value, name));
  if (wanted) throw invalidOption(name, value, wanted);
  return /** @type {string} */ (value);
};

/** @type {<Plain extends object | string>(check: Check<Plain>) => Check<Plain | undefined>} */
const unlessEmpty = (check) => (value, name) => {
  const plain = optional(check)(value, name);
  return plain && (typeof plain === 'string' || Object.keys(plain).length > 0) ? plain : undefined;
};

/** @param {keyof typeof KEYS} list */
const pairs = (list) =>
  unlessEmpty(record(Object.fromEntries(KEYS[list].map((key) => [key, optional(inTheme(`${list}.${key}`))]))));

const base = inTheme('base');
const customTheme = record({ base: optional(base), colors: pairs('colors'), art: pairs('art'), names: pairs('names') });
const someText = unlessEmpty(text);

const ABOUT = {
  id: someText,
  title: optional(text),
  author: someText,
  intro: someText,
  ending: someText,
  chapters: unlessEmpty(listOf(record({ title: text, from: whole(0) }))),
  theme: unlessEmpty((value, name) => (typeof value === 'string' ? base : customTheme)(value, name)),
};

/** Checks all of a pack but its levels, and gives a copy without the keys that are empty. */
export const checkAbout = /** @type {Check<About>} */ (record(ABOUT));

/**
 * Checks a pack as `checkAbout` does, and that each chapter has a level. The levels themselves are not checked.
 * @param {unknown} value
 */
export function checkPack(value) {
  const pack = /** @type {About & { levels: unknown[] }} */ (record({ ...ABOUT, levels: array })(value, 'pack'));
  const levels = Array.from(pack.levels);
  pack.chapters?.forEach(({ from }, index, all) => {
    if (from < Math.min(all[index + 1]?.from ?? Infinity, levels.length)) return;
    throw invalidOption(`pack.chapters[${index}].from`, from, 'the index of a level that is before the next chapter');
  });
  return { ...pack, levels };
}

/** @type {(theme: ThemeName | Theme | undefined) => Theme} */
export const spelledOut = (theme = {}) => (typeof theme === 'string' ? { base: theme } : theme);

/**
 * Writes what a pack says about itself as JSON. Each half of a surrogate pair that stands alone is replaced, since UTF-8
 * cannot hold it.
 * @param {object} about
 */
export const aboutAsJson = (about) =>
  JSON.stringify(about, (_, value) => (typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value));

/** @param {unknown} value */
export function packToWrite(value) {
  const { levels, ...about } = checkPack(value);
  return { about: aboutAsJson(about), levels };
}
