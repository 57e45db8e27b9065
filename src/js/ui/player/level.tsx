// This module renders the screen on which a level is played: the board, the notes, the status and the controls.

import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hasChoiceOfPiece } from '../model/game.js';
import { hasSeveralBallsOrGoals, pieceColors } from '../model/tiles.js';
import { Frame } from '../view/frame.js';
import { Action, Group, Swatch } from '../view/parts.js';
import { isRunning } from '../work/job.js';
import { type Control, controlFor, costOf } from './attempt.js';
import { CommandButton, type ViewProps } from './buttons.js';
import { isFramed, offerFocus } from './focus.js';
import { newRules } from './rules.js';
import { Notes } from './screens.js';
import { announcementOf, gemsOf, pieceName, statusOf } from './sentences.js';

const CONTROLS: Record<'ball' | 'snake', Control[]> = {
  ball: ['left', 'up', 'down', 'right'],
  snake: ['rotate', 'down', 'right'],
};

/** Renders a button to select each piece, which shows its figure and its number. */
function PieceButtons({ session, skin, words }: ViewProps) {
  const [maze, { piece }, hint] = [session.maze.value, session.attempt.value, session.hint.value];
  const figuresOf = (color: ReturnType<typeof pieceColors>[number]) =>
    color ? (hasSeveralBallsOrGoals(maze.tiles) ? skin.figures[`${color} ball`] : skin.piece(0)) : skin.figures.blocker;
  return (
    <div class="pieces">
      <Group label={words.pieces}>
        {pieceColors(maze.tiles).map((color, each) => (
          <Action
            key={each}
            label={pieceName(words, maze, each)}
            face={
              <>
                <Swatch figures={figuresOf(color)} floor={skin.palette.floor} />
                {each || ''}
              </>
            }
            isPressed={each === piece}
            class={hint?.piece === each && each !== piece ? 'hinted' : undefined}
            onPress={() => session.choose(each)}
          />
        ))}
      </Group>
    </div>
  );
}

/** Renders the buttons for play, and highlights the one that a hint suggests. */
function Controls(view: ViewProps) {
  const { session, words } = view;
  const [maze, { piece, turns }, hint] = [session.maze.value, session.attempt.value, session.hint.value];
  const hinted = hint?.piece === piece && controlFor(hint.move);
  return (
    <div class="controls">
      {hasChoiceOfPiece(maze) && <PieceButtons {...view} />}
      <div class="buttons">
        <CommandButton name="undo" view={view} class={turns.at(-1)?.cause && 'primary'} />
        <CommandButton name="restart" view={view} />
        <CommandButton name="hint" view={view} />
      </div>
      <div class="pad">
        <Group label={words.moves}>
          {CONTROLS[maze.puzzle].map((name) => (
            <CommandButton key={name} name={name} view={view} class={name === hinted ? 'hinted' : undefined} />
          ))}
        </Group>
      </div>
    </div>
  );
}

/**
 * Renders the level's message and the rules that it introduces. If they do not fit beside the board, they also open as
 * a "briefing" card over it before the first move, and a button opens that card again.
 */
function LevelNotes(view: ViewProps) {
  const { session, words, captions } = view;
  const index = session.index.value;
  const [box, [isCut, setIsCut]] = [useRef<HTMLElement>(null), useState(false)];
  const rules = useMemo(() => newRules(session.game.levels, index), [session, index]);
  const notes = <Notes {...view} rules={rules} />;
  useLayoutEffect(() => {
    const news = box.current as HTMLElement;
    const overflows = () => news.scrollHeight > news.clientHeight + 1;
    session.isBriefing.value = overflows() && session.turns.peek().length === 0;
    const sizes = new ResizeObserver(() => setIsCut(overflows()));
    for (const element of [news, ...news.children]) sizes.observe(element);
    return () => sizes.disconnect();
  }, [session, index, captions[index].message]);
  const brief = (isOpen: boolean) => () => {
    session.isBriefing.value = isOpen;
  };
  return (
    <>
      <section ref={box} class={isCut ? 'news cut' : 'news'} aria-label={words.commands.rules}>
        {notes}
      </section>
      {isCut && <Action label={words.readAll} class="read-all" onPress={brief(true)} />}
      {session.isBriefing.value && (
        <div class="briefing">
          <div>{notes}</div>
          <Action label={words.gotIt} class="primary" onPress={brief(false)} />
        </div>
      )}
    </>
  );
}

/** Renders the status of the attempt, such as its cost so far. After a win it becomes a card over the board. */
function Status(view: ViewProps) {
  const { session, words } = view;
  const [isWon, { turns, wasHelped }, best] = [session.isWon.value, session.attempt.value, session.best.job.value];
  const [headline, detail] = statusOf(session, words);
  const isAtPar = !wasHelped && costOf(turns) === best.result?.cost;
  const isFirstWin = session.progress.records.value.filter((record) => record.isWon).length === 1;
  const onward = isWon ? (session.nextLevel < 0 ? words.finish : words.commands.goOn) : words.skip;
  return (
    <div class="standing">
      <div class={isWon ? 'result' : 'tally'}>
        {isWon && <b aria-hidden="true">{isAtPar ? '★' : '✓'}</b>}
        {session.isSlow.value && !isWon && <CommandButton name="stop" view={view} />}
        {(isWon || session.isUnsolvable.value) && (
          <Action label={onward} class="primary" onPress={() => session.goOn()} />
        )}
        <p id="gems">{gemsOf(session, words)}</p>
        <div role="status" aria-busy={isRunning(best) && turns.length === 0}>
          <strong>{headline}</strong> <span class="aside">{detail}</span>
          {isWon && isFirstWin && !session.progress.isSaved.value && <small> {words.notSaved}</small>}
        </div>
      </div>
    </div>
  );
}

export function LevelScreen(view: ViewProps) {
  const { session, stage, words } = view;
  // Focus the board again after these changes, since each can remove the button that had the focus.
  useLayoutEffect(
    () => offerFocus(stage.board),
    [stage, session.index.value, session.isWon.value, session.isBriefing.value],
  );
  return (
    <>
      <div class="board">
        <Frame stage={stage} label={words.board} />
        {!stage.isFitted.value && <CommandButton name="fit" view={view} />}
        {isFramed() && <p class="click-first">{words.clickFirst}</p>}
      </div>
      <LevelNotes {...view} />
      <Status {...view} />
      <p id="happening" aria-live="polite">
        {announcementOf(session, words)}
      </p>
      <Controls {...view} />
    </>
  );
}
