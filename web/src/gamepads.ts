import { pressedButtons } from "./pad-layouts.js";
import type { Exports } from "./program.js";

interface Seen {
  pressed: boolean[];
  tilt: string;
}

// getGamepads() throws in a frame whose page does not allow it gamepads.
function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** Browsers tell of gamepads only when asked, so this reports what has changed since last time. */
export class Gamepads {
  private readonly seen = new Map<number, Seen>();

  constructor(
    private readonly program: Exports,
    private readonly onPress: () => void,
  ) {}

  poll(): void {
    const pads = connectedPads();
    for (const index of this.seen.keys()) {
      if (pads[index]?.connected) continue;
      this.seen.delete(index);
      this.program.unplug(index);
    }
    for (const pad of pads) {
      if (pad?.connected) this.report(pad);
    }
  }

  private report(pad: Gamepad): void {
    const before = this.seen.get(pad.index) ?? { pressed: [], tilt: "0,0" };
    const pressed = pressedButtons(pad);
    const [x = 0, y = 0] = pad.axes.map((axis) => Math.round(100 * axis));
    this.seen.set(pad.index, { pressed, tilt: `${x},${y}` });

    if (before.tilt !== `${x},${y}`) this.program.stick(pad.index, x, y);
    for (const [button, down] of pressed.entries()) {
      if (down === (before.pressed[button] ?? false)) continue;
      this.program.button(pad.index, button, down);
      if (down) this.onPress();
    }
  }
}
