// Files that the player takes out of the page, or brings into it.

import { whenAllowed } from "./gesture.js";
import type { Program } from "./program.js";

/** One byte more than the program accepts, so that it can tell a file that is too large. */
const mostBytes = 16 * 1024 * 1024 + 1;

const picker = document.getElementById("picker") as HTMLInputElement;

export function askForFile(): void {
  whenAllowed(() => picker.click());
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the program each file that is picked, or dropped on the page. */
export function listenForFiles({ exports, strings }: Program): void {
  const deliver = async (file: File) => {
    const named = new Blob([file.name, "\0", file.slice(0, mostBytes)]);
    // A folder cannot be read, and gets the answer that an empty file does.
    const bytes = await named.arrayBuffer().catch(() => null);
    strings.offer(bytes ? new Uint8Array(bytes) : `${file.name}\0`);
    exports.file();
  };
  const deliverAll = async (files: FileList | null | undefined) => {
    for (const file of Array.from(files ?? [])) await deliver(file);
  };
  picker.addEventListener("change", async () => {
    await deliverAll(picker.files);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    deliverAll(event.dataTransfer?.files);
  });
}
