// What the player puts on the board.

import { computed } from '@preact/signals';
import { areHome, hasChoiceOfPiece } from '../model/game.js';
import { cellOf } from '../model/maze.js';
import { legsOfMotions } from '../view/route.js';
import type { Picture } from '../view/stage.js';
import { drawFigures } from '../view/surface.js';
import type { Session } from './session.js';

/** It points right, from the edge of a cell. */
const ARROW = 'M38-9H62V-24L92 0 62 24V9H38Z';
const TURNS: Record<string, number | undefined> = { right: 0, down: 1, left: 2, up: 3 };
/** More of a long attempt's lines would only be a tangle. */
const MAX_DRAWN_MOVES = 100;

export const pictureOf = (session: Session) =>
  computed((): Picture => {
    const [maze, { turns, piece }, scene, hint] = [
      session.maze.value,
      session.attempt.value,
      session.scene.value,
      session.hint.value,
    ];
    const turn = hint && TURNS[hint.move];
    return {
      subject: maze,
      maze,
      lines: [{ legs: legsOfMotions(maze, turns.slice(-MAX_DRAWN_MOVES)), isFaint: true }],
      scene,
      look: { chosen: hasChoiceOfPiece(maze) ? piece : undefined },
      moves: turns.length,
      motion: turns.at(-1),
      followed: scene.pieces[piece],
      drawOver(surface) {
        if (!hint || turn === undefined || maze.puzzle === 'snake') return;
        const arrow = { path: ARROW, fill: surface.palette.goal, stroke: surface.palette.floor, width: 4 };
        const home = areHome(maze, scene);
        const movers = scene.pieces.filter((_, each) => (maze.tilt ? !home[each] : each === hint.piece));
        for (const mover of movers) drawFigures(surface, cellOf(mover), [arrow], { turn });
      },
    };
  });
