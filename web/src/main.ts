import { BackButton } from "./back-button.js";
import { Display } from "./display.js";
import { listenForFiles } from "./files.js";
import { takeFocus } from "./focus.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { loadProgram } from "./loader.js";
import { Place } from "./place.js";
import { listenToPointers } from "./pointers.js";
import type { Program } from "./program.js";
import { ScreenReader } from "./screen-reader.js";
import { listenForCodes } from "./sharing.js";
import { Speaker } from "./speaker.js";
import { canSave, openStorage, setLargeFolders } from "./storage.js";
import { listenToTextForm } from "./text-form.js";

interface Target {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Item {
  text: string;
  x: number;
  y: number;
}

function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

// Timestamps jitter. On a 60 Hz display that would now and then give a frame two ticks, or none.
function microsecondsOf(milliseconds: number): number {
  const tick = 1000 / 60;
  const steadied = Math.abs(milliseconds - tick) < 0.25 ? tick : milliseconds;
  return Math.ceil(1000 * Math.min(Math.max(steadied, 0), 1000));
}

/** For scripts and tests; docs/web-build.md describes it. */
function expose({ exports, strings }: Program, display: Display): void {
  const quartet = {
    inspect(): Item[] {
      const items: Item[] = JSON.parse(strings.read(exports.inspect()));
      display.show(exports.frame(0)); // The picture may have changed its size since the last frame.
      return items.map(({ text, x, y }) => ({ text, ...display.toPage(x + 0.5, y + 0.5) }));
    },
    targets(): Target[] {
      quartet.inspect();
      const targets: Target[] = JSON.parse(strings.read(exports.targets()));
      return targets.map(({ x, y, width, height }) => {
        const [corner, end] = [display.toPage(x, y), display.toPage(x + width, y + height)];
        return { ...corner, width: end.x - corner.x, height: end.y - corner.y };
      });
    },
    simulate(parameters: Record<string, string | number>): unknown {
      const texts = Object.entries(parameters).map(([name, value]) => [name, String(value)]);
      strings.offer(JSON.stringify(Object.fromEntries(texts)));
      return JSON.parse(strings.read(exports.simulate()));
    },
  };
  Object.assign(window, { quartet });
}

/** Whether the player has come back to this page, rather than followed a link to it. */
function isReload(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/** For screen readers and the phone's keyboard, and so that no browser offers to translate. */
function followLanguage({ exports, strings }: Program): void {
  const language = strings.read(exports.language());
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}

function run(program: Program): void {
  const { exports, strings } = program;
  setLargeFolders(JSON.parse(strings.read(exports.large_folders())));
  strings.offer(JSON.stringify(Object.fromEntries(new URLSearchParams(location.search))));
  exports.start(matchMedia("(pointer: coarse)").matches, canSave(), isReload());

  const display = new Display(exports, element("picture"), element("safe-area"));
  const screenReader = new ScreenReader(program, display);
  const place = new Place(program);
  const backButton = new BackButton(exports);
  const gamepads = new Gamepads(exports, () => {
    speaker.wake();
    backButton.onInput();
  });
  takeFocus(element("focus-request"));
  listenToKeyboard(program);
  listenToPointers(exports, display);
  listenForFiles(program);
  listenForCodes(program);
  listenToTextForm(program);
  place.open(isReload());
  // The speaker must listen after the program, which may have just turned the sound on or off.
  const speaker = new Speaker(exports);
  // An interruption also stores the run, and a page that is closed gets no other warning.
  const leave = () => {
    exports.interrupt();
    place.remember();
  };
  for (const type of ["blur", "pagehide"]) addEventListener(type, leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leave();
  });
  // The browser keeps the Esc that ends fullscreen to itself, and the player expects a pause.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) exports.interrupt();
  });

  let lastTime = performance.now();
  const frame = (time: number) => {
    display.followWindow();
    gamepads.poll();
    const pixels = exports.frame(microsecondsOf(time - lastTime));
    lastTime = time;
    if (pixels !== 0) display.show(pixels);
    followLanguage(program);
    speaker.feed();
    place.followScreens();
    backButton.followScreens();
    screenReader.followScreens();
    requestAnimationFrame(frame);
  };
  frame(lastTime);
  element("loading").hidden = true;
  element("picture").hidden = false;
  performance.mark("first frame");
  expose(program, display);
}

try {
  const storageIsOpen = openStorage((cause) => {
    program.strings.offer(cause);
    program.exports.write_failed();
  });
  const program = await loadProgram(element("progress"));
  await storageIsOpen;
  run(program);
} catch (error) {
  showFailure(error);
  throw error;
}

// Without a worker, as on plain HTTP, the page only cannot work offline.
if (canSave()) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
