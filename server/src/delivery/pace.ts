const WINDOW_MS = 100;
const LARGEST_BATCH = 500;
const QUICK_BATCH = 10;

/** Measures how fast a lane is sending, so that a claim takes no more than will leave in the next moment. */
export class Pace {
  private windowStart = performance.now();
  private current = 0;
  private previous = 0;

  count(): void {
    this.roll();
    this.current += 1;
  }

  /** How many sends to expect in this time. */
  within(ms: number): number {
    this.roll();
    return (Math.max(this.current, this.previous) * ms) / WINDOW_MS;
  }

  get batchSize(): number {
    return Math.min(this.within(WINDOW_MS), LARGEST_BATCH);
  }

  get isQuick(): boolean {
    return this.batchSize >= QUICK_BATCH;
  }

  private roll(): void {
    const now = performance.now();
    const age = now - this.windowStart;
    if (age < WINDOW_MS) return;
    this.previous = age < 2 * WINDOW_MS ? this.current : 0;
    this.current = 0;
    this.windowStart = now;
  }
}
