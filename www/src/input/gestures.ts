// This file handles the pointer on the editor's board. It decides whether a press drags a piece, pans the view or uses
// the current tool, and converts screen points into board coordinates.

import type { Cell } from 'slidemaze/slim';
import { followPointers, isOnPiece, type Point, pan, type ScreenGesture } from '#ui/input/pointers.js';
import { isRepeat } from '#ui/input/strays.js';
import { cellOf, contains, type End, isWithin, type Piece, pieceAt } from '#ui/model/maze.js';
import { isEdgeTile, isSameCell, ofKind, piecesAmong, type Tile } from '#ui/model/tiles.js';
import type { App } from '../app.js';
import { isOnLine, SNAP_DISTANCE } from '../model/fences.js';
import { cellAt, type Spot } from '../model/shapes.js';
import { watch } from '../model/signals.js';
import { drag } from './pieces.js';
import { type Gesture, TOOLS } from './tools.js';

// These are bits of `PointerEvent.buttons`.
const RIGHT_BUTTON = 2;
const PEN_ERASER = 32;

/** Returns the piece or goal that the Draw tool would drag from `point`, if any, and the cell that it is shown on. */
function draggableAt(app: App, point: Point): [End | Tile, Cell] | undefined {
  const { brush, tool, editing } = app.editor;
  const draft = app.editor.draft.value;
  const isOnFence = isEdgeTile({ kind: brush.value }) && isOnLine(app.stage.camera.toBoard(...point));
  if (tool.value !== 'draw' || editing.value.anchor || isOnFence) return undefined;
  const movers = ['start' as const, ...piecesAmong(draft.tiles)];
  const candidates: [End | Tile, Piece][] = [
    ...app.answers.scene.value.pieces.map((piece, index): [End | Tile, Piece] => [movers[index], piece]),
    ['start', draft.start],
    ['goal', draft.goal],
    ...ofKind(draft.tiles, 'goal').map((goal): [Tile, Piece] => [goal, pieceAt(goal.at)]),
  ];
  const found = candidates.find(([, piece]) => isOnPiece(app.stage, point, draft.puzzle, piece));
  return found && [found[0], cellOf(found[1])];
}

/**
 * Returns whether a tool can start at `spot`. That is on the board, or just off it for a fence that begins at the edge,
 * or on a selection that extends past the edge.
 */
function isInReach({ editor: { draft, tool, brush, selection } }: App, spot: Spot): boolean {
  if (selection.value && isWithin(selection.value, cellAt(spot))) return true;
  const laysFence = isEdgeTile({ kind: brush.value }) && ['draw', 'line', 'rectangle'].includes(tool.value);
  const margin = laysFence ? SNAP_DISTANCE : 0;
  return [draft.value.rows, draft.value.cols].every(
    (side, axis) => spot[axis] >= -margin && spot[axis] < side + margin,
  );
}

function gestureFor(app: App, point: Point, press: PointerEvent): ScreenGesture {
  const { editor, stage } = app;
  const tool = editor.tool.value;
  const spotAt = (at: Point) => stage.camera.toBoard(...at);
  const spot = spotAt(point);
  const onBoard = ({ move, end }: Gesture): ScreenGesture => ({
    move: (to, via) => move(spotAt(to), via.map(spotAt)),
    end() {
      end?.();
      editor.endGesture();
    },
    cancel: () => editor.cancelGesture(),
  });
  // On a Mac, a click with Ctrl stands for the right button.
  const erases = press.ctrlKey || press.buttons & (RIGHT_BUTTON | PEN_ERASER);
  const held = !erases && draggableAt(app, point);
  if (held) return onBoard(drag(editor, spot, ...held));
  if (tool === 'pan' || !isInReach(app, spot)) return pan(stage, point);
  // Ignore the second click of a double click. It would clear the first fill, and every wall that the fill touches.
  if (tool === 'fill' && isRepeat(press)) return {};
  return onBoard(TOOLS[erases ? 'erase' : tool](editor, spot));
}

/** Moves the editor's cursor to the cell under the pointer, and shows a hand where a press would drag or pan. */
function hover(app: App, point: Point): void {
  const { editor, stage } = app;
  const cursor = editor.cursor.value;
  const cell = stage.camera.toCell(...point);
  const isOnBoard = contains(editor.draft.value, cell);
  const grabs =
    !isInReach(app, stage.camera.toBoard(...point)) || editor.tool.value === 'pan' || draggableAt(app, point);
  stage.board.style.cursor = grabs ? 'grab' : '';
  if (!isOnBoard || !cursor || !isSameCell(cell, cursor)) editor.cursor.value = isOnBoard ? cell : undefined;
}

export function listenToPointers(app: App): void {
  const { editor, stage } = app;
  const { board } = stage;
  const abandon = followPointers(stage, {
    begin: (point, event) => gestureFor(app, point, event),
    hover: (point) => hover(app, point),
  });
  board.addEventListener('pointerleave', (event) => {
    // A finger cannot hover, so the cursor and its caption stay on the cell that it touched.
    if (event.pointerType !== 'touch') editor.cursor.value = undefined;
  });
  board.addEventListener('keydown', ({ key }) => key === 'Escape' && abandon());
  // A gesture builds on the draft that it began with, so it is abandoned if anything else replaces that draft.
  watch(() => [editor.document.value, editor.committed.value, editor.isPlaying.value], abandon);
}
