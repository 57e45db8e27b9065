// The first click of a double click may close a dialog or take away a row. The second is not for what then lies there.

const DOUBLE_CLICK = { ms: 500, pixels: 8 };

const controlOf = ({ target }: Event) => (target as Element).closest('button') ?? target;

const repeats = new WeakSet<Event>();

/** Whether a press is the second of a double click. */
export const isRepeat = (press: PointerEvent) => repeats.has(press);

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
