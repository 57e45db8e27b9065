// This file has the part of the Generate dialog that shows the generated levels for the user to choose from.

import { number } from '#ui/text/numbers.js';
import { Action } from '#ui/view/parts.js';
import { bringIntoView } from '../panels/controls.js';
import type { Candidate, CandidateList } from '../tasks/generate.js';
import { t } from '../text/index.js';
import { Thumbnail } from './thumbnail.js';

function figuresOf({ summary: { moves, difficulty, counts }, needed }: Candidate): string {
  const figures = [
    t.units.move(moves),
    difficulty !== undefined && t.packs.difficulty(number(Math.round(difficulty))),
    counts !== 'uncounted' && t.units.trap(counts.traps),
    needed.length > 0 && t.generate.needsThese(needed.map((kind) => t.uses.kinds[kind])),
  ];
  return figures.filter(Boolean).join(' · ');
}

interface CandidatesProps {
  offer: CandidateList;
  onPick(candidate: Candidate): void;
  onLike(candidate: Candidate): void;
}

export function Candidates({ offer: { candidates, isComplete }, onPick, onLike }: CandidatesProps) {
  return (
    <section ref={bringIntoView} class="candidates" aria-label={t.generate.candidates} aria-busy={!isComplete}>
      <p aria-live="polite">{isComplete ? t.generate.pickOne : t.generate.findingMore}</p>
      <ul>
        {candidates.map((candidate) => (
          <li key={candidate.draft.seed}>
            <button type="button" class="candidate" onClick={() => onPick(candidate)}>
              <Thumbnail draft={candidate.draft} />
              <small>{figuresOf(candidate)}</small>
            </button>
            <Action label={t.generate.moreLike} class="quiet" onPress={() => onLike(candidate)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
