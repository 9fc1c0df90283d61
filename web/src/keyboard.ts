import type { Program } from "./program.js";

function numbered(first: number, codes: string[]): [string, number][] {
  return codes.map((code, index) => [code, first + index]);
}

/** The program knows a key by its place, as a USB HID usage. The other keys are the browser's. */
const usages = new Map([
  ...numbered(
    4,
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ),
  ...numbered(
    30,
    [..."1234567890"].map((digit) => `Digit${digit}`),
  ),
  ...numbered(40, ["Enter", "Escape", "Backspace", "Tab"]),
  ...numbered(44, ["Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"]),
  ...numbered(51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"]),
  ...numbered(59, ["F2"]),
  ...numbered(73, ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"]),
  ...numbered(79, ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"]),
  ...numbered(88, ["NumpadEnter", ...[..."1234567890"].map((digit) => `Numpad${digit}`)]),
  ...numbered(225, ["ShiftLeft"]),
  ...numbered(228, ["ControlRight", "ShiftRight"]),
]);

/** Only Chromium has it, and refuses it to a frame from another site. */
interface KeyboardMap {
  getLayoutMap(): Promise<Map<string, string>>;
}

/**
 * Tells the program what the keys type. Where the browser does not say, the layout is taken for a
 * US one, and each key that is pressed corrects it.
 */
class Layout {
  private readonly symbols = new Map(
    [
      ...numbered(4, [..."abcdefghijklmnopqrstuvwxyz"]),
      ...numbered(45, [..."-=[]\\"]),
      ...numbered(51, [...";'`,./"]),
    ].map(([symbol, usage]) => [usage, symbol]),
  );

  constructor(private readonly program: Program) {
    this.ask();
    addEventListener("focus", () => this.ask());
  }

  /** Call it before the program gets the key, so that a shortcut works at the first press. */
  learnFrom(event: KeyboardEvent): void {
    const modifiers = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
    if (modifiers.some((name) => event.getModifierState(name))) return;
    if (!this.learn(event.code, event.key)) return;
    this.tell();
    this.ask(); // No event says that the player has switched layouts.
  }

  private async ask(): Promise<void> {
    const { keyboard } = navigator as { keyboard?: KeyboardMap };
    const known = await keyboard?.getLayoutMap().catch(() => {});
    if (!known) return;
    for (const [code, symbol] of known) this.learn(code, symbol);
    this.tell();
  }

  /** The key that was thought to type `symbol` takes this key's old one, so no letter is lost. */
  private learn(code: string, symbol: string): boolean {
    const usage = usages.get(code) ?? 0;
    const old = this.symbols.get(usage);
    const small = symbol.toLowerCase();
    if (old === undefined || old === small || !/^[!-ž]$/.test(small)) return false;
    for (const [other, its] of this.symbols) if (its === small) this.symbols.set(other, old);
    this.symbols.set(usage, small);
    return true;
  }

  private tell(): void {
    const pairs = [...this.symbols].map(([usage, symbol]) => [usage, symbol.codePointAt(0)]);
    this.program.strings.offer(JSON.stringify(pairs));
    this.program.exports.layout();
  }
}

export function listenToKeyboard(program: Program): void {
  const { exports, strings } = program;
  const layout = new Layout(program);
  // Right Ctrl is the second player's fire, and must not turn the first one's keys into shortcuts.
  let rightControlHeld = false;
  const held = new Set<number>();

  // Apple's systems do not report a key that is released while Cmd is down, and it would stick.
  const releaseAll = () => {
    for (const usage of held) exports.key(usage, false, false);
    held.clear();
  };

  // Returns whether the program has used it. Windows reports AltGr as Ctrl with Alt.
  const offerAsChord = (event: KeyboardEvent): boolean => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.length !== 1) return false;
    const usage = usages.get(event.code) ?? 0;
    return exports.chord(usage, event.key.charCodeAt(0), event.shiftKey, event.repeat) !== 0;
  };

  const handle = (event: KeyboardEvent, down: boolean) => {
    if (down && offerAsChord(event)) {
      event.preventDefault();
      return;
    }
    if (event.key === "Meta") releaseAll();
    if (event.code === "ControlRight") rightControlHeld = down;
    // Shift+Tab still moves the focus, so that a keyboard can leave a game that is in a frame.
    const isShortcut =
      event.metaKey ||
      (event.ctrlKey && !event.altKey && !rightControlHeld) ||
      (event.shiftKey && event.code === "Tab");
    const usage = usages.get(event.code);
    if (usage === undefined || (down && isShortcut)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (down) layout.learnFrom(event);
    if (down) held.add(usage);
    else held.delete(usage);
    exports.key(usage, down, event.altKey);
    if (down && [...event.key].length === 1) {
      strings.offer(event.key);
      exports.text();
    }
  };
  addEventListener("keydown", (event) => handle(event, true));
  addEventListener("keyup", (event) => handle(event, false));
  addEventListener("blur", () => {
    rightControlHeld = false;
  });
}
