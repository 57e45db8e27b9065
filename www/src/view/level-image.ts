// This file draws a whole level on an offscreen canvas, for an exported picture or a thumbnail.

import { LIGHT, type Palette } from '#ui/look/palette.js';
import { firstScene } from '#ui/model/game.js';
import type { Route } from '#ui/model/route.js';
import { Camera } from '#ui/view/camera.js';
import { drawScene } from '#ui/view/pieces.js';
import { drawRoute } from '#ui/view/route.js';
import { plainSkin } from '#ui/view/surface.js';
import { drawTerrain } from '#ui/view/terrain.js';
import type { Draft } from '../model/draft.js';
import { layerFor, type OverlayData } from './overlays.js';

export interface ImageOptions {
  route?: Route | undefined;
  overlay?: OverlayData | undefined;
  palette?: Palette;
}

/** A cell is drawn at most this many pixels wide, so that a small level does not make a huge picture. */
const MAX_SCALE = 64;

/**
 * Draws a level within a square of `side` pixels. Each cell is a whole number of pixels wide, unless the board is so
 * large that a cell gets less than one pixel.
 */
export function drawLevelImage(
  draft: Draft,
  side: number,
  { route, overlay, palette = LIGHT }: ImageOptions = {},
): OffscreenCanvas {
  const fitting = side / Math.max(draft.rows, draft.cols);
  const scale = Math.min(MAX_SCALE, Math.floor(fitting) || fitting);
  const camera = new Camera(Math.ceil(draft.cols * scale), Math.ceil(draft.rows * scale), scale);
  const canvas = new OffscreenCanvas(camera.width, camera.height);
  const surface = {
    context: canvas.getContext('2d') as OffscreenCanvasRenderingContext2D,
    camera,
    ...plainSkin(palette),
  };
  const layer = overlay && layerFor(draft, overlay, palette);
  drawTerrain(surface, draft, layer);
  if (route) drawRoute(surface, { legs: route.legs, isFaint: Boolean(layer) });
  drawScene(surface, draft, firstScene(draft), { isHollow: Boolean(layer) });
  return canvas;
}
