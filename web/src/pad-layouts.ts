// Which of a gamepad's buttons is which. A browser knows that only of the pads that it calls
// standard. For the others it passes on the order of their driver, which follows a few patterns.

/** Each number is an index of `Gamepad.buttons`. */
interface Layout {
  a: number;
  b: number;
  x: number;
  y: number;
  back: number;
  start: number;
  shoulders: [left: number, right: number];
}

const standard: Layout = { a: 0, b: 1, x: 2, y: 3, back: 8, start: 9, shoulders: [4, 5] };
const linuxXbox: Layout = { ...standard, back: 6, start: 7 };
const linuxSony: Layout = { ...standard, x: 3, y: 2 };
const bluetooth: Layout = { a: 0, b: 1, x: 3, y: 4, back: 10, start: 11, shoulders: [6, 7] };
/** The layout of Logitech's and Sony's pads as plain USB devices, and of many that copy them. */
const directInput: Layout = { ...standard, a: 1, b: 2, x: 0, y: 3 };

const standardDirections = [12, 15, 13, 14]; // Up, right, down, left.

/** Linux gives the sticks and triggers as six axes, and then the D-pad as two. */
function isFromLinux(pad: Gamepad): boolean {
  return pad.axes.length === 8;
}

function layoutOf(pad: Gamepad): Layout {
  if (pad.mapping === "standard") return standard;
  if (!isFromLinux(pad)) return directInput;
  if (pad.buttons.length >= 15) return bluetooth;
  return pad.buttons.length >= 13 ? linuxSony : linuxXbox;
}

/** Up, right, down and left. */
function directionsOf(pad: Gamepad): boolean[] {
  if (pad.mapping === "standard") return standardDirections.map((index) => isPressed(pad, index));
  // A hat switch is the tenth axis. It goes clockwise in eight steps from -1, which is up, to 1,
  // and rests past that.
  const hat = pad.axes[9];
  if (hat !== undefined) {
    const step = hat === 0 || hat > 1.1 ? Number.NaN : Math.round(3.5 * (hat + 1));
    return [0, 2, 4, 6].map((way) => (step - way + 9) % 8 <= 2);
  }
  const [x = 0, y = 0] = pad.axes.length >= 6 ? pad.axes.slice(-2) : [];
  return [y < -0.5, x > 0.5, y > 0.5, x < -0.5];
}

function isPressed(pad: Gamepad, index: number): boolean {
  return pad.buttons[index]?.pressed ?? false;
}

/** In the order of `Button` in src/input/devices.h. */
export function pressedButtons(pad: Gamepad): boolean[] {
  const { a, b, x, y, back, start, shoulders } = layoutOf(pad);
  const pressed = (indices: number[]) => indices.map((index) => isPressed(pad, index));
  return [...pressed([a, b, x, y, back, start]), ...directionsOf(pad), ...pressed(shoulders)];
}
