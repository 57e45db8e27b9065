// A draft into each form that can be taken away.

import { formatLevel, isSlidemazeError } from 'slidemaze/slim';
import { type Draft, toLevel } from '../model/draft.js';
import { Camera } from '../view/camera.js';
import { LIGHT } from '../view/palette.js';
import { drawEnds } from '../view/pieces.js';
import { drawTerrain } from '../view/terrain.js';

export type ExportFormat = 'json' | 'text' | 'csv' | 'leetcode' | 'javascript' | 'picture' | 'pixels';

export async function write({ draft, format }: { draft: Draft; format: ExportFormat }): Promise<Blob> {
  if (format === 'picture') return picture(draft);
  if (format === 'pixels') return pixels(draft);
  const text = format === 'javascript' ? call(draft) : formatLevel(toLevel(draft), format);
  return new Blob([text], { type: 'text/plain' });
}

/** The LeetCode function where its rules are the level's, and `solve` otherwise. */
function call(draft: Draft): string {
  const level = { ...toLevel(draft), meta: undefined };
  const script = (name: string, input: string) =>
    `import { ${name} } from 'slidemaze';\n\nconsole.log(${name}(${input}));\n`;
  const forBall = draft.finish === 'stop' ? 'shortestDistance' : 'findShortestWay';
  try {
    const input = formatLevel(level, 'leetcode').replace(/\w+ = /g, '');
    return script(draft.puzzle === 'snake' ? 'minimumMoves' : forBall, input);
  } catch (error) {
    if (!isSlidemazeError(error)) throw error;
    return script('solve', formatLevel(level, 'json').trim());
  }
}

function canvasOf(width: number, height: number) {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

function picture(draft: Draft): Promise<Blob> {
  const scale = Math.max(1, Math.min(64, Math.floor(2048 / Math.max(draft.rows, draft.cols))));
  const camera = new Camera(draft.cols * scale, draft.rows * scale, scale);
  const context = canvasOf(camera.width, camera.height);
  drawTerrain(context, camera, LIGHT, draft);
  drawEnds(context, camera, LIGHT, draft, draft.start);
  return context.canvas.convertToBlob();
}

function pixels({ rows, cols, cells }: Draft): Promise<Blob> {
  const context = canvasOf(cols, rows);
  const image = context.createImageData(cols, rows).data.fill(255);
  for (const [index, wall] of cells.entries()) if (wall) image.fill(0, 4 * index, 4 * index + 3);
  context.putImageData(new ImageData(image, cols, rows), 0, 0);
  return context.canvas.convertToBlob();
}
