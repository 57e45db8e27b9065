// This module has the small Preact components that the player shares with the editor: buttons and pictures of tiles.

import type { ComponentChildren } from 'preact';
import { BADGE, type Figure } from '../look/figures.js';
import { palette } from './scheme.js';

export interface ActionProps {
  label: string;
  onPress(event: MouseEvent): void;
  /** The content to show in place of the label, such as an icon. The label is then the tooltip and accessible name. */
  face?: ComponentChildren;
  /** A flag that disables the button. */
  isDisabled?: boolean;
  /** The callback that runs in place of `onPress` if the button is pressed while it is disabled. */
  onRefuse?(event: MouseEvent): void;
  /** The pressed state of a toggle button, or `undefined` for an ordinary button. */
  isPressed?: boolean | undefined;
  class?: string | undefined;
  title?: string;
  tabIndex?: number;
}

/** Renders a button. It is disabled with `aria-disabled`, since `disabled` would make it lose the keyboard focus. */
export function Action({ label, onPress, onRefuse, face, isDisabled, isPressed, title, ...rest }: ActionProps) {
  return (
    <button
      type="button"
      aria-label={face ? label : undefined}
      title={title ?? (face ? label : undefined)}
      aria-disabled={isDisabled || undefined}
      aria-pressed={isPressed}
      onClick={(event) => (isDisabled ? onRefuse : onPress)?.(event)}
      {...rest}
    >
      {face ?? label}
    </button>
  );
}

/** Renders buttons joined in a row, with `label` as the group's accessible name. */
export function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="joined" aria-label={label}>
      {children}
    </fieldset>
  );
}

function Shape({ path, fill = 'none', stroke, width = 6, dashes = [], isBadge, art }: Figure) {
  if (art) {
    const { source, size, opacity } = art;
    return typeof source === 'string' ? (
      <text y={size * 0.28} font-size={size * 0.8} text-anchor="middle" {...{ fill, opacity }}>
        {source}
      </text>
    ) : (
      <image href={source.src} x={-size / 2} y={-size / 2} width={size} height={size} opacity={opacity} />
    );
  }
  const transform = isBadge ? `translate(${BADGE.offset} ${-BADGE.offset}) scale(${BADGE.scale})` : undefined;
  return <path d={path} {...{ fill, stroke, transform }} stroke-width={width} stroke-dasharray={dashes.join()} />;
}

/** Renders figures as SVG elements, for use inside an `<svg>`. Shadows are left out. */
export const Shapes = ({ figures }: { figures: Figure[] }) =>
  figures.map((figure, index) => <Shape key={index} {...figure} />);

/** Renders figures on a square of floor, as a small decorative icon. */
export function Swatch({ figures, floor = palette.value.floor }: { figures: Figure[]; floor?: string }) {
  return (
    <svg
      viewBox="-56 -56 112 112"
      width="26"
      height="26"
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect x="-56" y="-56" width="112" height="112" rx="16" fill={floor} />
      <Shapes figures={figures} />
    </svg>
  );
}
