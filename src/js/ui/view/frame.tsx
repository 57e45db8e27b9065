import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Stage } from './stage.js';

/** The stage's canvases, in a page. */
export function Frame({ stage, label }: { stage: Stage; label: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(stage.board, stage.pieces), [stage]);
  useLayoutEffect(() => stage.board.setAttribute('aria-label', label), [stage, label]);
  return <div id="stage" ref={frame} />;
}
