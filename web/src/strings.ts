/** Carries text to and from the module's memory, as UTF-8. */
export class Strings {
  private reply: Uint8Array = new Uint8Array();

  /** `memory` is asked each time, since growing replaces the buffer. */
  constructor(private readonly memory: () => ArrayBuffer) {}

  /** The text that ends at the first zero. */
  read(address: number): string {
    const bytes = new Uint8Array(this.memory(), address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** A copy of that many bytes. */
  bytes(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.memory(), address, size).slice();
  }

  /** Leaves text for the module to take. */
  offer(text: string | Uint8Array): void {
    this.reply = typeof text === "string" ? new TextEncoder().encode(text) : text;
  }

  /** Copies as much of that text as fits, and returns its whole length. */
  take(address: number, room: number): number {
    new Uint8Array(this.memory(), address, room).set(this.reply.subarray(0, room));
    return this.reply.length;
  }
}
