import { create, element } from '../dom.js';
import type { Layer, Mark } from '../view/overlays.js';

function entry({ swatch: [background, color], glyph, meaning }: Mark): HTMLElement {
  const sample = create('i', {}, glyph);
  Object.assign(sample.style, { background, color });
  return create('li', {}, sample, meaning);
}

export function showLegend(layer: Layer | string | undefined): void {
  const entries = typeof layer === 'string' ? [create('li', {}, layer)] : (layer?.legend.map(entry) ?? []);
  element('legend').replaceChildren(...entries);
}
