// The keyboard's focus in a game. A game is often in a frame, so nothing here may scroll the page around it.

/** How far an arrow scrolls a screen, in pixels, while the next button is further out of view than that. */
export const SCROLL_STEP = 120;

/** The room at the top of a screen that its heading may cover. */
const HEAD_PIXELS = 60;

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export const isFramed = () => window.top !== window;

/**
 * Gives an element the focus, unless the user may be typing somewhere else. A frame cannot see its host's fields, so
 * there the game waits until it is clicked.
 */
export function offerFocus(element: HTMLElement | null): void {
  const isElsewhere = isFramed() ? !document.hasFocus() : document.activeElement?.matches('input, textarea');
  if (!isElsewhere) element?.focus({ preventScroll: true });
}

function middleOf(element: Element): number[] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Finds the button that is nearest in a direction. One that is off to the side counts as further. */
function nearest(buttons: HTMLElement[], from: Element, [right, down]: number[]): HTMLElement | undefined {
  const distanceTo = (button: Element) => {
    const [x, y] = middleOf(button).map((at, axis) => at - middleOf(from)[axis]);
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    // Sideways, only the same row counts.
    return ahead > 8 && (down || aside < 24) ? ahead + aside / 2 : Infinity;
  };
  const [[closest, distance] = []] = buttons
    .map((each) => [each, distanceTo(each)] as const)
    .sort((a, b) => a[1] - b[1]);
  return distance === Infinity ? undefined : closest;
}

/** Moves the focus among the buttons of `game`, as an arrow key or a gamepad does, and scrolls its screen to follow. */
export function moveFocus(game: Element, direction: keyof typeof DIRECTIONS): void {
  const [screen, step] = [game.querySelector('.screen') as Element, DIRECTIONS[direction]];
  const buttons = [...game.querySelectorAll<HTMLElement>('button:enabled, summary')];
  const from = buttons.find((button) => button === document.activeElement);
  const first = screen.querySelector<HTMLElement>('[aria-current=true] button') ?? screen.querySelector('button');
  const target = from ? nearest(buttons, from, step) : first;
  const [view, box] = [screen, target ?? screen].map((each) => each.getBoundingClientRect());
  // This is how far the target is out of view. With no button ahead, up and down go on scrolling, and the others do not.
  const hidden = target
    ? Math.max(0, box.bottom + 8 - view.bottom) + Math.min(0, box.top - HEAD_PIXELS - view.top)
    : step[1] * Infinity || 0;
  screen.scrollTop += Math.max(-SCROLL_STEP, Math.min(hidden, SCROLL_STEP));
  if (Math.abs(hidden) <= SCROLL_STEP || !screen.contains(target ?? null)) target?.focus({ preventScroll: true });
}
