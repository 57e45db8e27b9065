// This module reports presses of gamepad buttons. Browsers send no events for them, so it polls on every animation
// frame while a gamepad is connected.

/** These are the names of the buttons in the Gamepad API's standard layout, by index. */
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS', '↑', '↓', '←', '→'];

/**
 * The stick counts as pressed once it is this far from its centre, on a scale of 0 to 1. It is released when it is back
 * within half of that distance.
 */
const STICK_THRESHOLD = 0.6;

function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An iframe may be denied access to gamepads, and Firefox lacks the API on a page that is not secure.
    return [];
  }
}

/**
 * Returns the arrow that the left stick points to, or `undefined` if it is near its centre. An arrow in `held` is
 * preferred and has a lower threshold, so that a wobble does not count as a new press.
 */
function stickArrowOf({ axes: [right = 0, down = 0] }: Gamepad, held: Set<string>): string | undefined {
  const tilts = { '←': -right, '→': right, '↑': -down, '↓': down };
  const arrows = Object.entries(tilts).sort((a, b) => b[1] - a[1]);
  return (arrows.find(([arrow, tilt]) => held.has(arrow) && tilt > STICK_THRESHOLD / 2) ??
    arrows.find(([, tilt]) => tilt > STICK_THRESHOLD))?.[0];
}

/**
 * Calls `onPress` with the name of each button that goes down, until `lifetime` is aborted. The left stick reports the
 * same arrows as the d-pad.
 */
export function followGamepads(onPress: (button: string) => void, lifetime: AbortSignal): void {
  let [held, frame] = [new Set<string>(), 0];
  const pressedButtonsOf = (pad: Gamepad) =>
    [...BUTTONS.filter((_, index) => pad.buttons[index]?.pressed), stickArrowOf(pad, held) ?? []].flat();
  const poll = () => {
    cancelAnimationFrame(frame);
    const [pads, before] = [connectedGamepads(), held];
    if (lifetime.aborted || pads.length === 0) return;
    held = new Set(pads.flatMap(pressedButtonsOf));
    frame = requestAnimationFrame(poll);
    for (const button of held) if (!before.has(button)) onPress(button);
  };
  addEventListener('gamepadconnected', poll, { signal: lifetime });
  frame = requestAnimationFrame(poll);
}
