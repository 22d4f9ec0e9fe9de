/** Measures how often something has happened lately. */
export class Throughput {
  private windowStart = performance.now();
  private current = 0;
  private previous = 0;

  constructor(private readonly windowMs: number) {}

  count(): void {
    this.roll();
    this.current += 1;
  }

  reset(): void {
    this.current = this.previous = 0;
  }

  /** How many to expect in one window. */
  get perWindow(): number {
    this.roll();
    return Math.max(this.current, this.previous);
  }

  private roll(): void {
    const now = performance.now();
    const age = now - this.windowStart;
    if (age < this.windowMs) return;
    this.previous = age < 2 * this.windowMs ? this.current : 0;
    this.current = 0;
    this.windowStart = now;
  }
}
