// Share codes that leave the page, and those that come into it.

import { whenAllowed } from "./gesture.js";
import type { Program } from "./program.js";

let program: Program;

async function handOver(text: string): Promise<void> {
  try {
    if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text })) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      program.exports.copied(true);
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // The sheet was closed.
    program.strings.offer(String(error));
    program.exports.copied(false);
  }
}

function paste(text: string): void {
  program.strings.offer(text);
  program.exports.paste();
}

export function share(text: string): void {
  whenAllowed(() => handOver(text));
}

export function askForClipboard(): void {
  whenAllowed(async () => {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) program.exports.clipboard_refused();
    else paste(text);
  });
}

/** Hands the program whatever is pasted. */
export function listenForCodes(loaded: Program): void {
  program = loaded;
  addEventListener("paste", (event) => paste(event.clipboardData?.getData("text") ?? ""));
}
