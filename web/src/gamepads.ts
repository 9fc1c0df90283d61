import type { Exports } from "./program.js";

/** The standard layout's number for each `Button` of src/input/devices.h, in that order. */
const standardButtons = [0, 1, 2, 3, 8, 9, 12, 15, 13, 14, 4, 5];

interface Seen {
  pressed: boolean[];
  tilt: string;
}

/** Browsers tell of gamepads only when asked, so this reports what has changed since last time. */
export class Gamepads {
  private readonly seen = new Map<number, Seen>();

  constructor(
    private readonly program: Exports,
    private readonly onPress: () => void,
  ) {}

  poll(): void {
    const pads = navigator.getGamepads?.() ?? [];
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
    const pressed = standardButtons.map((button) => pad.buttons[button]?.pressed ?? false);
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
