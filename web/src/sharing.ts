// Share codes that leave the page, and those that come into it.

import { whenAllowed } from "./gesture.js";
import type { Program } from "./program.js";
import { keepInputIn } from "./text-form.js";

let program: Program;

const dialog = document.getElementById("copy-form") as HTMLDialogElement;

// A frame on another site may be refused the clipboard. The player can still copy from a field.
function showToCopy(text: string): void {
  const words: { label: string; done: string } = JSON.parse(
    program.strings.read(program.exports.copying_words()),
  );
  const field = dialog.querySelector("textarea") as HTMLTextAreaElement;
  (dialog.querySelector("span") as HTMLElement).textContent = words.label;
  (dialog.querySelector("button") as HTMLElement).textContent = words.done;
  field.value = text;
  if (!dialog.open) dialog.showModal();
  field.select();
}

async function handOver(text: string): Promise<void> {
  try {
    if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text })) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      program.exports.copied();
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // The sheet was closed.
    showToCopy(text);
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
  keepInputIn(dialog);
  addEventListener("paste", (event) => paste(event.clipboardData?.getData("text") ?? ""));
}
