// The two canvases: terrain below, redrawn when it changes, and the moving things above.

import type { Cell } from 'slidemaze/slim';
import { cellsOf } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { firstScene, turnFrom } from '../model/game.js';
import { type Leg, legsOf, type Motion } from '../model/route.js';
import type { SearchStep } from '../model/search.js';
import { lastMotion, type State, sceneShown } from '../model/state.js';
import { among } from '../model/tiles.js';
import { Camera } from './camera.js';
import { drawMarks } from './marks.js';
import { type Layer, layerFor } from './overlays.js';
import { currentPalette, DARK_SCHEME } from './palette.js';
import { drawScene } from './pieces.js';
import { drawRoute, type Lines, linesOf, linesOfRoute, placingAlong } from './route.js';
import type { Surface } from './surface.js';
import { drawTerrain } from './terrain.js';

const ZOOM_STEP = 1.5;
/** What the upper canvas shows, besides the draft. */
const DRAWN = ['answer', 'game', 'step', 'overlay', 'search', 'cursor', 'anchor', 'selection', 'proposal'] as const;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The move that is being shown. */
interface Slide {
  motion: Motion;
  legs: Leg[];
  gemsBefore: readonly Cell[];
  began: number;
}

const duration = ({ legs }: Slide) => Math.min(700, 110 + 40 * legs.length);
const movesMade = ({ game, step }: State) => game?.turns.length ?? step;

export class Stage {
  readonly board = Object.assign(document.createElement('canvas'), { id: 'board', tabIndex: 0, role: 'application' });
  readonly pieces = Object.assign(document.createElement('canvas'), { id: 'pieces' });
  readonly camera = new Camera(1, 1, 1);
  layer: Layer | undefined;
  #editor: Editor;
  #slide: Slide | undefined;
  #isFitted = true;
  #pending: 'all' | 'pieces' | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    editor.watch(
      ({ visit, draft }) => [visit, draft.rows, draft.cols],
      () => this.fit(),
    );
    editor.watch(
      ({ draft, answer, whatIf, overlay, game, search, step }) => [
        draft,
        answer,
        whatIf,
        overlay,
        !game,
        search,
        overlay === 'search' && step,
      ],
      () => this.refresh(),
    );
    editor.subscribe((before, after) => this.#follow(before, after));
    matchMedia(DARK_SCHEME).addEventListener('change', () => {
      this.refresh();
      this.#redraw('all');
      editor.set({});
    });
    new ResizeObserver(() => this.#measure()).observe(this.board);
    this.#watchDensity();
  }

  fit(): void {
    this.camera.fit(this.#editor.state.draft);
    this.#isFitted = true;
    this.#redraw('all');
  }

  pan(right: number, down: number): void {
    this.#moveCamera(() => this.camera.pan(this.#editor.state.draft, right, down));
  }

  zoom(factor: number, x?: number, y?: number): void {
    this.#moveCamera(() => this.camera.zoom(this.#editor.state.draft, factor, x, y));
  }

  zoomBy(steps: number): void {
    this.zoom(ZOOM_STEP ** steps);
    const { cursor } = this.#editor.state;
    if (cursor) this.reveal([cursor]);
  }

  reveal(cells: Cell[]): void {
    for (const cell of cells) this.#moveCamera(() => this.camera.reveal(cell));
  }

  focus(): void {
    this.board.focus({ preventScroll: true });
  }

  /** Works out the overlay again. */
  refresh(): void {
    const { state } = this.#editor;
    const hadLayer = Boolean(this.layer);
    this.layer = state.game ? undefined : layerFor(state, currentPalette());
    if (this.layer || hadLayer) this.#redraw('all');
  }

  #follow(before: State, after: State): void {
    if (before.draft !== after.draft) this.#redraw('all');
    else if (DRAWN.some((key) => before[key] !== after[key])) this.#redraw('pieces');
    const advance = movesMade(after) - movesMade(before);
    const isSame = before.draft === after.draft && !before.game === !after.game;
    if (!isSame || advance !== 0) this.#slide = undefined;
    if (!isSame || (advance === 0 && before.game?.piece === after.game?.piece)) return;
    const motion = lastMotion(after);
    if (motion && advance === 1 && !reducedMotion.matches) {
      const legs = legsOf(after.draft, motion);
      this.#slide = { motion, legs, gemsBefore: sceneShown(before).gems, began: performance.now() };
    }
    const searched = after.game ? undefined : after.search?.[after.step]?.at;
    const piece = searched ?? sceneShown(after).pieces[after.game?.piece ?? motion?.piece ?? 0];
    this.reveal(cellsOf(after.draft.puzzle, piece));
  }

  #moveCamera(move: () => void): void {
    const { x, y, scale } = this.camera;
    move();
    if (x === this.camera.x && y === this.camera.y && scale === this.camera.scale) return;
    this.#isFitted = false;
    this.#redraw('all');
  }

  #measure(): void {
    const { width, height } = this.board.getBoundingClientRect();
    Object.assign(this.camera, { width, height });
    if (this.#isFitted) this.fit();
    this.#redraw('all');
  }

  /** Moving the window to another screen changes the density, and not the size. */
  #watchDensity(): void {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', () => this.#watchDensity(), { once: true });
    this.#redraw('all');
  }

  #redraw(what: 'all' | 'pieces'): void {
    if (!this.#pending) requestAnimationFrame(() => this.#draw());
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
    return { context, camera, palette: currentPalette() };
  }

  #draw(): void {
    const { state } = this.#editor;
    const { draft, game } = state;
    const isAll = this.#pending === 'all';
    this.#pending = undefined;
    if (isAll) drawTerrain(this.#blank(this.board), draft, this.layer);

    const surface = this.#blank(this.pieces);
    drawRoute(surface, linesShown(state), Boolean(game || this.layer));
    const sliding = this.#sliding();
    const scene = sliding ?? sceneShown(state);
    const last = lastMotion(state);
    drawScene(surface, draft, scene, {
      isHollow: Boolean(this.layer && state.overlay !== 'none'),
      chosen: scene.pieces.length > 1 ? game?.piece : undefined,
      lost: !sliding && last?.outcome === 'lost' ? last.piece : undefined,
    });
    if (!game) drawMarks(surface, state);
    if (sliding) this.#redraw('pieces');
  }

  /** The scene in mid-move. A gem goes as the ball reaches it. */
  #sliding() {
    if (!this.#slide) return undefined;
    const { motion, legs, gemsBefore, began } = this.#slide;
    const share = (performance.now() - began) / duration(this.#slide);
    const placing = placingAlong(legs, share);
    if (!placing) return undefined;
    const ahead = motion.trail.slice(Math.ceil(share * motion.trail.length)).map(({ row, col }): Cell => [row, col]);
    const gems = gemsBefore.filter(among([...motion.gems, ...ahead]));
    return { gems, pieces: motion.pieces.map((piece, index) => (index === motion.piece ? placing : piece)) };
  }
}

/** The moves of the game, those that the search has tried from where it is, or the route. */
function linesShown({ draft, game, answer, overlay, search = [], step }: State): Lines {
  if (game) return linesOf(draft, game.turns);
  const route = answer.result?.route;
  if (overlay !== 'search' || search[step]?.kind === 'finish') return route ? linesOfRoute(draft, route) : [];
  const first = search.findLastIndex(({ kind }, index) => index <= step && kind === 'settle');
  const turnOf = (tried: SearchStep) =>
    'move' in tried && turnFrom(draft, firstScene({ ...draft, start: tried.from }), tried.move, 0);
  return linesOf(
    draft,
    search.slice(first + 1, step + 1).flatMap((tried) => turnOf(tried) || []),
  );
}
