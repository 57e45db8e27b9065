// What one pointer does, from the moment it goes down.

import type { Cell } from 'slidemaze/slim';
import { contains, type End, endAt, isFloor } from '../model/draft.js';
import { painted, placed, turned } from '../model/edits.js';
import { press } from '../model/game.js';
import { endGesture, preview } from '../model/history.js';
import { state } from '../model/state.js';
import { camera, moveCamera } from '../view/stage.js';

export type Point = [x: number, y: number];

export interface Gesture {
  move(to: Point): void;
  end(at: Point): void;
}

const SWIPE_PIXELS = 24;
const RIGHT_BUTTON = 2;
const MIDDLE_BUTTON = 4;
const PEN_ERASER = 32;

export function gestureFor(at: Point, buttons: number): Gesture {
  const { draft, tool, turns } = state;
  const cell = camera.toCell(...at);
  if (buttons & MIDDLE_BUTTON) return pan(at);
  if (turns) return swipe(at);
  if (tool === 'pan' || !contains(draft, cell)) return pan(at);
  if (tool === 'erase' || buttons & (RIGHT_BUTTON | PEN_ERASER)) return paint(cell, false);
  const end = endAt(draft, cell);
  // A stroke that begins on a wall erases.
  return end ? drag(end, cell) : paint(cell, isFloor(draft, cell));
}

function pan(last: Point): Gesture {
  const move = (to: Point) => {
    moveCamera(() => camera.pan(state.draft, to[0] - last[0], to[1] - last[1]));
    last = to;
  };
  return { move, end: move };
}

function paint(last: Cell, wall: boolean): Gesture {
  preview(painted(state.draft, last, last, wall));
  return {
    move(to) {
      const cell = camera.toCell(...to);
      preview(painted(state.draft, last, cell, wall));
      last = cell;
    },
    end: () => endGesture(),
  };
}

/** Moves the start or the goal. A tap turns it. */
function drag(end: End, grabbed: Cell): Gesture {
  const origin = state.draft[end];
  let isTap = true;
  return {
    move(to) {
      const [row, col] = camera.toCell(...to);
      const [down, right] = [row - grabbed[0], col - grabbed[1]];
      isTap &&= down === 0 && right === 0;
      preview(placed(state.draft, end, [origin.row + down, origin.col + right]));
    },
    end() {
      if (isTap) preview(turned(state.draft, end));
      endGesture();
    },
  };
}

function swipe(from: Point): Gesture {
  return {
    move() {},
    end([x, y]) {
      const [right, down] = [x - from[0], y - from[1]];
      if (Math.hypot(right, down) < SWIPE_PIXELS) press('rotate');
      else if (Math.abs(right) > Math.abs(down)) press(right > 0 ? 'right' : 'left');
      else press(down > 0 ? 'down' : 'up');
    },
  };
}
