// Files that the player takes out of the page, or brings into it.

import { whenAllowed } from "./gesture.js";
import type { Program } from "./program.js";

const mebibyte = 1024 * 1024;

const mostFiles = 100_000;
const mostBytes = 512 * mebibyte;
const filesInBatch = 200;

/** A file, with the folders that it was found in. */
type Found = [name: string, file: File];

/** The files that were dropped or picked, by number, until the program releases them. */
export const dropped = new Map<number, Uint8Array>();
let nextNumber = 0;

const picker = document.getElementById("picker") as HTMLInputElement;

export function askForFile(wantsFolder: boolean): void {
  picker.webkitdirectory = wantsFolder;
  whenAllowed(() => picker.click());
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// One byte more than the program accepts, so that it can tell a file that is too large. Only a
// backup, which is JSON, and a ZIP archive may be larger than 16 MiB.
async function contentsOf(file: File): Promise<Uint8Array> {
  let part: Blob = file;
  if (file.size > 16 * mebibyte) {
    const mayBeLarge = /^(\s*\{|PK)/.test(await file.slice(0, 64).text());
    part = file.slice(0, (mayBeLarge ? 176 : 16) * mebibyte + 1);
  }
  return new Uint8Array(await part.arrayBuffer());
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<Found[]> {
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Each call gives some more of the folder's entries.
  const readMore = () => new Promise<FileSystemEntry[]>((ok, no) => reader.readEntries(ok, no));
  const found = (each: FileSystemEntry) =>
    new Promise<Found>((ok, no) =>
      (each as FileSystemFileEntry).file((file) => ok([each.fullPath.slice(1), file]), no),
    );
  for (let entries = await readMore(); entries.length > 0; entries = await readMore()) {
    yield await Promise.all(entries.filter((each) => each.isFile).map(found));
    for (const folder of entries.filter((each) => each.isDirectory)) yield* filesUnder(folder);
  }
}

async function* inBatches(files: File[], folders: FileSystemEntry[]): AsyncGenerator<Found[]> {
  for (let first = 0; first < files.length; first += filesInBatch) {
    const batch = files.slice(first, first + filesInBatch);
    yield batch.map((file) => [file.webkitRelativePath || file.name, file]);
  }
  for (const folder of folders) yield* filesUnder(folder);
}

// The program reads its files without waiting, so all are read before it hears of any.
async function deliver(program: Program, files: File[], folders: FileSystemEntry[] = []) {
  const list: [name: string, size: number, number: number][] = [];
  let total = 0;
  const read = async ([name, file]: Found) => {
    const number = nextNumber++;
    list.push([name, file.size, number]);
    const bytes = await contentsOf(file).catch(() => null);
    if (bytes) dropped.set(number, bytes);
    total += bytes?.length ?? 0;
  };

  for await (const batch of inBatches(files, folders)) {
    await Promise.all(batch.map(read));
    if (list.length > mostFiles || total > mostBytes) {
      for (const [, , number] of list) dropped.delete(number);
      return program.exports.too_many_files();
    }
    if (list.length >= filesInBatch) program.exports.reading_files(list.length);
  }
  program.strings.offer(JSON.stringify(list));
  program.exports.files();
}

/** Hands the program the files and folders that are picked, or dropped on the page. */
export function listenForFiles(program: Program): void {
  picker.addEventListener("change", async () => {
    await deliver(program, Array.from(picker.files ?? []));
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files: File[] = [];
    const folders: FileSystemEntry[] = [];
    for (const item of Array.from(event.dataTransfer?.items ?? [])) {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) folders.push(entry);
      else if (file) files.push(file);
    }
    if (files.length + folders.length > 0) deliver(program, files, folders);
  });
}
