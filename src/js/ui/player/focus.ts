// This module moves the keyboard focus within a game. A game is often embedded in an iframe, so the code scrolls the
// game's own screen by hand and never lets the browser scroll the host page.

/**
 * One press of an arrow scrolls a screen by at most this many pixels, so that long text between buttons can be read.
 */
export const SCROLL_STEP = 120;

/** A screen's sticky heading may cover this many pixels at its top, so a focused button is scrolled clear of them. */
const HEAD_PIXELS = 60;
/** A focused button is scrolled this far clear of the bottom of its screen. */
const FOOT_PIXELS = 8;
/**
 * A button lies in a direction only if its centre is more than this far that way from the focused button's. This keeps
 * Down from choosing a slightly lower button in the same row.
 */
const MIN_AHEAD_PIXELS = 8;
/** Two buttons are in the same row if the heights of their centres differ by less than this. */
const SAME_ROW_PIXELS = 24;

/** This table gives each direction as `[x, y]`. */
const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** Returns true if the game is inside an iframe. */
export const isFramed = () => window.top !== window;

/**
 * Focuses an element, unless the user may be typing somewhere else. An iframe cannot see its host's text fields, so
 * there the game takes the focus only once it has been clicked.
 */
export function offerFocus(element: HTMLElement | null): void {
  const isElsewhere = isFramed() ? !document.hasFocus() : document.activeElement?.matches('input, textarea');
  if (!isElsewhere) element?.focus({ preventScroll: true });
}

function middleOf(element: Element): number[] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Finds the nearest button in a direction, or returns `undefined`. One that is off to the side counts as further. */
function nearest(buttons: HTMLElement[], from: Element, [right, down]: number[]): HTMLElement | undefined {
  const distanceTo = (button: Element) => {
    const [x, y] = middleOf(button).map((at, axis) => at - middleOf(from)[axis]);
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    // Left and right reach only the buttons in the same row.
    return ahead > MIN_AHEAD_PIXELS && (down || aside < SAME_ROW_PIXELS) ? ahead + aside / 2 : Infinity;
  };
  const [[closest, distance] = []] = buttons
    .map((each) => [each, distanceTo(each)] as const)
    .sort((a, b) => a[1] - b[1]);
  return distance === Infinity ? undefined : closest;
}

/**
 * Moves the focus to the next button of `game` in a direction, for an arrow key or a gamepad, and scrolls to follow it.
 * If that button is more than `SCROLL_STEP` out of view, the screen scrolls and the focus stays.
 */
export function moveFocus(game: Element, direction: keyof typeof DIRECTIONS): void {
  const [screen, step] = [game.querySelector('.screen') as Element, DIRECTIONS[direction]];
  const buttons = [...game.querySelectorAll<HTMLElement>('button:enabled, summary')];
  const from = buttons.find((button) => button === document.activeElement);
  const first = screen.querySelector<HTMLElement>('[aria-current=true] button') ?? screen.querySelector('button');
  const target = from ? nearest(buttons, from, step) : first;
  const [view, box] = [screen, target ?? screen].map((each) => each.getBoundingClientRect());
  // This is how far the target is out of view, negative if above. With no target, up and down still scroll.
  const hidden = target
    ? Math.max(0, box.bottom + FOOT_PIXELS - view.bottom) + Math.min(0, box.top - HEAD_PIXELS - view.top)
    : step[1] * Infinity || 0;
  screen.scrollTop += Math.max(-SCROLL_STEP, Math.min(hidden, SCROLL_STEP));
  if (Math.abs(hidden) <= SCROLL_STEP || !screen.contains(target ?? null)) target?.focus({ preventScroll: true });
}
