// This file derives the `Picture` that the canvas draws from the editor's state and the search results.

import { computed } from '@preact/signals';
import { firstScene, turnFrom } from '#ui/model/game.js';
import { type Legs, type Line, legsOfMotions } from '#ui/view/route.js';
import { palette } from '#ui/view/scheme.js';
import type { Picture } from '#ui/view/stage.js';
import { plainSkin } from '#ui/view/surface.js';
import type { Draft } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import { pathTo, type Visit } from '../model/search.js';
import type { Answers } from '../tasks/answers.js';
import { drawMarks } from './marks.js';
import { layerFor } from './overlays.js';

/** When two routes are compared, each is drawn this far to one side, in cells, so that neither hides the other. */
const ROUTE_OFFSET = 0.24;

/** Returns the line segments of the moves that led to each visit. */
function legsOfVisits(draft: Draft, visits: Visit[]): Legs {
  const turnOf = ({ via }: Visit) => via && turnFrom(draft, firstScene({ ...draft, start: via.from.at }), via.move, 0);
  return legsOfMotions(
    draft,
    visits.flatMap((visit) => turnOf(visit) ?? []),
  );
}

/**
 * Returns the line to draw. That is the route or, while a search is watched, the moves that it has tried from its
 * current position. Once the search finishes, it is the path that the search found.
 */
function legsShown(editor: Editor, answers: Answers): Legs {
  const [draft, step, search = []] = [answers.board.value, answers.step.value, answers.search.value];
  // The user judges a proposed repair by its route, so the route stays on the board until the search's first step.
  const isRouteShown = editor.overlay.value !== 'search' || (answers.proposed.value && step === 0);
  if (isRouteShown) return answers.route.value?.legs ?? [];
  if (search[step]?.kind === 'finish') return legsOfVisits(draft, pathTo(search[step]));
  const first = search.findLastIndex(({ kind }, index) => index <= step && kind === 'settle');
  return legsOfVisits(
    draft,
    search.slice(first + 1, step + 1).filter(({ known }) => known !== undefined),
  );
}

/** Returns signals for the canvas's picture and for the overlay's layer, whose legend a panel shows. */
export function pictureOf(editor: Editor, answers: Answers) {
  const { board, proposed, overlay, disagreement, scene, motion } = answers;
  const layer = computed(() => overlay.value && layerFor(board.value, overlay.value, palette.value));
  const lines = computed((): Line[] => {
    if (!disagreement.value) return [{ legs: legsShown(editor, answers), isFaint: layer.value && !proposed.value }];
    const [fewest, shortest] = [disagreement.value.fewest, disagreement.value.shortest].map((end) =>
      legsOfVisits(board.value, pathTo(end)),
    );
    return [
      { legs: fewest, aside: ROUTE_OFFSET, colour: palette.value.danger },
      { legs: shortest, aside: -ROUTE_OFFSET },
    ];
  });
  const skin = computed(() => plainSkin(palette.value));
  const picture = computed((): Picture => {
    const [step, { anchor }] = [answers.step.value, editor.editing.value];
    const marks = {
      draft: editor.draft.value,
      cursor: editor.cursor.value,
      anchor,
      selection: editor.selection.value,
      floats: Boolean(editor.float.value),
      flips: proposed.value?.flips ?? [],
      idle: (step === 0 && !proposed.value && answers.uses.job.value.result?.idle) || [],
    };
    return {
      subject: editor.document.value,
      maze: board.value,
      skin: skin.value,
      layer: layer.value,
      lines: lines.value,
      scene: scene.value,
      look: { isHollow: Boolean(layer.value && editor.overlay.value !== 'none') },
      moves: step,
      motion: motion.value,
      followed: answers.search.value?.[step].at ?? scene.value.pieces[motion.value?.piece ?? 0],
      drawOver: (surface) => drawMarks(surface, marks),
    };
  });
  return { layer, picture };
}
