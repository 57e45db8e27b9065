// The two canvases: terrain below, redrawn when it changes, and the moving things above.

import { element, onClick } from '../dom.js';
import type { Piece } from '../model/draft.js';
import { onStep } from '../model/history.js';
import { state, watch } from '../model/state.js';
import { showLegend } from '../panels/legend.js';
import { Camera } from './camera.js';
import { type Layer, layerFor } from './overlays.js';
import { DARK, LIGHT } from './palette.js';
import { drawCursor, drawEnds, drawRoute, type Motion } from './pieces.js';
import { drawTerrain } from './terrain.js';

const SLIDE_MS = 150;
const ZOOM_STEP = 1.5;

export const board = element<HTMLCanvasElement>('board');
export const camera = new Camera(1, 1, 1);
const pieces = element<HTMLCanvasElement>('pieces');
const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

let layer: Layer | undefined;
let slide: { from: Piece; to: Piece; began: number };
let isFitted = true;
let pending: 'all' | 'pieces' | undefined;

const palette = () => (darkScheme.matches ? DARK : LIGHT);

function redraw(what: 'all' | 'pieces'): void {
  if (!pending) requestAnimationFrame(draw);
  if (pending !== 'all') pending = what;
}

/** A cleared context that is drawn on in CSS pixels, with a pixel for each of the screen's. */
function blank(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, camera.width + 1, camera.height + 1);
  return context;
}

function draw(): void {
  const { draft, answer, turns, cursor } = state;
  if (pending === 'all') drawTerrain(blank(board), camera, palette(), draft, layer);
  pending = undefined;

  const context = blank(pieces);
  const path = turns ? turns.flatMap(({ piece }) => [piece.row, piece.col, 0]) : answer?.route?.path;
  if (path) drawRoute(context, camera, palette(), path, Boolean(layer || turns));
  const share = reducedMotion.matches ? 1 : Math.min(1, (performance.now() - slide.began) / SLIDE_MS);
  const between = (key: keyof Piece) => Number(slide.from[key]) * (1 - share) + Number(slide.to[key]) * share;
  const motion: Motion = { row: between('row'), col: between('col'), upright: between('upright') };
  drawEnds(context, camera, palette(), draft, motion);
  if (cursor) drawCursor(context, camera, palette(), cursor);
  if (share < 1) redraw('pieces');
}

function pieceNow(): Piece {
  const { draft, answer, turns, step } = state;
  if (turns) return turns[turns.length - 1].piece;
  if (!answer?.route) return draft.start;
  const [row, col, upright] = answer.route.path.subarray(3 * step);
  return { row, col, upright: upright === 1 };
}

export function fit(): void {
  camera.fit(state.draft);
  isFitted = true;
  redraw('all');
}

export function moveCamera(move: (camera: Camera) => void): void {
  const { x, y, scale } = camera;
  move(camera);
  if (x === camera.x && y === camera.y && scale === camera.scale) return;
  isFitted = false;
  redraw('all');
}

export const zoomIn = () => moveCamera(() => camera.zoom(state.draft, ZOOM_STEP));
export const zoomOut = () => moveCamera(() => camera.zoom(state.draft, 1 / ZOOM_STEP));

function updateLayer(): void {
  const found = layerFor(state, palette());
  const hadLayer = Boolean(layer);
  layer = typeof found === 'string' ? undefined : found;
  showLegend(found);
  redraw(layer || hadLayer ? 'all' : 'pieces');
}

/** Moving the window to another screen changes the density, and not the size. */
function watchDensity(): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
  redraw('all');
}

function measure(): void {
  const { width, height } = board.getBoundingClientRect();
  Object.assign(camera, { width, height });
  if (isFitted) fit();
  redraw('all');
}

export function startStage(): void {
  let shown = state.draft;
  watch(['draft', 'turns', 'step'], () => {
    const to = pieceNow();
    const isMove = slide && shown === state.draft;
    slide = { from: isMove ? slide.to : to, to, began: isMove ? performance.now() : -Infinity };
    if (shown.rows !== state.draft.rows || shown.cols !== state.draft.cols) fit();
    if (isMove) moveCamera(() => camera.reveal([to.row, to.col]));
    shown = state.draft;
    redraw('pieces');
  });
  watch(['draft', 'answer', 'whatIf', 'overlay', 'turns'], updateLayer);
  watch(['draft'], () => redraw('all'));
  watch(['cursor'], () => redraw('pieces'));
  onStep((cause) => cause !== 'edit' && fit());
  darkScheme.addEventListener('change', () => {
    updateLayer();
    redraw('all');
  });
  new ResizeObserver(measure).observe(board);
  measure();
  watchDensity();
  onClick('fit', fit);
  onClick('zoom-in', zoomIn);
  onClick('zoom-out', zoomOut);
}
