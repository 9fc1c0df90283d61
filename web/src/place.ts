// Where a reload leads: to a link's screen while that is open, and after that to the game in play.
import { isOwnEntry } from "./back-button.js";
import type { Program } from "./program.js";
import { canSave } from "./storage.js";

const linkParameters = ["game", "seed", "level", "players", "mode", "rules", "daily"];
const placeKey = "quartet-place";

export class Place {
  /** How many screens the link in the address has opened. Null if the address has no link. */
  private linkDepth: number | null = null;

  /** Make it before the `BackButton`, which claims each new entry of the history. */
  constructor(private readonly program: Program) {
    // Earlier entries still have the link, and going back to them must not open it again.
    addEventListener("popstate", () => {
      if (isOwnEntry()) this.forgetLink();
    });
    addEventListener("hashchange", () => this.followLink());
  }

  /** Call it once the program has started. */
  open(isReload: boolean): void {
    const { exports, strings } = this.program;
    this.followLink();
    if (!isReload || exports.depth() > 0 || !canSave()) return;
    strings.offer(sessionStorage.getItem(placeKey) ?? "");
    exports.return_to_place();
    this.linkDepth = null;
  }

  /** Call it on every frame. A link that has left the address works when it is followed again. */
  followScreens(): void {
    if (this.linkDepth !== null && this.linkDepth !== this.program.exports.depth())
      this.forgetLink();
  }

  /** Call it once an interruption has saved the run. */
  remember(): void {
    const { exports, strings } = this.program;
    if (canSave()) sessionStorage.setItem(placeKey, strings.read(exports.place()));
  }

  private followLink(): void {
    const { exports, strings } = this.program;
    strings.offer(location.hash);
    exports.fragment();
    this.linkDepth = exports.depth();
  }

  private forgetLink(): void {
    this.linkDepth = null;
    const address = new URL(location.href);
    address.hash = "";
    for (const name of linkParameters) address.searchParams.delete(name);
    if (address.href !== location.href) history.replaceState(history.state, "", address);
  }
}
