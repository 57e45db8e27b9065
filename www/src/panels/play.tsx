// How the game stands, and its controls.

import type { App } from '../app.js';
import { type Control, controlFor, firstScene, type Game } from '../model/game.js';
import { costIn, explain, nameOf, t } from '../text/index.js';
import { Action, Command, Group, useApp } from './controls.js';
import { ARROWS } from './playback.js';
import { type Status, StatusLine, statusWithoutAnswer } from './result.js';

const CONTROLS: Record<'ball' | 'snake', Control[]> = {
  ball: ['left', 'up', 'down', 'right'],
  snake: ['rotate', 'down', 'right'],
};

const hintOf = ({ answers: { advice } }: App, { wantsHint }: Game) =>
  wantsHint && typeof advice.value.result === 'object' ? advice.value.result : undefined;
const hasWon = ({ answers: { advice } }: App, { turns }: Game) =>
  turns.at(-1)?.outcome === 'won' || advice.value.result === 'won';
const pieceName = (piece: number) => (piece === 0 ? t.commands.ball : t.play.blocker(piece));

function statusOf(app: App, game: Game): Status {
  const [draft, answer, advice] = [app.editor.draft.value, app.answers.answer.job.value, app.answers.advice.value];
  const cost = game.turns.reduce((sum, turn) => sum + turn.cost, 0);
  const spent = costIn(draft, cost);
  const route = answer.result?.route;
  const best = route ? t.play.best(costIn(draft, route.cost)) : '';
  const hint = hintOf(app, game);
  const last = game.turns.at(-1);
  if (last?.cause) return [t.play.lost, t.play.causes[last.cause]];
  if (hasWon(app, game))
    return [t.play.won, cost === route?.cost ? t.play.unbeatable(spent) : t.play.took(spent, best)];
  if (answer.result?.obstacle) return [spent, `${t.play.unwinnable} ${t.obstacles[answer.result.obstacle]}`];
  if (advice.problem) return [spent, `${t.play.noHints} ${explain(advice.problem)}`];
  if (advice.result === 'trapped') return [t.play.trapped, t.play.afterTrap];
  if (hint) {
    const piece = firstScene(draft).pieces.length > 1 ? `${pieceName(hint.piece)}, ` : '';
    return [spent, t.play.hint(`${piece}${t.moves[controlFor(hint.move)]} ${ARROWS[hint.move]}`)];
  }
  if (game.wantsHint && !advice.isStopped) return [spent, t.play.seekingHint];
  return [spent, route ? best : statusWithoutAnswer(app).filter(Boolean).join(' · ')];
}

export function PlayPanel() {
  const app = useApp();
  const { editor } = app;
  const [draft, game, place] = [editor.draft.value, editor.game.value, editor.place.value];
  if (!game) return null;
  const [first, now] = [firstScene(draft), app.answers.scene.value];
  const hint = hintOf(app, game);
  const hinted = hint?.piece === game.piece && controlFor(hint.move);
  const isOver = place && hasWon(app, game);
  return (
    <section class="play">
      <h2>{nameOf(draft)}</h2>
      <StatusLine status={statusOf(app, game)} />
      {first.gems.length > 0 && <p id="gems">{t.play.gems(first.gems.length - now.gems.length, first.gems.length)}</p>}
      {isOver &&
        (place.levels[place.index + 1] ? <Command name="nextLevel" class="primary" /> : <p>{t.packs.finished}</p>)}
      {first.pieces.length > 1 && (
        <div class="pieces">
          <Group label={t.groups.pieces}>
            {first.pieces.map((_, piece) => (
              <Action
                key={piece}
                label={pieceName(piece)}
                face={piece || '●'}
                isChosen={piece === game.piece}
                class={hint?.piece === piece && piece !== game.piece ? 'primary' : undefined}
                onPress={() => editor.play({ ...game, piece })}
              />
            ))}
          </Group>
        </div>
      )}
      <div class="pad">
        <Group label={t.groups.moves}>
          {CONTROLS[draft.puzzle].map((name) => (
            <Command key={name} name={name} class={name === hinted ? 'primary' : undefined} />
          ))}
        </Group>
      </div>
      <div class="row">
        <Command name="takeBack" class={game.turns.at(-1)?.outcome === 'lost' ? 'primary' : undefined} />
        <Command name="restart" />
        <Command name="hint" />
      </div>
      <p class="aside rules">{t.howItMoves[draft.puzzle]}</p>
    </section>
  );
}
