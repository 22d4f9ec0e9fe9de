const TICK_MS = 250;
/** A tick that is this late shows that the process stood still. */
const STALL_MS = 500;

/** Times a check. The time in which Belfry itself stood still is not held against the target. */
export class Stopwatch {
  private readonly startedAt = performance.now();
  private tickedAt = this.startedAt;
  private stalledMs = 0;
  private readonly ticker: NodeJS.Timeout;

  constructor(limitMs: number, onLimit: () => void) {
    this.ticker = setInterval(() => {
      if (this.read().ms >= limitMs) onLimit();
    }, TICK_MS);
  }

  read(): { ms: number; hasStalled: boolean } {
    const now = performance.now();
    if (now - this.tickedAt > TICK_MS + STALL_MS) this.stalledMs += now - this.tickedAt;
    this.tickedAt = now;
    return { ms: Math.round(now - this.startedAt - this.stalledMs), hasStalled: this.stalledMs > 0 };
  }

  stop(): void {
    clearInterval(this.ticker);
  }
}
