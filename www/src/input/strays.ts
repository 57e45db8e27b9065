// The first click of a double click may close a dialog or take away a row. The second is not for what then lies there.

const DOUBLE_CLICK = { ms: 500, pixels: 8 };

const controlOf = ({ target }: Event) => (target as Element).closest('button') ?? target;

export function ignoreStrayClicks(): void {
  let last: { press: PointerEvent; control: EventTarget | null } | undefined;
  let isStray = false;

  const onPress = (press: PointerEvent) => {
    const control = controlOf(press);
    isStray =
      last !== undefined &&
      last.control !== control &&
      press.timeStamp - last.press.timeStamp <= DOUBLE_CLICK.ms &&
      Math.hypot(press.clientX - last.press.clientX, press.clientY - last.press.clientY) < DOUBLE_CLICK.pixels;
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
