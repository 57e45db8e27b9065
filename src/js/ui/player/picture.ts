// This module describes what the player shows on the board, as a `Picture` for the stage.

import { computed, type ReadonlySignal } from '@preact/signals';
import { areHome, hasChoiceOfPiece } from '../model/game.js';
import { cellOf } from '../model/maze.js';
import { legsOfMotions } from '../view/route.js';
import type { Effects, Picture } from '../view/stage.js';
import { drawFigures, type Skin } from '../view/surface.js';
import type { Session } from './session.js';

/** This is the path of a hint's arrow. It points right from the edge of a cell, and is rotated for other directions. */
const HINT_ARROW = 'M38-9H62V-24L92 0 62 24V9H38Z';
/** This table gives the clockwise quarter turns that point the arrow in each direction. */
const QUARTER_TURNS: Record<string, number | undefined> = { right: 0, down: 1, left: 2, up: 3 };
/** This is the number of recent moves whose lines stay on the board. More would be a tangle. */
const MAX_DRAWN_MOVES = 3;

/** Returns a signal of the session's picture: its scene, the lines of its latest moves, and any hint. */
export const pictureOf = (session: Session, skin: ReadonlySignal<Skin>, effects: Effects) =>
  computed((): Picture => {
    const [maze, { turns, piece }, scene, hint] = [
      session.maze.value,
      session.attempt.value,
      session.scene.value,
      session.hint.value,
    ];
    // Reading this signal subscribes to it. A blocked move changes nothing else here, but its nudge needs a redraw.
    session.lastEvent.value;
    const turn = hint && QUARTER_TURNS[hint.move];
    return {
      subject: maze,
      maze,
      skin: skin.value,
      effects,
      lines: [{ legs: legsOfMotions(maze, turns.slice(-MAX_DRAWN_MOVES)), isFaint: true }],
      scene,
      look: { hidesStart: true, chosen: hasChoiceOfPiece(maze) ? piece : undefined },
      moves: turns.length,
      motion: turns.at(-1),
      followed: scene.pieces[piece],
      drawOver(surface) {
        if (!hint || turn === undefined || maze.puzzle === 'snake') return;
        const arrow = { path: HINT_ARROW, fill: surface.palette.goal, stroke: surface.palette.floor, width: 4 };
        const home = areHome(maze, scene);
        const movers = scene.pieces.filter((_, each) => (maze.tilt ? !home[each] : each === hint.piece));
        for (const mover of movers) drawFigures(surface, cellOf(mover), [arrow], { turn });
      },
    };
  });
