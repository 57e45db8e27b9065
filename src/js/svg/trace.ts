// The line that a roll draws. A solution lists only where the ball stops, and `play` needs wasm,
// so this follows the rules again. tests/package/svg.test.js holds it to `play`.

import { GROUND_TILES } from '../boundary/tiles.js';
import type { Cell, PlainBallLevel } from '../types.js';

export const STEPS: Record<string, Cell> = { down: [1, 0], left: [0, -1], right: [0, 1], up: [-1, 0] };

export interface Trace {
  /** Unbroken lines. A portal, or a wrapped edge, starts another. */
  strokes: Cell[][];
  end: Cell;
}

/** Gives the function that rolls a piece among the `others`. It stops early on a cell that `catches` it. */
export function tracer(level: PlainBallLevel) {
  const { grid, edge, mirrors = [], portals = [], fences = [] } = level;
  const [rows, cols] = [grid.length, grid[0].length];
  const stops = new Set(GROUND_TILES.flatMap(({ key }) => level[key] ?? []).map(String));
  const slants = new Map(mirrors.map(({ at, slant }) => [`${at}`, slant]));
  const jumps = new Map(portals.map((portal) => [`${portal.at}`, portal]));
  const fenced = new Set(fences.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));

  return (from: Cell, [down, right]: Cell, others: Cell[], catches: (cell: Cell) => boolean): Trace => {
    const taken = new Set(others.map(String));
    const visits = new Map<string, number>();
    const strokes = [[from]];
    let at = from;
    for (;;) {
      // A ball may take the last gem on its first lap of a ring, and be caught by the goal on its second.
      const state = `${at},${down},${right}`;
      const laps = visits.get(state) ?? 0;
      if (laps === 2) break;
      visits.set(state, laps + 1);
      const ahead: Cell = [at[0] + down, at[1] + right];
      const next: Cell = edge === 'wrap' ? [(ahead[0] + rows) % rows, (ahead[1] + cols) % cols] : ahead;
      const wraps = `${next}` !== `${ahead}`;
      if (grid[next[0]]?.[next[1]] !== 0 || taken.has(`${next}`) || (!wraps && fenced.has(`${at},${next}`))) break;
      if (wraps) {
        strokes[strokes.length - 1].push([at[0] + down / 2, at[1] + right / 2]);
        strokes.push([[next[0] - down / 2, next[1] - right / 2]]);
      }
      at = next;
      strokes[strokes.length - 1].push(at);
      if (catches(at) || stops.has(`${at}`)) break;
      const [slant, portal] = [slants.get(`${at}`), jumps.get(`${at}`)];
      if (slant) [down, right] = slant === '/' ? [-right, -down] : [right, down];
      if (portal && !taken.has(`${portal.to}`)) {
        at = portal.to;
        strokes.push([at]);
        if (portal.stops) break;
      }
    }
    return { strokes, end: at };
  };
}
