// The two canvases: terrain below, redrawn when it changes, and the moving things above.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Cell } from 'slidemaze/play';
import type { Motion, Scene } from '../model/game.js';
import { cellsOf, isLarge, isSameSize, type Maze, type Piece } from '../model/maze.js';
import { Camera } from './camera.js';
import { drawScene, type Look, type Moment } from './pieces.js';
import { drawRoute, type Line } from './route.js';
import { allowsMotion, Slide } from './slide.js';
import type { Skin, Surface } from './surface.js';
import { drawTerrain, type Layer } from './terrain.js';

/** Animations besides the slide of a move. */
export interface Effects {
  /** Whether the next frame will differ from this one. */
  readonly isMoving: boolean;
  /** Gives the scene with its pieces bent or shifted as they are now. */
  applied(moment: Moment): Moment;
  draw(surface: Surface): void;
}

/** All that is on the board. */
export interface Picture {
  /** The view is fitted afresh to another subject. */
  subject: object;
  maze: Maze;
  skin: Skin;
  layer?: Layer | undefined;
  lines: Line[];
  scene: Scene;
  look: Look;
  /** When this rises by one, the pieces slide through `motion`. */
  moves: number;
  motion: Motion | undefined;
  /** What is kept in view as moves are made. */
  followed: Piece;
  drawOver?(surface: Surface): void;
  effects?: Effects;
}

const ZOOM_STEP = 1.5;

export class Stage {
  readonly board = Object.assign(document.createElement('canvas'), { id: 'board', tabIndex: 0 });
  readonly pieces = Object.assign(document.createElement('canvas'), { id: 'pieces' });
  readonly camera = new Camera(1, 1, 1);
  readonly isFitted = signal(true);
  #picture: Picture;
  #slide: Slide | undefined;
  #pending: 'all' | 'pieces' | undefined;

  /** It follows `picture` until `ending` is aborted. */
  constructor(
    picture: ReadonlySignal<Picture>,
    readonly ending = new AbortController().signal,
  ) {
    this.#picture = picture.peek();
    // Firefox 115 has no `role` property.
    this.board.setAttribute('role', 'application');
    const sizes = new ResizeObserver(() => this.#measure());
    sizes.observe(this.board);
    this.#watchDensity();
    const stops = [picture.subscribe((next) => this.#show(next)), () => sizes.disconnect()];
    for (const stop of stops) ending.addEventListener('abort', stop);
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
    // It is off the page for now.
    if (width === 0) return;
    Object.assign(this.camera, { width, height });
    if (this.isFitted.value) this.fit();
    this.#redraw('all');
  }

  /** Moving the window to another screen changes the density, and not the size. */
  #watchDensity(): void {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', () => this.#watchDensity(), { once: true, signal: this.ending });
    this.#redraw('all');
  }

  #redraw(what: 'all' | 'pieces'): void {
    const draw = () => this.#draw();
    // A frame shares its task with the input before it. A large board takes long enough to need one of its own.
    if (!this.#pending) requestAnimationFrame(isLarge(this.#picture.maze) ? () => setTimeout(draw) : draw);
    if (this.#pending !== 'all') this.#pending = what;
  }

  /** A cleared canvas that is drawn on in CSS pixels, with a pixel for each of the screen's. */
  #blank(canvas: HTMLCanvasElement): Surface {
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
    if (isAll) drawTerrain(this.#blank(this.board), maze, layer);

    const surface = this.#blank(this.pieces);
    for (const line of lines) drawRoute(surface, line);
    const sliding = this.#slide?.scene;
    const last = motion?.events?.at(-1);
    const lost = !sliding && last?.type === 'lose' ? last.piece : undefined;
    // This is asked before drawing, so that the last frame of an effect is always drawn.
    if (sliding || effects?.isMoving) this.#redraw('pieces');
    const moment = sliding ?? scene;
    drawScene(surface, maze, effects?.applied(moment) ?? moment, { ...look, lost });
    effects?.draw(surface);
    drawOver?.(surface);
  }
}
