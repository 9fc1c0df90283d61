// The WebAssembly module: src/web_main.cpp has the other side.

import { pageImports, systemImports } from "./imports.js";
import { Strings } from "./strings.js";

/** As `PointerEvent::Phase` numbers them. */
export const Phase = { moved: 0, pressed: 1, released: 2 } as const;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  start(touchScreen: boolean, canSave: boolean): void;
  resize(width: number, height: number): void;
  key(usage: number, down: boolean, withAlt: boolean): void;
  text(): void;
  button(pad: number, button: number, down: boolean): void;
  stick(pad: number, x: number, y: number): void;
  unplug(pad: number): void;
  interrupt(): void;
  wheel(notches: number): void;
  file(): void;
  pointer(phase: number, x: number, y: number): void;
  touch(finger: number, phase: number, x: number, y: number): void;
  frame(microseconds: number): number;
  viewport(): number;
  sound(samples: number): number;
  inspect(): number;
  simulate(): number;
}

export interface Program {
  exports: Exports;
  strings: Strings;
}

async function download(address: string, progress: HTMLProgressElement): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

export async function loadProgram(progress: HTMLProgressElement): Promise<Program> {
  const module = await WebAssembly.compile(await download("quartet.wasm", progress));
  const memory = () => exports.memory.buffer;
  const strings = new Strings(memory);
  const imports = { page: pageImports(strings), ...systemImports(memory) };
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  exports._initialize();
  return { exports, strings };
}
