// The player's files. Most are text in local storage, which writes a value whole or not at all.

import { LargeFiles } from "./large-files.js";

const prefix = "quartet/";
const isFull = "the browser's storage is full";
const isLost = "the connection to the browser's storage was lost";
const isRefused = "the browser refuses this page any storage";

let large: LargeFiles | null = null;
let largeFolders: string[] = [];
let hasAskedToKeep = false;
let isPersistent = false;

function isLarge(name: string): boolean {
  return largeFolders.some((folder) => name.startsWith(folder));
}

/** Names the folders that go to IndexedDB, as local storage has room for only a few megabytes. */
export function setLargeFolders(folders: string[]): void {
  largeFolders = folders;
}

// Unless it has promised not to, a browser may delete a site's storage when space runs short, and
// Safari does after seven days without a visit.
async function askToKeepFiles(): Promise<void> {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Whether a game has stored something, and the browser has not promised to keep it. */
export function mayDeleteFiles(): boolean {
  return !isPersistent && listFiles("").some(belongsToGame);
}

function belongsToGame(name: string): boolean {
  return name.includes("/");
}

/** Must run before any file is used. `onFailure` gets the cause of a write that fails late. */
export async function openStorage(onFailure: (cause: string) => void): Promise<void> {
  const persisted = navigator.storage?.persisted?.().catch(() => false) ?? false;
  [large, isPersistent] = await Promise.all([LargeFiles.open(), persisted]);
  if (large) large.onFailure = (hasNoRoom) => onFailure(hasNoRoom ? isFull : isLost);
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

/** Returns why the write failed, or null. */
export function writeFile(name: string, bytes: Uint8Array): string | null {
  try {
    if (isLarge(name) && !large) return isRefused;
    if (isLarge(name)) large?.write(name, bytes);
    else localStorage.setItem(prefix + name, new TextDecoder().decode(bytes));
    if (belongsToGame(name)) askToKeepFiles(); // Settings alone are not worth Firefox's question.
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
  const small = (canSave() ? Object.keys(localStorage) : [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return [...small, ...(large?.files.keys() ?? [])].filter((name) => name.startsWith(folder));
}
