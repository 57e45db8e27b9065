// This module shows a board on two stacked canvases. The lower one has the terrain, and is redrawn only when that or
// the camera changes. The upper one has the pieces, the tiles that play can change, and the lines of moves. It is
// redrawn on every frame of an animation.
//
// The editor and the player each describe what to show as a signal of a `Picture`. The stage compares each picture with
// the one before, to decide what to redraw and whether to animate a move.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Cell } from 'slidemaze/play';
import type { Motion, Scene } from '../model/game.js';
import { cellsOf, isLarge, isSameSize, type Maze, type Piece } from '../model/maze.js';
import { Camera } from './camera.js';
import { type DrawnScene, drawScene, type SceneOptions } from './pieces.js';
import { drawRoute, type Line } from './route.js';
import { allowsMotion, Slide } from './slide.js';
import type { Skin, Surface } from './surface.js';
import { drawTerrain, type Layer } from './terrain.js';

/** `Effects` are animations that play on top of the slide of a move, such as sparks. */
export interface Effects {
  /** A flag that is true while an effect is running, so that the stage keeps drawing frames. */
  readonly isMoving: boolean;
  /** Returns the scene with its pieces squashed or shifted as the effects have them at this moment. */
  animate(frame: DrawnScene): DrawnScene;
  /** Draws the effects on top of the scene. */
  draw(surface: Surface): void;
}

/** A `Picture` describes everything that a stage shows. */
export interface Picture {
  /** The identity of what is shown, such as the open document. The view is fitted again when it changes. */
  subject: object;
  maze: Maze;
  skin: Skin;
  layer?: Layer | undefined;
  lines: Line[];
  scene: Scene;
  look: SceneOptions;
  /** The number of moves made so far. When it rises by exactly one on the same `maze`, the stage animates `motion`. */
  moves: number;
  /** The move that led to `scene`, or `undefined` before the first move. */
  motion: Motion | undefined;
  /** The position that the camera keeps in view as moves are made. */
  followed: Piece;
  /** Draws anything that goes on top of the rest, such as the editor's cursor or a hint's arrow. */
  drawOver?(surface: Surface): void;
  effects?: Effects;
}

/** One press of a zoom key or button changes the scale by this factor. */
const ZOOM_STEP = 1.5;

/** A `Stage` owns the two canvases and their camera, and keeps them showing the current picture. */
export class Stage {
  /** The lower canvas, which has the terrain and takes the focus and the pointer events. */
  readonly board = Object.assign(document.createElement('canvas'), { id: 'board', tabIndex: 0 });
  /** The upper canvas. */
  readonly pieces = Object.assign(document.createElement('canvas'), { id: 'pieces' });
  readonly camera = new Camera(1, 1, 1);
  /** A flag that `fit` sets, and that panning or zooming clears. While it is true, resizing fits the board again. */
  readonly isFitted = signal(true);
  #picture: Picture;
  #slide: Slide | undefined;
  /** The canvases that the next frame must redraw, or `undefined` if no frame has been requested. */
  #pending: 'all' | 'pieces' | undefined;

  /** Creates a stage that redraws whenever `picture` changes, until `lifetime` is aborted. */
  constructor(
    picture: ReadonlySignal<Picture>,
    readonly lifetime = new AbortController().signal,
  ) {
    this.#picture = picture.peek();
    // Firefox 115 has no `role` property.
    this.board.setAttribute('role', 'application');
    const sizes = new ResizeObserver(() => this.#measure());
    sizes.observe(this.board);
    this.#watchDensity();
    const stops = [picture.subscribe((next) => this.#show(next)), () => sizes.disconnect()];
    for (const stop of stops) lifetime.addEventListener('abort', stop);
  }

  fit(): void {
    this.camera.fit(this.#picture.maze);
    this.isFitted.value = true;
    this.#redraw('all');
  }

  pan(right: number, down: number): void {
    this.#moveCamera(() => this.camera.pan(this.#picture.maze, right, down));
  }

  zoom(factor: number, x?: number, y?: number): void {
    this.#moveCamera(() => this.camera.zoom(this.#picture.maze, factor, x, y));
  }

  /** Zooms in by a number of steps, or out if it is negative, and then pans to keep the cell `kept` in view. */
  zoomBy(steps: number, kept?: Cell): void {
    this.zoom(ZOOM_STEP ** steps);
    if (kept) this.reveal([kept]);
  }

  reveal(cells: Cell[]): void {
    for (const cell of cells) this.#moveCamera(() => this.camera.reveal(cell));
  }

  focus(): void {
    this.board.focus({ preventScroll: true });
  }

  /** Switches to a new picture, and starts a slide if it is one move on from the last. */
  #show(now: Picture): void {
    const before = this.#picture;
    this.#picture = now;
    Object.assign(this.board.dataset, { rows: now.maze.rows, cols: now.maze.cols });
    if (now.subject !== before.subject || !isSameSize(now.maze, before.maze)) this.fit();
    const [isSame, advance] = [now.maze === before.maze, now.moves - before.moves];
    if (!isSame || advance !== 0) this.#slide = undefined;
    if (isSame && advance === 1 && now.motion && allowsMotion()) {
      this.#slide = new Slide(now.motion, before.scene);
    }
    if (isSame && (advance !== 0 || now.look.chosen !== before.look.chosen))
      this.reveal(cellsOf(now.maze.puzzle, now.followed));
    this.#redraw(isSame && now.layer === before.layer && now.skin === before.skin ? 'pieces' : 'all');
  }

  #moveCamera(move: () => void): void {
    const { x, y, scale } = this.camera;
    move();
    if (x === this.camera.x && y === this.camera.y && scale === this.camera.scale) return;
    this.isFitted.value = false;
    this.#redraw('all');
  }

  #measure(): void {
    const { width, height } = this.board.getBoundingClientRect();
    // The canvas is hidden or detached, so keep its last size.
    if (width === 0) return;
    Object.assign(this.camera, { width, height });
    if (this.isFitted.value) this.fit();
    this.#redraw('all');
  }

  /** Redraws whenever the pixel density changes. Moving the window to another screen can do that without a resize. */
  #watchDensity(): void {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', () => this.#watchDensity(), { once: true, signal: this.lifetime });
    this.#redraw('all');
  }

  /** Schedules a redraw of both canvases or of the upper one. All requests before the next frame are merged. */
  #redraw(what: 'all' | 'pieces'): void {
    const draw = () => this.#draw();
    // An animation frame runs in the same task as the input before it. A large board is slow to draw, so it gets a task
    // of its own.
    if (!this.#pending) requestAnimationFrame(isLarge(this.#picture.maze) ? () => setTimeout(draw) : draw);
    if (this.#pending !== 'all') this.#pending = what;
  }

  /** Sizes a canvas in device pixels and clears it. Returns a surface for drawing on it in CSS pixels. */
  #clearedSurface(canvas: HTMLCanvasElement): Surface {
    const { camera } = this;
    const [width, height] = [camera.width, camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width + 1, camera.height + 1);
    return { context, camera, ...this.#picture.skin };
  }

  #draw(): void {
    const { maze, layer, lines, scene, look, motion, drawOver, effects } = this.#picture;
    const isAll = this.#pending === 'all';
    this.#pending = undefined;
    if (isAll) drawTerrain(this.#clearedSurface(this.board), maze, layer);

    const surface = this.#clearedSurface(this.pieces);
    for (const line of lines) drawRoute(surface, line);
    const sliding = this.#slide?.scene;
    const last = motion?.events?.at(-1);
    const lost = !sliding && last?.type === 'lose' ? last.piece : undefined;
    // Check before drawing. An effect that ends during this frame then gets one more, which shows its final state.
    if (sliding || effects?.isMoving) this.#redraw('pieces');
    const frame = sliding ?? scene;
    drawScene(surface, maze, effects?.animate(frame) ?? frame, { ...look, lost });
    effects?.draw(surface);
    drawOver?.(surface);
  }
}
