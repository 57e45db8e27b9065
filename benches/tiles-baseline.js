// This file is the baseline for `solve` with one ball among tiles, in the fastest plain JavaScript that we could write.
// It validates nothing, reuses its arrays between calls, and returns any cheapest route instead of the first in
// dictionary order.

/** @import { PlainBallLevel } from 'slidemaze' */

const [WALL, LAND, PIT, SLASH, BACKSLASH, PORTAL, EDGE, HOLE] = [1, 2, 3, 4, 5, 6, 7, 8];
/** A cell's byte has its tile in the low four bits. The high four, from `FENCE` up, are a fence bit for each move. */
const FENCE = 16;
const MOVES = ['down', 'left', 'right', 'up'];
const FAR = 0x7fffffff;

let [map, costs, parents] = [new Uint8Array(0), new Int32Array(0), new Int32Array(0)];
let [heads, cells, links] = [new Int32Array(0), new Int32Array(0), new Int32Array(0)];
/** `rollOn` stores the length of its roll here, as a second return value. */
let rolled = 0;

/**
 * Writes the level's walls and tiles into `map`, which has a border one cell wide, and resets `costs`.
 * @param {PlainBallLevel} level
 * @param {number} width the number of columns, including the border
 */
function lay({ grid, goal, finish, edge = 'wall', land, pits, mirrors, portals, fences }, width) {
  const size = (grid.length + 2) * width;
  if (map.length < size) {
    [map, costs, parents] = [new Uint8Array(size), new Int32Array(size), new Int32Array(size)];
    [cells, links] = [new Int32Array(4 * size), new Int32Array(4 * size)];
  }
  map.fill(edge === 'wall' ? WALL : EDGE, 0, size);
  costs.fill(FAR, 0, size);
  const [bytes, first] = [map, width + 1];
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0, row = grid[r], i = first + r * width; c < width - 2; c++) bytes[i + c] = row[c];
  }
  const index = (/** @type {number[]} */ cell) => first + cell[0] * width + cell[1];
  if (finish === 'pass' && !bytes[index(goal)]) bytes[index(goal)] = HOLE;
  if (land) for (let i = 0; i < land.length; i++) bytes[index(land[i])] = LAND;
  if (pits) for (let i = 0; i < pits.length; i++) bytes[index(pits[i])] = PIT;
  if (mirrors) for (const { at, slant } of mirrors) bytes[index(at)] = slant === '/' ? SLASH : BACKSLASH;
  if (portals) for (const { at } of portals) bytes[index(at)] = PORTAL;
  for (const fence of fences ?? []) {
    const [a, b] = [Math.min(index(fence[0]), index(fence[1])), Math.max(index(fence[0]), index(fence[1]))];
    bytes[a] |= FENCE << (b - a === 1 ? 2 : 0);
    bytes[b] |= FENCE << (b - a === 1 ? 1 : 3);
  }
}

/**
 * Returns the index of the cell where a roll ends, or -1 if it loses. This is the slow path, which handles every tile.
 * @param {PlainBallLevel} level
 * @param {number[]} steps the change in index for each heading
 * @param {number} at
 * @param {number} heading
 */
function rollOn({ grid, edge, portals = [] }, steps, at, heading) {
  const width = steps[0];
  for (rolled = 0; rolled < 4 * grid.length * width; ) {
    let next = at + steps[heading];
    if (map[next] === EDGE && edge === 'fall') return -1;
    if (map[next] === EDGE) next -= steps[heading] * (heading % 3 ? width - 2 : grid.length);
    const tile = map[next] & 15;
    if (tile === WALL || map[at] & (FENCE << heading)) return at;
    at = next;
    rolled++;
    if (tile === LAND || tile === HOLE) return at;
    if (tile === PIT) return -1;
    if (tile === SLASH || tile === BACKSLASH) heading ^= tile === SLASH ? 1 : 2;
    const portal = tile === PORTAL ? portals.find(({ at: [r, c] }) => (r + 1) * width + c + 1 === next) : undefined;
    if (portal) at = (portal.to[0] + 1) * width + portal.to[1] + 1;
    if (portal?.stops) return at;
  }
  return -1;
}

/**
 * Returns a cheapest route, or `null` if there is none. It runs Dijkstra's algorithm on a circular bucket queue. A long
 * roll can wrap round the queue, so an entry that is reached before its cost is due is put back in its bucket.
 * @param {PlainBallLevel} level
 */
export function tunedTiles(level) {
  const { grid, start, goal } = level;
  const width = grid[0].length + 2;
  lay(level, width);
  const [steps, isUnit] = [[width, -1, 1, -width], level.metric === 'moves'];
  const [from, to] = [(start[0] + 1) * width + start[1] + 1, (goal[0] + 1) * width + goal[1] + 1];
  const mask = (2 << (31 - Math.clz32(Math.max(width, grid.length)))) - 1;
  if (heads.length <= mask) heads = new Int32Array(mask + 1);
  const [bytes, best, parent, head, cell, link] = [map, costs, parents, heads.fill(-1, 0, mask + 1), cells, links];
  [best[from], head[0], cell[0], link[0]] = [0, 0, from, -1];
  for (let cost = 0, used = 1, live = 1; live > 0 && cost < best[to]; cost++) {
    let item = head[cost & mask];
    head[cost & mask] = -1;
    for (let following = 0; item >= 0; item = following) {
      const at = cell[item];
      following = link[item];
      if (best[at] > cost) {
        link[item] = head[cost & mask];
        head[cost & mask] = item;
        continue;
      }
      live--;
      if (best[at] < cost) continue;
      for (let heading = 0; heading < 4; heading++) {
        const step = steps[heading];
        let end = at + step;
        let length = 1;
        for (; bytes[end] === 0; end += step) length++;
        const tile = bytes[end];
        if (tile === PIT) continue;
        if (tile === WALL) {
          if (--length === 0) continue;
          end -= step;
        } else if (tile !== LAND) {
          end = rollOn(level, steps, at, heading);
          length = rolled;
          if (end < 0 || length === 0) continue;
        }
        const total = cost + (isUnit ? 1 : length);
        if (total >= best[end]) continue;
        best[end] = total;
        parent[end] = 4 * at + heading;
        cell[used] = end;
        link[used] = head[total & mask];
        head[total & mask] = used++;
        live++;
      }
    }
  }
  if (best[to] === FAR) return null;
  const [moves, path] = [/** @type {string[]} */ ([]), [[goal[0], goal[1]]]];
  for (let at = to; at !== from; ) {
    moves.push(MOVES[parent[at] & 3]);
    at = parent[at] >> 2;
    path.push([Math.floor(at / width) - 1, (at % width) - 1]);
  }
  return { cost: best[to], moves: moves.reverse(), path: path.reverse() };
}
