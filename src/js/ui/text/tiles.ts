// This module has the name and the description of each kind of tile, in both languages, for the editor and the player.
// The Chinese is model-translated.

import { TILES } from '../../boundary/tiles.js';
import type { Color, TileName } from '../../tile-types.js';
import type { Language } from './languages.js';

interface TileWords {
  name: string;
  /** The name of the editor's brush for the tile. The default is `name`. */
  brush?: string;
  /** The English plural. The default is `name` with an "s". */
  plural?: string;
  /** The noun to use after a number, as in "3 land cells". The default is `name`. */
  unit?: string;
  /** The editor's help text for the tile's brush. The default is the tile's sentence in `TILE_RULES`. */
  note?: string;
}

const TILE_WORDS: Record<TileName, Record<Language, TileWords>> = {
  land: {
    en: { name: 'land', plural: 'land', unit: 'land cell' },
    zh: { name: '陆地', unit: '格陆地' },
  },
  pit: {
    en: { name: 'pit', note: 'Entering a pit loses.' },
    zh: { name: '深坑', unit: '个深坑' },
  },
  mirror: {
    en: {
      name: 'mirror',
      note: 'A mirror turns a roll. Tap it again for the other slant.',
    },
    zh: { name: '镜子', unit: '面镜子', note: '镜子改变滚动方向。再点一次可换方向。' },
  },
  portal: {
    en: {
      name: 'portal',
      note: 'Drag between two cells, or tap each.',
    },
    zh: {
      name: '传送门',
      unit: '个传送门',
      note: '在两个格子之间拖动，或依次点击。',
    },
  },
  fence: {
    en: { name: 'fence', note: 'Draw along the lines between cells.' },
    zh: { name: '栅栏', unit: '段栅栏', note: '沿着格子之间的线绘制。' },
  },
  gem: {
    en: {
      name: 'gem',
      note: 'The goal counts once every gem is taken.',
    },
    zh: {
      name: '宝石',
      unit: '颗宝石',
      note: '收齐所有宝石后，终点才算数。',
    },
  },
  blocker: {
    en: {
      name: 'blocker',
      note: 'A blocker is another piece that the player rolls.',
    },
    zh: {
      name: '挡块',
      unit: '个挡块',
      note: '挡块是玩家也可以滚动的棋子。',
    },
  },
  ball: {
    en: {
      name: 'ball',
      brush: 'another ball',
      note: 'The ball on the start is blue.',
    },
    zh: {
      name: '球',
      brush: '另一个球',
      unit: '个球',
      note: '起点上的球是蓝色的。',
    },
  },
  goal: {
    en: {
      name: 'goal',
      brush: 'another goal',
      note: 'A goal is for the balls of its colour.',
    },
    zh: {
      name: '终点',
      brush: '另一个终点',
      unit: '个终点',
      note: '终点只属于同色的球。',
    },
  },
  arrow: {
    en: {
      name: 'arrow',
      note: 'An arrow steers a roll. Tap it again to point it another way.',
    },
    zh: {
      name: '箭头',
      unit: '个箭头',
      note: '箭头改变滚动方向。再点一次可换方向。',
    },
  },
  rock: {
    en: {
      name: 'rock',
      note: 'A rock stops a roll, and breaks.',
    },
    zh: {
      name: '岩石',
      unit: '块岩石',
      note: '岩石挡住滚来的棋子后就会碎掉。',
    },
  },
  crack: {
    en: { name: 'crack' },
    zh: { name: '裂缝', unit: '处裂缝' },
  },
  gate: {
    en: {
      name: 'gate',
      note: 'A gate shuts behind a piece. Tap it again to start it shut.',
    },
    zh: {
      name: '闸门',
      unit: '道闸门',
      note: '棋子离开后闸门会关上。再点一次可让它一开始就关着。',
    },
  },
  key: {
    en: {
      name: 'key',
      note: 'Taking every key of a colour opens its doors.',
    },
    zh: {
      name: '钥匙',
      unit: '把钥匙',
      note: '拿走同色的所有钥匙，就能打开同色的门。',
    },
  },
  door: {
    en: {
      name: 'door',
      note: 'A door is shut while a key of its colour is left.',
    },
    zh: {
      name: '门',
      unit: '扇门',
      note: '只要还有同色的钥匙，门就关着。',
    },
  },
  crate: {
    en: {
      name: 'crate',
      note: 'A piece pushes a crate. A crate fills a pit.',
    },
    zh: {
      name: '箱子',
      unit: '个箱子',
      note: '棋子可以推动箱子。箱子可以填平深坑。',
    },
  },
};

/**
 * This table has the sentence that explains each tile in a game's list of rules. It is separate from `TILE_WORDS` so
 * that the editor's text is not bundled into a game's page.
 */
export const TILE_RULES: Record<Language, Record<TileName, string>> = {
  en: {
    land: 'Land stops whatever enters it.',
    pit: 'A pit loses the level.',
    mirror: 'A mirror turns a roll.',
    portal: 'A portal leads to the place with its letter, and the roll goes on.',
    fence: 'A fence stops a roll, as a wall does.',
    gem: 'Roll a ball over every gem: until then, no ring counts.',
    blocker: 'Choose a numbered blocker to roll it too. Pieces stop each other.',
    ball: 'Choose any ball to roll it. Pieces stop each other.',
    goal: 'Each ring is for the balls that have its colour and its mark.',
    arrow: 'An arrow sends a piece the way that it points.',
    rock: 'A rock stops a roll and breaks. A piece right beside it cannot break it.',
    crack: 'A crack becomes a pit when a piece leaves it.',
    gate: 'A gate shuts behind a piece, and is then a wall.',
    key: 'A ball takes the keys that it rolls over.',
    door: 'A door is a wall until every key with its colour and its mark is taken.',
    crate: 'A piece pushes one crate along until something stops it. A crate fills a pit.',
  },
  zh: {
    land: '棋子进入陆地就会停下。',
    pit: '掉进深坑即失败。',
    mirror: '镜子改变滚动方向。',
    portal: '传送门通向字母相同的地方，然后继续滚动。',
    fence: '栅栏和墙一样能挡住棋子。',
    gem: '让球经过每一颗宝石，之后圆环才算数。',
    blocker: '选中带编号的挡块，也可以滚动它。棋子会互相阻挡。',
    ball: '选中任意一个球即可滚动它。棋子会互相阻挡。',
    goal: '每个圆环只属于颜色和标记与它相同的球。',
    arrow: '箭头让棋子沿它所指的方向滚动。',
    rock: '岩石挡住滚来的棋子后就会碎掉。紧挨着它起步则撞不碎。',
    crack: '棋子离开后，裂缝会变成深坑。',
    gate: '棋子离开后闸门会关上，之后就和墙一样。',
    key: '球会拿走它经过的钥匙。',
    door: '颜色和标记相同的钥匙全被拿走之前，门和墙一样。',
    crate: '棋子会推着一个箱子前进，直到箱子被挡住。箱子可以填平深坑。',
  },
};

export const COLOR_NAMES: Record<Language, Record<Color, string>> = {
  en: { blue: 'Blue', red: 'Red', green: 'Green', yellow: 'Yellow', purple: 'Purple', orange: 'Orange' },
  zh: { blue: '蓝色', red: '红色', green: '绿色', yellow: '黄色', purple: '紫色', orange: '橙色' },
};

/** Builds a table of messages with an entry for each kind of tile, by calling `entryOf` with that kind's words. */
export function byKind<Entry>(language: Language, entryOf: (words: TileWords, kind: TileName) => Entry) {
  const entries = Object.entries(TILE_WORDS).map(([kind, words]) => [kind, entryOf(words[language], kind as TileName)]);
  return Object.fromEntries(entries) as Record<TileName, Entry>;
}

/** Builds the labels of the editor's brush commands, under keys such as `gemBrush`. Each goes through `format`. */
export function byBrush(language: Language, format = (name: string) => name) {
  const names = Object.entries(byKind(language, ({ name, brush = name }) => format(brush)));
  return Object.fromEntries(names.map(([kind, name]) => [`${kind}Brush`, name])) as Record<`${TileName}Brush`, string>;
}

/** Returns the name of the kind that a level lists under `key`, such as "gem" for `gems`, or else `undefined`. */
export const nameOfList = (language: Language, key: unknown) =>
  TILES.flatMap((tile) => (tile.key === key ? TILE_WORDS[tile.kind][language].name : [])).at(0);
