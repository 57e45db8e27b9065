// Gamepads. A browser sends no events for their buttons, so they are read on every frame while one is connected.

/** The buttons of the standard layout, by their index. */
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'LS', 'RS', '↑', '↓', '←', '→'];

/** The stick points once it is this far from its middle, and until it is back within half of that. */
const TILT = 0.6;

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may not be allowed gamepads, and Firefox has none on a page that is not secure.
    return [];
  }
}

/** Gives the arrow that the left stick points to. An arrow that is `held` stays, so that a wobble is no new press. */
function arrowOf({ axes: [right = 0, down = 0] }: Gamepad, held: Set<string>): string | undefined {
  const tilts = { '←': -right, '→': right, '↑': -down, '↓': down };
  const arrows = Object.entries(tilts).sort((a, b) => b[1] - a[1]);
  return (arrows.find(([arrow, tilt]) => held.has(arrow) && tilt > TILT / 2) ??
    arrows.find(([, tilt]) => tilt > TILT))?.[0];
}

/** Tells `onPress` the name of each button that goes down, until `ending` is aborted. The left stick gives arrows. */
export function followGamepads(onPress: (button: string) => void, ending: AbortSignal): void {
  let [held, frame] = [new Set<string>(), 0];
  const downOn = (pad: Gamepad) =>
    [...BUTTONS.filter((_, index) => pad.buttons[index]?.pressed), arrowOf(pad, held) ?? []].flat();
  const poll = () => {
    cancelAnimationFrame(frame);
    const [pads, before] = [connected(), held];
    if (ending.aborted || pads.length === 0) return;
    held = new Set(pads.flatMap(downOn));
    frame = requestAnimationFrame(poll);
    for (const button of held) if (!before.has(button)) onPress(button);
  };
  addEventListener('gamepadconnected', poll, { signal: ending });
  frame = requestAnimationFrame(poll);
}
