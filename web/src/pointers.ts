import type { Display } from "./display.js";
import { type Exports, Phase } from "./program.js";

const noButton = -1;
const leftButton = 0;
const rightButton = 2;
const leftButtonBit = 1;

/** The mouse, and any number of fingers. */
export function listenToPointers(program: Exports, display: Display): void {
  const handle = (event: PointerEvent, phase: number) => {
    // A screen reader's click comes with pointer events, which would press its button again.
    if (event.target instanceof Element && event.target.closest("#outline")) return;
    const [x, y] = display.toWindow(event);
    if (event.pointerType === "touch") {
      program.touch(event.pointerId, phase, x, y);
    } else if (event.button === noButton) {
      program.pointer(Phase.moved, x, y);
    } else if (event.button === leftButton) {
      // While another button is held, a press or a release comes as a move that names its button.
      program.pointer(event.buttons & leftButtonBit ? Phase.pressed : Phase.released, x, y);
    }
  };
  addEventListener("pointermove", (event) => handle(event, Phase.moved));
  addEventListener("pointerdown", (event) => handle(event, Phase.pressed));
  addEventListener("pointerup", (event) => handle(event, Phase.released));
  // Mouse events, unlike pointer events, come for a button even while another is down.
  for (const type of ["mousedown", "mouseup"] as const) {
    addEventListener(type, (event) => {
      if (event.button === rightButton) {
        program.rightButton(type === "mousedown", ...display.toWindow(event));
      }
    });
  }
  let unspentScroll = 0;
  const scroll = (event: WheelEvent) => {
    if (event.ctrlKey) return; // The browser's zoom.
    event.preventDefault(); // In a frame, the page around it would scroll too.
    const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 50 : 3;
    unspentScroll += event.deltaY / notch;
    program.wheel(Math.trunc(unspentScroll));
    unspentScroll %= 1;
  };
  addEventListener("wheel", scroll, { passive: false });
  // The system has taken the finger, for a call or a gesture of its own.
  addEventListener("pointercancel", () => program.interrupt());

  // Safari zooms on a pinch and selects on a long press, whatever the style sheet says.
  for (const type of ["contextmenu", "gesturestart", "dblclick", "selectstart"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
}
