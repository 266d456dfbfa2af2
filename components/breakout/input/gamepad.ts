const DEAD_ZONE = 0.15;
/** Buttons of the standard layout. */
const [SOUTH, START, LEFT, RIGHT] = [0, 9, 14, 15];

export interface PadReading {
  /** From -1 to 1. */
  push: number;
  pressed: boolean;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Plain http:// has no gamepads, and a page's permissions policy may forbid them.
    return [];
  }
}

/** All gamepads as one, or undefined if there is none. */
export function readGamepads(): PadReading | undefined {
  const pads = connectedPads();
  if (pads.length === 0) return undefined;
  const down = (button: number) => pads.some(({ buttons }) => buttons[button]?.pressed);
  const stick = pads.map(({ axes }) => axes[0] ?? 0).find((axis) => Math.abs(axis) > DEAD_ZONE);
  return {
    push: Number(down(RIGHT)) - Number(down(LEFT)) || (stick ?? 0),
    pressed: down(SOUTH) || down(START),
  };
}
