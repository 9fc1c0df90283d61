// A browser opens a picker, a share sheet or its keyboard only once a finger has been lifted, and
// some of the program's buttons act as it comes down.

let fingerIsDown = false;
let waiting: (() => void) | undefined;

/** Calls `action` now, or as soon as the finger is lifted. */
export function whenAllowed(action: () => void): void {
  if (fingerIsDown) waiting = action;
  else action();
}

function track(event: PointerEvent): void {
  fingerIsDown = event.type === "pointerdown" && event.pointerType === "touch";
  const action = waiting;
  waiting = undefined;
  if (action) whenAllowed(action);
}

for (const type of ["pointerdown", "pointerup", "pointercancel"] as const) {
  addEventListener(type, track, { capture: true });
}
