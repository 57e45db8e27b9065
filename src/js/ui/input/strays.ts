// This module suppresses stray clicks. The first click of a double click may close a dialog or delete a row, and the
// second would then land on whatever control has appeared under the pointer.

/** Two presses count as a double click if they are at most this far apart, in time and on the screen. */
const DOUBLE_CLICK = { ms: 500, pixels: 8 };

const controlOf = ({ target }: Event) => (target as Element).closest('button') ?? target;

const repeats = new WeakSet<Event>();

/** Returns true if a press is the second of a double click. This works only after `ignoreStrayClicks` is called. */
export const isRepeat = (press: PointerEvent) => repeats.has(press);

/** Makes the page ignore the second half of any double click that lands on a different control from the first. */
export function ignoreStrayClicks(): void {
  let last: { press: PointerEvent; control: EventTarget | null } | undefined;
  let isStray = false;

  const onPress = (press: PointerEvent) => {
    const control = controlOf(press);
    const isSecond =
      last !== undefined &&
      press.timeStamp - last.press.timeStamp <= DOUBLE_CLICK.ms &&
      Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < DOUBLE_CLICK.pixels;
    if (isSecond) repeats.add(press);
    isStray = isSecond && last?.control !== control;
    last = { press, control };
    if (isStray) press.stopPropagation();
  };
  const onClick = (click: MouseEvent) => {
    if (!isStray || click.detail < 2) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
