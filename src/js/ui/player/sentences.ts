// How the game stands, in words.

import type { Event } from 'slidemaze/play';
import { goalsOf, hasChoiceOfPiece } from '../model/game.js';
import { type Maze, type Piece, pieceAt, unitOf } from '../model/maze.js';
import { colorOf, hasTeams, isSameCell, ofKind, pieceColors } from '../model/tiles.js';
import { isUnderWay, type Job } from '../work/job.js';
import { controlFor, costOf } from './attempt.js';
import type { Session } from './session.js';
import type { Words } from './words.js';

export const costIn = (words: Words, maze: Maze, cost: number) => words.units[unitOf(maze)](cost);

export function pieceName(words: Words, { puzzle, tiles }: Maze, piece: number): string {
  const color = pieceColors(tiles)[piece];
  if (!color) return words.blocker(piece);
  return hasTeams(tiles) ? words.ballIn(words.colors[color], piece) : words[puzzle];
}

/** What a search that has no answer has proven, if anything. */
function provenBy(job: Job<unknown>, session: Session, words: Words): string {
  const bound = job.problem?.atLeast ?? job.progress;
  if (!bound || (isUnderWay(job) && !session.isSlow.value)) return '';
  return (job === session.best.job.value ? words.atLeast : words.atLeastMore)(costIn(words, session.maze.value, bound));
}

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
  const proven = provenBy(advice, session, words);
  if (advice.problem) return [spent, advice.problem.code === 'TOO_LARGE' ? words.tooHard + proven : words.failed];
  if (advice.isStopped) return [spent, words.stopped + proven];
  if (advice.result && advice.result.cost < 0) return [words.trapped, words.traps[advice.result.culprit ?? 'other']];
  if (hint) {
    const piece = hasChoiceOfPiece(maze) ? [pieceName(words, maze, hint.piece)] : [];
    return [spent, words.hint([...piece, words.commands[controlFor(hint.move)].toLowerCase()])];
  }
  if (attempt.wantsHint) return [spent, words.seekingHint + proven];
  return [spent, isUnderWay(best) ? words.solving + proven : par];
}

/** Nothing, if the level has none. */
export function gemsOf({ maze, scene }: Session, words: Words): string | undefined {
  const [all, left] = [maze.value.tiles, scene.value.items].map((tiles) => ofKind(tiles, 'gem').length);
  return all > 0 ? words.gems(all - left, all) : undefined;
}

/** Says what a move did to the board, and of a crate only where it ended. The gems have a count of their own. */
function changesIn(events: readonly Event[], words: Words): string[] {
  return events.flatMap((event, index) => {
    if (event.type === 'change')
      return event.was in words.changes
        ? words.at(words.changes[event.was as keyof Words['changes']], event.at[0] + 1, event.at[1] + 1)
        : [];
    if (event.type !== 'push') return [];
    const { to } = event;
    if (!to) return words.crateFell;
    const goesOn = events.slice(index + 1).some((later) => later.type === 'push' && isSameCell(later.from, to));
    return goesOn ? [] : words.at(words.cratePushed, to[0] + 1, to[1] + 1);
  });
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
  const { pieces } = session.scene.value;
  const movers = maze.tilt ? [...pieces.keys()] : [piece];
  const goalPlaces = hasTeams(maze.tiles)
    ? goalsOf(maze).flatMap((goal) => placeOf(words.goalIn(words.colors[colorOf(goal) ?? 'blue']), pieceAt(goal.at)))
    : placeOf(words.goal, maze.goal);
  return [
    ...(last ? [words.commands[controlFor(last.move)]] : []),
    // A piece that is lost has no place.
    ...(last?.cause ? [] : movers.flatMap((each) => placeOf(pieceName(words, maze, each), pieces[each]))),
    ...(last ? changesIn(last.events ?? [], words) : goalPlaces),
    gemsOf(session, words) ?? [],
  ]
    .flat()
    .join(words.stop);
}
