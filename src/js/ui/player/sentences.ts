// This module describes the state of a game in sentences, for the status line and for screen readers.

import type { Event } from 'slidemaze/play';
import { goalsOf, hasChoiceOfPiece } from '../model/game.js';
import { type Maze, type Piece, pieceAt, unitOf } from '../model/maze.js';
import { colorOf, hasSeveralBallsOrGoals, isSameCell, ofKind, pieceColors } from '../model/tiles.js';
import { isRunning, type Job } from '../work/job.js';
import { controlFor, costOf } from './attempt.js';
import type { Session } from './session.js';
import type { PlayerWords } from './words.js';

/** Formats a cost in the level's unit, such as "3 rolls". */
export const costIn = (words: PlayerWords, maze: Maze, cost: number) => words.units[unitOf(maze)](cost);

export function pieceName(words: PlayerWords, { puzzle, tiles }: Maze, piece: number): string {
  const color = pieceColors(tiles)[piece];
  if (!color) return words.blocker(piece);
  return hasSeveralBallsOrGoals(tiles) ? words.ballIn(words.colors[color], piece) : words[puzzle];
}

/**
 * Returns a sentence with the lower bound that an unfinished search has proven, such as " It takes at least 9 rolls."
 * Returns an empty string if there is no bound, or if the search is running and is not yet slow.
 */
function lowerBoundOf(job: Job<unknown>, session: Session, words: PlayerWords): string {
  const bound = job.problem?.atLeast ?? job.progress;
  if (!bound || (isRunning(job) && !session.isSlow.value)) return '';
  return (job === session.best.job.value ? words.atLeast : words.atLeastMore)(costIn(words, session.maze.value, bound));
}

/** Returns the status line. The headline is the cost so far, or that the player has won, lost or is trapped. */
export function statusOf(session: Session, words: PlayerWords): [headline: string, detail: string] {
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
  if (session.isUnsolvable.value) return [spent, words.unwinnable];
  const proven = lowerBoundOf(advice, session, words);
  if (advice.problem) return [spent, advice.problem.code === 'TOO_LARGE' ? words.tooHard + proven : words.failed];
  if (advice.isStopped) return [spent, words.stopped + proven];
  if (advice.result && advice.result.cost < 0) return [words.trapped, words.traps[advice.result.culprit ?? 'other']];
  if (hint) {
    const piece = hasChoiceOfPiece(maze) ? [pieceName(words, maze, hint.piece)] : [];
    return [spent, words.hint([...piece, words.commands[controlFor(hint.move)].toLowerCase()])];
  }
  if (attempt.wantsHint) return [spent, words.seekingHint + proven];
  return [spent, isRunning(best) ? words.solving + proven : par];
}

/** Returns the count of gems taken, such as "Gems: 1 of 3", or `undefined` if the level has none. */
export function gemsOf({ maze, scene }: Session, words: PlayerWords): string | undefined {
  const [all, left] = [maze.value.tiles, scene.value.items].map((tiles) => ofKind(tiles, 'gem').length);
  return all > 0 ? words.gems(all - left, all) : undefined;
}

/**
 * Returns a sentence for each change that a move made to the board. A crate is mentioned only where it ended up. Gems
 * are left out, since `gemsOf` counts them.
 */
function changesIn(events: readonly Event[], words: PlayerWords): string[] {
  return events.flatMap((event, index) => {
    if (event.type === 'change')
      return event.was in words.changes
        ? words.at(words.changes[event.was as keyof PlayerWords['changes']], event.at[0] + 1, event.at[1] + 1)
        : [];
    if (event.type !== 'push') return [];
    const { to } = event;
    if (!to) return words.crateFell;
    const goesOn = events.slice(index + 1).some((later) => later.type === 'push' && isSameCell(later.from, to));
    return goesOn ? [] : words.at(words.cratePushed, to[0] + 1, to[1] + 1);
  });
}

/**
 * Returns what a screen reader should announce after the session's last event. After a move, that is the move, where
 * the moved pieces are, and what changed. After a blocked move, it says only that. After any other event, it is where
 * the selected piece (or every piece, in a tilt) and the goals are. Rows and columns count from 1.
 */
export function announcementOf(session: Session, words: PlayerWords): string {
  const [maze, lastEvent, { piece, turns }] = [session.maze.value, session.lastEvent.value, session.attempt.value];
  if (lastEvent.kind === 'blocked') return words.blocked(words.commands[lastEvent.control]);
  const placeOf = (name: string, at: Piece) => [
    words.at(name, at.row + 1, at.col + 1),
    ...(maze.puzzle === 'snake' ? [words.poses[Number(at.upright)]] : []),
  ];
  const last = lastEvent.kind === 'moved' ? turns.at(-1) : undefined;
  const { pieces } = session.scene.value;
  const movers = maze.tilt ? [...pieces.keys()] : [piece];
  const goalPlaces = hasSeveralBallsOrGoals(maze.tiles)
    ? goalsOf(maze).flatMap((goal) => placeOf(words.goalIn(words.colors[colorOf(goal) ?? 'blue']), pieceAt(goal.at)))
    : placeOf(words.goal, maze.goal);
  return [
    ...(last ? [words.commands[controlFor(last.move)]] : []),
    // A move that lost a piece has no positions to announce.
    ...(last?.cause ? [] : movers.flatMap((each) => placeOf(pieceName(words, maze, each), pieces[each]))),
    ...(last ? changesIn(last.events ?? [], words) : goalPlaces),
    gemsOf(session, words) ?? [],
  ]
    .flat()
    .join(words.period);
}
