// This module connects a `Stage`, which owns its canvases, to a Preact page.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Stage } from './stage.js';

/** Renders the element that holds a stage's two canvases. `label` is the board's accessible name. */
export function Frame({ stage, label }: { stage: Stage; label: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(stage.board, stage.pieces), [stage]);
  useLayoutEffect(() => stage.board.setAttribute('aria-label', label), [stage, label]);
  return <div id="stage" ref={frame} />;
}
