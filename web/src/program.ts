// The WebAssembly module: src/web_main.cpp has the other side.

import type { Strings } from "./strings.js";

/** As `PointerEvent::Phase` numbers them. */
export const Phase = { moved: 0, pressed: 1, released: 2 } as const;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(touchScreen: boolean, canSave: boolean, isReload: boolean): void;
  resize(width: number, height: number, density: number): void;
  key(usage: number, down: boolean, withAlt: boolean): void;
  chord(usage: number, symbol: number, withShift: boolean, isRepeat: boolean): number;
  layout(): void;
  text(): void;
  button(pad: number, button: number, down: boolean): void;
  stick(pad: number, x: number, y: number): void;
  unplug(pad: number): void;
  interrupt(): void;
  back(): void;
  depth(): number;
  place(): number;
  return_to_place(): void;
  large_folders(): number;
  wheel(notches: number): void;
  files(): void;
  reading_files(count: number): void;
  too_many_files(): void;
  paste(): void;
  fragment(): void;
  copied(): void;
  copying_words(): number;
  clipboard_refused(): void;
  answer(isGiven: boolean): void;
  write_failed(): void;
  pointer(phase: number, x: number, y: number): void;
  rightButton(down: boolean, x: number, y: number): void;
  touch(finger: number, phase: number, x: number, y: number): void;
  frame(microseconds: number): number;
  viewport(): number;
  stage_width(): number;
  sound(samples: number): number;
  is_audible(): number;
  language(): number;
  revision(): number;
  outline(): number;
  activate(index: number): void;
  inspect(): number;
  targets(): number;
  simulate(): number;
}

export interface Program {
  exports: Exports;
  strings: Strings;
}
