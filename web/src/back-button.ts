import type { Exports } from "./program.js";

/** The number that was given to the history's current entry. */
function currentEntry(): number | undefined {
  return history.state?.quartetEntry;
}

/** False for an entry of the history that a link has just made. */
export function isOwnEntry(): boolean {
  return currentEntry() !== undefined;
}

/**
 * Makes the browser's Back act as Esc, by adding an entry to its history for each open screen.
 * Entries are added only after the player's own input, so Back alone always leads off the page.
 */
export class BackButton {
  private entry = currentEntry() ?? 0;
  private hasHadInput = false;

  constructor(private readonly program: Exports) {
    this.numberEntry();
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => this.onInput());
    addEventListener("popstate", () => this.onTravel());
  }

  onInput(): void {
    this.hasHadInput = true;
  }

  /** Call on every frame. Entries outlive their screens, and serve the next ones to open. */
  followScreens(): void {
    while (this.hasHadInput && this.entry < this.program.depth()) {
      history.pushState({ quartetEntry: ++this.entry }, "");
    }
  }

  private numberEntry(): void {
    history.replaceState({ quartetEntry: this.entry }, "");
  }

  private onTravel(): void {
    const before = this.entry;
    this.entry = currentEntry() ?? before;
    this.numberEntry(); // An edit to the address's # makes an entry that has no number.
    if (this.entry >= before) return;
    this.hasHadInput = false;
    if (this.program.depth() > 0) {
      this.program.back();
    } else {
      history.back(); // The entry was left over, and the player means to leave.
    }
  }
}
