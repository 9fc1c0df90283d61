// The player's files, in local storage. It writes a value whole or not at all.

const prefix = "quartet/";

/** A browser that is set to refuse storage throws at the mere mention of it. */
export function canSave(): boolean {
  try {
    return localStorage !== null;
  } catch {
    return false;
  }
}

export function readFile(name: string): string | null {
  return canSave() ? localStorage.getItem(prefix + name) : null;
}

/** Returns why it failed, or null. */
export function writeFile(name: string, text: string): string | null {
  try {
    localStorage.setItem(prefix + name, text);
    return null;
  } catch {
    return canSave()
      ? "the browser's storage is full"
      : "the browser refuses this page any storage";
  }
}

export function removeFile(name: string): void {
  if (canSave()) localStorage.removeItem(prefix + name);
}

export function listFiles(folder: string): string[] {
  const keys = canSave() ? Object.keys(localStorage) : [];
  return keys
    .filter((key) => key.startsWith(prefix + folder))
    .map((key) => key.slice(prefix.length));
}
