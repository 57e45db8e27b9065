// How the game stands, in words.

import { type Maze, type Piece, unitOf } from '../model/maze.js';
import { ofKind } from '../model/tiles.js';
import { isUnderWay } from '../work/job.js';
import { controlFor, costOf } from './attempt.js';
import type { Session } from './session.js';
import type { Words } from './words.js';

export const costIn = (words: Words, maze: Maze, cost: number) => words.units[unitOf(maze)](cost);
export const pieceName = (words: Words, { puzzle }: Maze, piece: number) =>
  piece === 0 ? words[puzzle] : words.blocker(piece);

export function statusOf(session: Session, words: Words): [headline: string, detail: string] {
  const [maze, attempt, best, advice] = [
    session.maze.value,
    session.attempt.value,
    session.best.job.value,
    session.advice.value,
  ];
  const [cause, hint, cost] = [attempt.turns.at(-1)?.cause, session.hint.value, costOf(attempt.turns)];
  const spent = costIn(words, maze, cost);
  const par = best.result ? words.par(costIn(words, maze, best.result.cost)) : '';
  if (cause) return [words.lost, words.causes[cause]];
  if (session.isWon.value) {
    if (attempt.wasHelped) return [words.won, words.helped(spent)];
    return [words.won, cost === best.result?.cost ? words.unbeatable(spent) : words.took(spent) + par];
  }
  if (session.hasNoWay.value) return [spent, words.unwinnable];
  if (advice.problem) return [spent, advice.problem.code === 'TOO_LARGE' ? words.tooHard : words.failed];
  if (advice.result && advice.result.cost < 0) return [words.trapped, words.afterTrap];
  if (hint) {
    const piece = session.scene.value.pieces.length > 1 ? [pieceName(words, maze, hint.piece)] : [];
    return [spent, words.hint([...piece, words.commands[controlFor(hint.move)].toLowerCase()])];
  }
  if (attempt.wantsHint) return [spent, words.seekingHint];
  return [spent, isUnderWay(best) ? words.solving : par];
}

/** Nothing, if the level has none. */
export function gemsOf({ maze, scene }: Session, words: Words): string | undefined {
  const [all, left] = [maze.value.tiles, scene.value.items].map((tiles) => ofKind(tiles, 'gem').length);
  return all > 0 ? words.gems(all - left, all) : undefined;
}

/** What a sighted player sees happen. Rows and columns count from 1. */
export function happeningOf(session: Session, words: Words): string {
  const [maze, happening, { piece, turns }] = [session.maze.value, session.happening.value, session.attempt.value];
  if (happening.kind === 'blocked') return words.blocked(words.commands[happening.control]);
  const placeOf = (name: string, at: Piece) => [
    words.at(name, at.row + 1, at.col + 1),
    ...(maze.puzzle === 'snake' ? [words.poses[Number(at.upright)]] : []),
  ];
  const last = happening.kind === 'moved' ? turns.at(-1) : undefined;
  return [
    ...(last ? [words.commands[controlFor(last.move)]] : []),
    // A piece that is lost has no place.
    ...(last?.cause ? [] : placeOf(pieceName(words, maze, piece), session.scene.value.pieces[piece])),
    ...(last ? [] : placeOf(words.goal, maze.goal)),
    gemsOf(session, words) ?? [],
  ]
    .flat()
    .join(words.stop);
}
