// This module defines what a built-in theme must provide. `ice.ts`, `night.ts` and `paper.ts` each implement it, and
// `skin.ts` turns one into a game's skin.

import type { Figure } from '../look/figures.js';
import type { Palette } from '../look/palette.js';
import type { GroundPainter } from './ground.js';

export interface BuiltInTheme {
  palette: Palette;
  /** The colour of the page around the board. */
  background: string;
  /** The colour of the main button and of highlights, such as the star for a level won at its optimal cost. */
  accent: string;
  /** Draws the floor, in a context where a cell is one unit wide. */
  drawFloor(ground: GroundPainter): void;
  /** Draws the walls and the board's rim, in the same units as `drawFloor`. */
  drawWalls(ground: GroundPainter): void;
  /** Returns a tile's plain figures in the theme's style. `isRaised` is true if the tile rises above the floor. */
  restyle(figures: Figure[], isRaised: boolean, palette: Palette): Figure[];
  /**
   * Returns the picture behind the board, in a 1600×900 box whose sides or top may be cropped. Its colours are
   * translucent, so that it suits any background.
   */
  scenery(): Figure[];
}
