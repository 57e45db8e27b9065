// This file decides what a brush stroke does to the cells that it covers, and reports afterwards what was refused or
// replaced.

import type { Cell } from 'slidemaze/play';
import { isFloor } from '#ui/model/maze.js';
import { hasColor, isSameCell, KINDS, ofKind, type Tile } from '#ui/model/tiles.js';
import { type Draft, endAt } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { countLosses, objectsLost } from '../model/losses.js';
import type { Brush } from '../model/mode.js';
import { addTiles, faultUnderEnd, removeTiles, setWalls } from '../model/painting.js';
import { explain, listLosses, t } from '../text/index.js';

/** An `Ink` is the effect of one stroke: it lays or removes a wall, or one variant of a tile. */
export interface Ink {
  kind: Brush;
  variant: number;
  removes?: boolean;
}

/** Returns the ink that lays the chosen brush, in the chosen colour if it has colours. */
export function chosenInk({ brush, toolbox }: Editor): Ink {
  return { kind: brush.value, variant: hasColor({ kind: brush.value }) ? toolbox.value.color : 0 };
}

/**
 * Chooses what a whole stroke does from its first cell. The stroke lays the brush's wall or tile, unless that cell
 * already has one:
 *
 * - A wall is removed.
 * - A coloured tile, such as a key, is removed if it has the chosen colour, and is otherwise given that colour.
 * - Any other tile steps to its next variant, such as an arrow's next direction, and is removed after the last.
 */
export function inkFrom(editor: Editor, first: Cell): Ink {
  const [draft, ink] = [editor.draft.value, chosenInk(editor)];
  if (ink.kind === 'wall') return { ...ink, removes: !isFloor(draft, first) };
  const present = ofKind(draft.tiles, ink.kind).find(({ at }) => isSameCell(at, first));
  if (!present) return ink;
  const variant = present.variant ?? 0;
  if (hasColor(ink)) return { ...ink, removes: variant === ink.variant };
  return { ...ink, variant: variant + 1, removes: variant + 1 >= KINDS[ink.kind].values.length };
}

const tilesOf = ({ kind, variant }: Ink, cells: Cell[]): Tile[] =>
  kind === 'wall' ? [] : cells.map((at) => ({ kind, at, variant }));

export function applyInk(draft: Draft, ink: Ink, cells: Cell[]): Draft {
  if (ink.kind === 'wall') return setWalls(draft, cells, !ink.removes);
  return ink.removes ? removeTiles(draft, cells, ink.kind) : addTiles(draft, tilesOf(ink, cells));
}

/** Returns a message if one of `tiles` is not allowed under the start or the goal, and otherwise `undefined`. */
export function refusalOf(draft: Draft, tiles: Tile[]): string | undefined {
  const fault = tiles.map((tile) => faultUnderEnd(draft, tile)).find(Boolean);
  return fault && explain(fault);
}

/**
 * Shows a brief notice with `refusal`, if any, and the tiles of other kinds that a gesture replaced. `before` is the
 * draft that the gesture began with.
 */
export function reportGesture(editor: Editor, before: Draft, refusal: string | undefined): void {
  const others = before.tiles.filter(({ kind }) => kind !== editor.brush.value);
  const losses = countLosses('covered', objectsLost(others, editor.draft.value.tiles));
  const sentences = [refusal, losses.length > 0 && t.losses.dropped(listLosses(losses))].filter(Boolean);
  if (sentences.length > 0) editor.refuse(sentences.join(' '));
}

/**
 * Reports on a gesture that put `ink` on `cells`, with the reason if the ink could not go under the start or the goal.
 */
export function reportInk(editor: Editor, before: Draft, ink: Ink, cells: Cell[]): void {
  if (ink.removes) return;
  const onEnds = cells.filter((cell) => endAt(before, cell));
  const isWallRefused = ink.kind === 'wall' && onEnds.length > 0;
  reportGesture(editor, before, isWallRefused ? t.refusals.wallUnder : refusalOf(before, tilesOf(ink, onEnds)));
}
