// What each kind of tile is called and does, in both languages, for the editor and the player.
// The Chinese is model-translated.

import { TILES } from '../../boundary/tiles.js';
import type { Color, TileName } from '../../tile-types.js';
import type { Language } from './languages.js';

interface TileWords {
  name: string;
  /** The name of the editor's brush, where that is not the name. */
  brush?: string;
  /** The English plural, where that is not the name with an "s". */
  plural?: string;
  /** The noun to use after a number, as in "3 land cells", where that is not the name. */
  unit?: string;
  /** The sentence that explains the tile in a game's list of rules. */
  rule: string;
  /** The editor's note for the tile's brush, where that is not the rule. */
  note?: string;
}

const TILE_WORDS: Record<TileName, Record<Language, TileWords>> = {
  land: {
    en: { name: 'land', plural: 'land', unit: 'land cell', rule: 'Land stops whatever enters it.' },
    zh: { name: '陆地', unit: '格陆地', rule: '棋子进入陆地就会停下。' },
  },
  pit: {
    en: { name: 'pit', rule: 'A pit loses the level.', note: 'Entering a pit loses.' },
    zh: { name: '深坑', unit: '个深坑', rule: '掉进深坑即失败。' },
  },
  mirror: {
    en: {
      name: 'mirror',
      rule: 'A mirror turns a roll.',
      note: 'A mirror turns a roll. Tap it again for the other slant.',
    },
    zh: { name: '镜子', unit: '面镜子', rule: '镜子改变滚动方向。', note: '镜子改变滚动方向。再点一次可换方向。' },
  },
  portal: {
    en: {
      name: 'portal',
      rule: 'A portal leads to the place with its letter, and the roll goes on.',
      note: 'Drag between two cells, or tap each.',
    },
    zh: {
      name: '传送门',
      unit: '个传送门',
      rule: '传送门通向字母相同的地方，然后继续滚动。',
      note: '在两个格子之间拖动，或依次点击。',
    },
  },
  fence: {
    en: { name: 'fence', rule: 'A fence stops a roll, as a wall does.', note: 'Draw along the lines between cells.' },
    zh: { name: '栅栏', unit: '段栅栏', rule: '栅栏和墙一样能挡住棋子。', note: '沿着格子之间的线绘制。' },
  },
  gem: {
    en: {
      name: 'gem',
      rule: 'Roll a ball over every gem: until then, no ring counts.',
      note: 'The goal counts once every gem is taken.',
    },
    zh: {
      name: '宝石',
      unit: '颗宝石',
      rule: '让球经过每一颗宝石，之后圆环才算数。',
      note: '收齐所有宝石后，终点才算数。',
    },
  },
  blocker: {
    en: {
      name: 'blocker',
      rule: 'Choose a numbered blocker to roll it too. Pieces stop each other.',
      note: 'A blocker is another piece that the player rolls.',
    },
    zh: {
      name: '挡块',
      unit: '个挡块',
      rule: '选中带编号的挡块，也可以滚动它。棋子会互相阻挡。',
      note: '挡块是玩家也可以滚动的棋子。',
    },
  },
  ball: {
    en: {
      name: 'ball',
      brush: 'another ball',
      rule: 'Choose any ball to roll it. Pieces stop each other.',
      note: 'The ball on the start is blue.',
    },
    zh: {
      name: '球',
      brush: '另一个球',
      unit: '个球',
      rule: '选中任意一个球即可滚动它。棋子会互相阻挡。',
      note: '起点上的球是蓝色的。',
    },
  },
  goal: {
    en: {
      name: 'goal',
      brush: 'another goal',
      rule: 'Each ring is for the balls that have its colour and its mark.',
      note: 'A goal is for the balls of its colour.',
    },
    zh: {
      name: '终点',
      brush: '另一个终点',
      unit: '个终点',
      rule: '每个圆环只属于颜色和标记与它相同的球。',
      note: '终点只属于同色的球。',
    },
  },
};

export const COLOR_NAMES: Record<Language, Record<Color, string>> = {
  en: { blue: 'Blue', red: 'Red', green: 'Green', yellow: 'Yellow', purple: 'Purple', orange: 'Orange' },
  zh: { blue: '蓝色', red: '红色', green: '绿色', yellow: '黄色', purple: '紫色', orange: '橙色' },
};

/** Makes the part of a table of words that has an entry for each kind. */
export function byKind<Entry>(language: Language, entryOf: (words: TileWords, kind: TileName) => Entry) {
  const entries = Object.entries(TILE_WORDS).map(([kind, words]) => [kind, entryOf(words[language], kind as TileName)]);
  return Object.fromEntries(entries) as Record<TileName, Entry>;
}

/** Makes the names of the editor's commands that choose a brush. */
export function byBrush(language: Language, written = (name: string) => name) {
  const names = Object.entries(byKind(language, ({ name, brush = name }) => written(brush)));
  return Object.fromEntries(names.map(([kind, name]) => [`${kind}Brush`, name])) as Record<`${TileName}Brush`, string>;
}

/** The name of the kind that a level lists under `key`, if there is one. */
export const nameOfList = (language: Language, key: unknown) =>
  TILES.flatMap((tile) => (tile.key === key ? TILE_WORDS[tile.kind][language].name : [])).at(0);
