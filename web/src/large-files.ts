// Level packs and their replays, which would soon fill local storage. They are kept in IndexedDB,
// and also in memory, as the program reads its files without waiting.

const storeName = "files";

function finished<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class LargeFiles {
  /** Called when a write has failed after it returned. The file is then as it was. */
  onFailure = () => {};

  private readonly otherTabs = new BroadcastChannel("quartet/files");

  private constructor(
    private readonly database: IDBDatabase,
    readonly files: Map<string, Uint8Array>,
  ) {
    this.otherTabs.onmessage = ({ data: [name, bytes] }) => this.remember(name, bytes);
  }

  /** Returns null if the browser refuses. */
  static async open(): Promise<LargeFiles | null> {
    try {
      const opening = indexedDB.open("quartet", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
      const database = await finished(opening);
      const store = database.transaction(storeName).objectStore(storeName);
      const [names, contents] = await Promise.all([
        finished(store.getAllKeys()),
        finished(store.getAll()),
      ]);
      return new LargeFiles(database, new Map(names.map((name, at) => [`${name}`, contents[at]])));
    } catch {
      return null;
    }
  }

  /** With null, removes the file. */
  write(name: string, bytes: Uint8Array | null): void {
    const before = this.files.get(name) ?? null;
    this.remember(name, bytes);
    const transaction = this.database.transaction(storeName, "readwrite");
    const store = transaction.objectStore(storeName);
    if (bytes) store.put(bytes, name);
    else store.delete(name);
    transaction.oncomplete = () => this.otherTabs.postMessage([name, bytes]);
    transaction.onabort = () => {
      this.remember(name, before);
      this.onFailure();
    };
    transaction.commit(); // At once, as the page may be closing.
  }

  private remember(name: string, bytes: Uint8Array | null): void {
    if (bytes) this.files.set(name, bytes);
    else this.files.delete(name);
  }
}
