// This file shows a small picture of a level, for the lists and galleries in dialogs.

import { useEffect, useRef } from 'preact/hooks';
import { palette } from '#ui/view/scheme.js';
import type { Draft } from '../model/draft.js';
import { drawLevelImage } from '../view/level-image.js';

/** The canvas is at most this many pixels on its longer side. CSS scales it to the size that is shown. */
const THUMBNAIL_PIXELS = 168;

export function Thumbnail({ draft }: { draft: Draft }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const picture = drawLevelImage(draft, THUMBNAIL_PIXELS, { palette: palette.value });
    const { width, height } = picture;
    if (canvas.current) Object.assign(canvas.current, { width, height }).getContext('2d')?.drawImage(picture, 0, 0);
  }, [draft, palette.value]);
  return <canvas ref={canvas} class="thumbnail" />;
}
