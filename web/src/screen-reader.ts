// Mirrors the program's screen as unseen elements, for screen readers. src/shell/outline.h has the
// other side.

import type { Display } from "./display.js";
import type { Program } from "./program.js";

interface Item {
  kind: keyof typeof tags;
  label: string;
  isSelected: boolean;
  place: [x: number, y: number, width: number, height: number];
}

interface Outline {
  screen: number;
  takesKeys: boolean;
  items: Item[];
}

const tags = { title: "h1", text: "p", button: "button", notice: "p" };

// An outline costs a drawing of the screen, so it waits until the input has paused. A second one
// catches what a screen reveals by itself, such as a score that counts up.
const refreshDelaysMs = [100, 1500];

function labelOfSelection({ items }: Outline): string | undefined {
  return items.find(({ isSelected }) => isSelected)?.label;
}

/** What is worth saying of the change from one outline to the next. */
function newsIn(now: Outline, before: Outline): Item[] {
  const isNewScreen = now.screen !== before.screen;
  const known = before.items.filter(({ kind }) => kind === "notice" || !isNewScreen);
  return now.items.filter(({ kind, label, isSelected }) => {
    if (isSelected) return isNewScreen || label !== labelOfSelection(before);
    if (kind === "button" || (now.takesKeys && !isNewScreen && kind !== "notice")) return false;
    return !known.some((old) => old.label === label);
  });
}

export class ScreenReader {
  private readonly list = document.getElementById("outline") as HTMLElement;
  private readonly keys = document.getElementById("keys") as HTMLElement;
  private readonly news = document.getElementById("news") as HTMLElement;
  private outline: Outline = { screen: -1, takesKeys: false, items: [] };
  /** One for each item, in the same order, by what identifies the item on its screen. */
  private elements = new Map<string, HTMLElement>();
  private revision = -1;
  private timers: number[] = [];
  /** Only a screen reader can reach the elements. Until one has, the focus is left alone. */
  private isInUse = false;
  private lastInputWasKey = false;

  constructor(
    private readonly program: Program,
    private readonly display: Display,
  ) {
    this.list.addEventListener("click", ({ target }) => this.activate(target));
    this.list.addEventListener("focusin", () => {
      this.isInUse = true;
    });
    // Enter works the button that has the focus, even if the program has selected another.
    this.list.addEventListener("keydown", (event) => {
      this.lastInputWasKey = true;
      const chooses = ["Enter", " "].includes(event.key) && !event.altKey;
      if (!chooses || !(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.activate(event.target);
    });
  }

  /** Call it on every frame. It only compares two numbers, unless something has happened. */
  followScreens(): void {
    const revision = this.program.exports.revision();
    if (revision === this.revision) return;
    this.revision = revision;
    for (const timer of this.timers) clearTimeout(timer);
    this.timers = refreshDelaysMs.map((delay) => setTimeout(() => this.refresh(), delay));
  }

  private activate(target: EventTarget | null): void {
    const index = [...this.elements.values()].indexOf(target as HTMLElement);
    if (index < 0) return;
    this.isInUse = true;
    this.lastInputWasKey = false;
    this.program.exports.activate(index);
  }

  private refresh(): void {
    const { exports, strings } = this.program;
    const before = this.outline;
    const focused = document.activeElement;
    this.outline = JSON.parse(strings.read(exports.outline()));
    this.mirror();
    const next = this.isInUse && document.hasFocus() ? this.nextFocus(before, focused) : undefined;
    next?.focus({ preventScroll: true });
    // A screen reader says what gets the focus by itself.
    const news = newsIn(this.outline, before).filter(({ label }) => label !== next?.textContent);
    const lines = news.map(({ label }) =>
      Object.assign(document.createElement("p"), { textContent: label }),
    );
    if (lines.length > 0) this.news.replaceChildren(...lines);
  }

  /** An element that stays is neither replaced nor moved, so it keeps the reader's place. */
  private mirror(): void {
    const { screen, items, takesKeys } = this.outline;
    const old = this.elements;
    this.elements = new Map();
    for (const item of items) {
      let id = `${screen} ${item.kind} ${item.kind === "button" ? item.place : ""}`;
      while (this.elements.has(id)) id += "+";
      const element = old.get(id) ?? document.createElement(tags[item.kind]);
      this.update(element, item);
      this.elements.set(id, element);
    }
    for (const [id, element] of old) if (!this.elements.has(id)) element.remove();
    [...this.elements.values()].forEach((element, index) => {
      const present = this.list.children[index] ?? null;
      if (present !== element) this.list.insertBefore(element, present);
    });
    this.keys.hidden = !takesKeys;
  }

  private update(element: HTMLElement, { label, isSelected, place }: Item): void {
    if (element.textContent !== label) element.textContent = label;
    element.tabIndex = -1; // Tab belongs to the game.
    if (isSelected) element.setAttribute("aria-current", "true");
    else element.removeAttribute("aria-current");
    const [x, y, width, height] = place;
    const [corner, end] = [this.display.toPage(x, y), this.display.toPage(x + width, y + height)];
    Object.assign(element.style, {
      left: `${corner.x}px`,
      top: `${corner.y}px`,
      width: `${end.x - corner.x}px`,
      height: `${end.y - corner.y}px`,
    });
  }

  /** Undefined if the focus should stay where it is. */
  private nextFocus(before: Outline, focused: Element | null): HTMLElement | undefined {
    const { screen, items, takesKeys } = this.outline;
    const elements = [...this.elements.values()];
    const selected = elements[items.findIndex(({ isSelected }) => isSelected)];
    if (screen !== before.screen) return takesKeys ? this.keys : elements[0];
    if (!focused?.isConnected) return selected ?? elements[0];
    const hasMoved = labelOfSelection(this.outline) !== labelOfSelection(before);
    return hasMoved && this.lastInputWasKey ? selected : undefined;
  }
}
