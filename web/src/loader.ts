// Downloads the WebAssembly module and starts it.

import { reportingFailures } from "./failure.js";
import { pageImports, systemImports } from "./imports.js";
import type { Exports, Program } from "./program.js";
import { Strings } from "./strings.js";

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
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = reportingFailures(instance.exports) as unknown as Exports;
  exports._initialize();
  return { exports, strings };
}
