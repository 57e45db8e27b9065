// This file has the error messages in Simplified Chinese, model-translated from en.errors.ts.

import { nameOfList } from '#ui/text/tiles.js';
import type { errors as english } from './en.errors.js';

const THINGS: Record<string, string | undefined> = {
  start: '起点',
  goal: '终点',
  puzzle: '谜题类型',
  finish: '终点规则',
  metric: '代价',
  edge: '边界',
  pieces: '棋子',
};
/** Returns the name to show for a key of a level, such as `pits`, which is how an error refers to a tile. */
const thing = (key: string | number) => nameOfList('zh', key) ?? THINGS[key] ?? key;

/** This table translates the English phrases in which the package describes a valid position. */
const PHRASES: Record<string, string | undefined> = {
  '[row, col]': ' [行, 列]',
  '[row, col], or [tail, head] for the snake': ' [行, 列]，或蛇的 [蛇尾, 蛇头]',
  'two whole numbers, inside the grid': '网格之内的两个整数',
  '[tail, head], each a [row, col]': ' [蛇尾, 蛇头]，各为 [行, 列]',
  'a tail, then a head that is right of or below it': '先蛇尾、后蛇头，且蛇头紧邻蛇尾的右侧或下方',
  'two cells': '两个格子',
};

const phrase = (wanted: string | number) => PHRASES[wanted] ?? '有效的位置';

/** These patterns translate the English words that the package uses when it describes a value in a file. */
const DESCRIPTIONS: [english: RegExp, chinese: string][] = [
  [/ \(a string\)/g, '（字符串）'],
  [/an array/g, '数组'],
  [/an object/g, '对象'],
  [/undefined/g, '空值'],
  [/^a list of (\d+)$/, '有 $1 项的列表'],
  [/^a chapter$/, '章节'],
  [/^a key of (.*)/, '$1 的键'],
];

const described = (value: string | number) =>
  DESCRIPTIONS.reduce((text, [english, chinese]) => text.replace(english, chinese), String(value));

export const errors: typeof english = {
  codes: {
    INVALID_GRID: '网格不是由墙和空地组成的矩形。',
    INVALID_POSITION: '有东西放在了不允许的位置。',
    START_BLOCKED: '有棋子的起始位置不合法。',
    INVALID_OPTION: '这些设置不能同时使用。',
    TOO_LARGE: '内容太大。',
    PARSE: '无法读取为关卡。',
    NOT_FOUND: '没有找到符合要求的结果，请放宽条件。',
    NOT_INITIALIZED: '求解器尚未加载。',
    OTHER: '求解器意外停止，或它的一部分下载失败。',
  },
  advice: {
    title: '如果这一行是标题，请在前面写上 title:。',
    key: '如果这一行是文字，请以 message: 或 intro: 这样的键开头。',
    version: '如果这些是 slidemaze 自己的图块，请在图的上方加一行 slidemaze: 2。',
  },
  reasons: {
    // These errors come from the editor, and not from the package.
    'other-picture': '图片中只有 PNG 可以打开。',
    'damaged-picture': '图片已损坏。',
    'large-picture': ({ width, height, limit }) => `图片为 ${width}×${height}，每边上限为 ${limit}。`,
    'large-file': '文件比任何关卡都大。',
    'unreadable-file': '浏览器无法读取此文件。',
    'empty-pack': '关卡包里没有关卡。',
    'damaged-backup': '备份已损坏或不完整。',
    'tiled-part': '这是 Tiled 地图的一部分。请与引用它的地图一起拖放或选择。',
    'tiled-same-name': ({ name }) => `地图引用了两个名为 ${name} 的文件。请重命名其中一个，或在 Tiled 中内嵌它。`,
    'narrow-format': '此格式无法保存该关卡的规则或图块。JSON 和文本可以完整保存。',
    'locked-in': '锁定的格子挡住了所有路线。请解锁一些。',
    // These errors are about invalid levels.
    'empty-grid': '网格没有格子。',
    'bad-grid': '网格必须是由 0 和 1 组成的行。',
    'bad-cell': ({ key, found }) => `${key} 是 ${described(found)}，但格子只能是 0 或 1。`,
    'bad-position': ({ key, found, wanted }) => `${thing(key)} 必须是${phrase(wanted)}，而不是 ${described(found)}。`,
    'missing-position': ({ key }) => `关卡缺少${thing(key)}。`,
    'missing-puzzle': '关卡没有说明是哪种谜题。',
    'missing-rule': ({ option }) => `其中有关卡没有给出${thing(option)}。`,
    'outside-grid': ({ cell, key, rows, cols }) => `位于 ${cell} 的${thing(key)}在 ${rows}×${cols} 的棋盘之外。`,
    'on-wall': ({ cell, key }) => `位于 ${cell} 的${thing(key)}在墙上。`,
    'start-on-wall': '起点在墙上，或超出了边界。',
    'cell-taken': ({ key, other, cell }) => `${thing(key)}不能和${thing(other)}同在 ${cell}。`,
    'piece-blocked': ({ key, other, cell }) => `${thing(key)}不能和${thing(other)}同在 ${cell}。`,
    'bad-portal': ({ cell, to, other }) =>
      other
        ? `位于 ${cell} 的传送门不能通向位于 ${to} 的${thing(other)}。`
        : `位于 ${cell} 的传送门必须通向空地或另一个传送门。`,
    'bad-fence': '栅栏必须位于两个相邻的格子之间。',
    'cannot-tilt': ({ key }) =>
      `倾斜不能与${{ edge: '环绕的边界', finish: '“经过终点”规则下的宝石' }[key] ?? thing(key)}同时使用。`,
    'ball-only': '蛇的关卡没有图块，也没有球的规则。',
    'snake-rule': '蛇的关卡没有终点规则或代价规则，请删除。',
    // These errors are about limits.
    'side-too-long': ({ rows, cols, limit }) => `棋盘为 ${rows}×${cols}，每边上限为 ${limit}。`,
    'too-many-cells': ({ rows, cols, side, option }) =>
      option
        ? `有${thing(option)}的关卡最多只能有 ${side}×${side} 格，${rows}×${cols} 超出了上限。`
        : `棋盘为 ${rows}×${cols}，此操作的上限为 ${side}×${side} 格。`,
    'too-many': ({ limit, key }) =>
      `一个关卡最多只能有 ${limit} 个${String(key)
        .split(/, | and /)
        .map(thing)
        .join('、')}。`,
    'too-many-states': '状态太多，超出了搜索的容量。',
    'cost-too-high': '路线的代价太大，无法计算。',
    'out-of-memory': '内存不足。',
    'text-too-long': ({ limit }) => `文本超过了 ${limit} MiB 的上限。`,
    // These errors come from parsing.
    'no-grid': '这里没有网格。',
    'cut-off': '文本不完整，请重新完整复制。',
    // `wanted` is usually a symbol, but is sometimes English words.
    unexpected: ({ wanted, found }) =>
      /[a-z]/.test(String(wanted)) ? `这里不应出现 ${found}。` : `这里应该是 ${wanted}，而不是 ${found}。`,
    'damaged-code': '分享码不完整或有误，请重新完整复制。',
    'newer-version': '此内容来自更新的版本，请刷新页面。',
    'empty-row': '这一行没有格子。',
    'ragged-row': ({ found, wanted }) => `这一行有 ${found} 格，而第一行有 ${wanted} 格。`,
    'ragged-first-row': ({ length, usual }) => `这一行有 ${length} 格，而大多数行有 ${usual} 格。`,
    'ragged-grid': ({ row, found, wanted }) => `第 ${row} 行有 ${found} 格，而不是 ${wanted} 格。`,
    'second-end': ({ key }) => `这是第二个${thing(key)}。请只保留一个，或在下方说明各字符的含义。`,
    'split-grid': '这一行上方的空行把网格分成了两部分，请删去。',
    'several-levels': '第二个关卡从这里开始。请只保留一个，且网格中不要有空行。',
    'unknown-key': '没有这个键，请检查拼写。',
    'repeated-key': ({ key }) => `${key} 出现了两次，请只保留一个。`,
    'bad-value': ({ key, found }) => `${described(key)} 不能是 ${found}。`,
    'no-version': '这一行属于关卡包。请在文本的第一行写上 slidemaze: 3。',
    'empty-chapter': ({ chapter }) => `第 ${chapter} 章没有关卡。`,
    'bad-meta': '关卡的自定义数据（meta）不是有效的 JSON。',
    'too-deep': ({ limit }) => `括号嵌套超过了 ${limit} 层。`,
    'no-picture': '这一行之后没有字符画。键应写在字符画上方。',
    'unknown-tile': ({ found, since }) =>
      `${found} 不是此格式的格子。${since ? `如果要用它，请把第一行写成 slidemaze: ${since}。` : ''}`,
    'broken-fence': '这里的栅栏没有对齐。',
    'unpaired-portal': '这个传送门缺少另一端。',
    'unlisted-blocker': ({ cell }) => `此列表缺少位于 ${cell} 的一项。`,
    'not-text': '这不是可读取的文本。请打开关卡文件本身，或 PNG 图片。',
    'not-a-level': '其中没有网格，所以不是关卡。',
    'computed-grid': '这段代码要运行才能得到关卡。请粘贴它算出的值。',
    'unknown-cell': ({ found, characters }) =>
      `${found} 不是已知的格子。${characters ? '请把每一格写成一个字符。' : '请改正，或在下方说明它的含义。'}`,
    'unknown-number': ({ found }) => `${found} 既不是空地（0）也不是墙（1）。请改正，或在下方说明它的含义。`,
    'rival-walls': ({ first, found }) => `${first} 和 ${found} 都可能是墙。请在下方说明各自的含义。`,
    'bad-legend': ({ found }) => `${found} 被赋予了两种含义。`,
    'not-a-tile': ({ found }) => `其中的 -1 表明这是 Tiled 的导出，但 ${found} 不是图块编号。`,
    'text-beside-row': '这一行既有格子又有其他文字。请把文字单独放一行；如果是标题，请在前面写上 title:。',
    'unclear-column': '这可能是一列空地，也可能什么都不是。请删除每行的这个分隔符，或填入 0。',
    'unclear-row': '这可能是一行空地，也可能只是空行。请删除它，或填入 0。',
    'unclear-header': '这一行和第一列可能是格子，也可能只是编号。请删除它们，或填上左上角。',
    'header-or-row': '这一行可能是表头，也可能是写错了一格的一行。请删除或改正它。',
    'unclear-owner': '这条规则可能属于上方或下方的关卡。请在关卡之间加一个空行。',
    'unclear-axes': ({ found }) => `${found} 可能是列在前。请把它命名为 start 或 goal，并写成 [行, 列]。`,
    'unclear-rule': ({ sample }) => `这像是一条规则。请单独一行写成 ${sample}，或改写它。`,
    'unclear-spaces': '这里的空格可能是空地，也可能只是间隔。请用点表示空地，或在下方的“空地”中填一个空格。',
    'wrong-header': ({ rows, cols }) => `文件头写明 ${rows} 行、每行 ${cols} 格，但地图在这里不符。`,
    'wrong-size': ({ rows, cols }) => `这一行既不是网格的一行，也不是下方网格的大小（${rows}×${cols}）。`,
    // These errors come from the generator and from repair.
    'no-repair': '没有找到能让此关卡有解的改法。请移动棋子或图块。',
    'no-pack': ({ level }) => `无法让第 ${level} 关既不重复又不比上一关简单。请减少关卡数，或让关卡增长得更多。`,
    'goals-need-balls': '每个终点都需要一个球。球的数量不能少于终点。',
    'doors-need-keys': '门需要钥匙。请至少要一把钥匙。',
    'snake-has-traps': '必须走到最后一行的蛇总会有死局，请不要勾选“没有死局”。',
    // These errors are about Tiled maps.
    'not-tiled': '这不是 Tiled 地图。',
    'tiled-damaged': '地图已损坏或不完整。',
    'tiled-too-large': '地图太大。',
    'tiled-orientation': '地图不是正交方格。',
    'tiled-no-walls': '地图没有图块层。',
    'tiled-choose-layers': '请选择包含墙的图层。',
    'tiled-no-floor': '这样就没有空地了。请选择只包含墙的图层。',
    'tiled-unknown-layer': ({ name }) => `地图没有名为“${name}”的图层。`,
    'tiled-offset': ({ name }) => `图层“${name}”的偏移不是整格。`,
    'tiled-shape': '有对象的形状与格子不符。',
    'tiled-many-ends': ({ option }) => `地图有不止一个${thing(option)}，请只保留一个。`,
    'tiled-property': ({ option }) => `地图的属性 ${option} 取值无效。`,
  },
};
