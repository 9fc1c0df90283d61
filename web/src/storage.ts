// The player's files. Most are text in local storage, which writes a value whole or not at all.

import { LargeFiles } from "./large-files.js";

const prefix = "quartet/";
const isFull = "the browser's storage is full";
const isRefused = "the browser refuses this page any storage";

let large: LargeFiles | null = null;

function isLarge(name: string): boolean {
  return name.includes("/packs/");
}

/** Call it before any file is used. `onFailure` gets the cause of a write that fails late. */
export async function openStorage(onFailure: (cause: string) => void): Promise<void> {
  large = await LargeFiles.open();
  if (large) large.onFailure = () => onFailure(isFull);
}

/** A browser that is set to refuse storage throws at the mere mention of it. */
export function canSave(): boolean {
  try {
    return localStorage !== null;
  } catch {
    return false;
  }
}

export function readFile(name: string): string | Uint8Array | null {
  if (isLarge(name)) return large?.files.get(name) ?? null;
  return canSave() ? localStorage.getItem(prefix + name) : null;
}

/** Returns why it failed, or null. */
export function writeFile(name: string, bytes: Uint8Array): string | null {
  try {
    if (isLarge(name) && !large) return isRefused;
    if (isLarge(name)) large?.write(name, bytes);
    else localStorage.setItem(prefix + name, new TextDecoder().decode(bytes));
    return null;
  } catch {
    return canSave() ? isFull : isRefused;
  }
}

export function removeFile(name: string): void {
  if (isLarge(name)) large?.write(name, null);
  else if (canSave()) localStorage.removeItem(prefix + name);
}

export function listFiles(folder: string): string[] {
  if (isLarge(folder))
    return [...(large?.files.keys() ?? [])].filter((name) => name.startsWith(folder));
  const keys = canSave() ? Object.keys(localStorage) : [];
  return keys
    .filter((key) => key.startsWith(prefix + folder))
    .map((key) => key.slice(prefix.length));
}
