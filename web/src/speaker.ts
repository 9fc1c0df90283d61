import type { Exports } from "./program.js";

const sampleRate = 48_000;
const blockSamples = 1024;
// How far ahead of the speaker the sound is made, in seconds. It must outlast a slow frame, and it
// is also the delay of every effect; so it starts short, and grows each time it proves too short.
const shortestLead = 0.06;
const longestLead = 0.16;

// A context whose clock has stood still for this long, in milliseconds, will not start again.
const longestStandstill = 500;

declare global {
  interface Navigator {
    /** Only Safari has audio sessions. */
    audioSession?: { type: string };
  }
}

/** Plays the mixer's samples, from the first key or tap on: no browser allows sound sooner. */
export class Speaker {
  private context: AudioContext | undefined;
  private queuedUntil = 0; // In samples of the context's clock, so that blocks join exactly.
  private lead = shortestLead;
  private clock = { time: 0, stillSince: 0 }; // The context's time, and when it last moved.

  constructor(private readonly program: Exports) {
    for (const gesture of ["keydown", "pointerup", "mousedown"]) {
      addEventListener(gesture, () => this.wake());
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.queuedUntil = 0;
    });
  }

  wake(): void {
    if (navigator.userActivation?.hasBeenActive === false || !this.program.is_audible()) return;
    try {
      if (this.isFrozen()) this.close();
      this.context ??= this.open();
      if (this.context.state !== "running") this.context.resume().catch(() => {});
    } catch {
      // With no audio device the games are silent.
    }
  }

  /** Call on every frame. */
  feed(): void {
    // Even a silent context would stop whatever else an iPhone is playing.
    if (this.context && !this.program.is_audible()) this.close();
    const context = this.context;
    if (context && context.currentTime !== this.clock.time) {
      this.clock = { time: context.currentTime, stillSince: performance.now() };
    }
    if (context?.state !== "running") return;
    const now = Math.ceil(context.currentTime * sampleRate);
    if (this.queuedUntil <= now) {
      if (this.queuedUntil > 0) this.lead = Math.min(longestLead, this.lead + 0.02);
      this.queuedUntil = now + blockSamples;
    }
    while (this.queuedUntil < now + this.lead * sampleRate) this.queueBlock(context);
  }

  private open(): AudioContext {
    // Without this, an iPhone takes the game for a ringtone, and its ringer switch silences it.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    this.clock = { time: 0, stillSince: performance.now() };
    return new AudioContext({ sampleRate, latencyHint: "interactive" });
  }

  // After a call, iOS can leave a context stopped for good, whatever state it claims. One that has
  // never run may just be slow to start.
  private isFrozen(): boolean {
    const { time, stillSince } = this.clock;
    const hasStopped = time > 0 && this.context?.currentTime === time;
    return hasStopped && performance.now() - stillSince > longestStandstill;
  }

  private close(): void {
    this.context?.close().catch(() => {});
    if (navigator.audioSession) navigator.audioSession.type = "auto";
    this.context = undefined;
    this.queuedUntil = 0;
  }

  private queueBlock(context: AudioContext): void {
    const address = this.program.sound(blockSamples);
    const buffer = new AudioBuffer({ length: blockSamples, sampleRate });
    buffer.copyToChannel(new Float32Array(this.program.memory.buffer, address, blockSamples), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.queuedUntil / sampleRate);
    this.queuedUntil += blockSamples;
  }
}
