// What a built-in theme consists of. `ice.ts`, `night.ts` and `paper.ts` each make one.

import type { Figure } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { Ground } from './ground.js';

export interface BuiltInTheme {
  palette: Palette;
  /** The colour of the page around the board. */
  background: string;
  /** The colour of the main button and of the stars. */
  accent: string;
  /** Draws the floor, in a context where a cell is one unit wide. */
  drawFloor(ground: Ground): void;
  /** Draws the walls and the board's rim, in the same way. */
  drawWalls(ground: Ground): void;
  /** Gives a tile's plain figures the theme's style. `stands` is whether the tile rises above the floor. */
  styled(figures: Figure[], stands: boolean, palette: Palette): Figure[];
  /**
   * The picture behind the board, on a sheet of 1600×900 whose sides or top may be cut off. Its colours are
   * translucent, so that it suits any background.
   */
  scenery(): Figure[];
}
