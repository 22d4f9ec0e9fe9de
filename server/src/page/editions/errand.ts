import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 3000;
const RETRY_MS = 1000;

/** Work for the database that many may ask for at once. One run is under way at a time, and one waits behind it. */
export class Errand {
  private running?: { done: Promise<void>; since: number };
  private next?: Promise<void>;
  private failedAt?: number;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onFailure: (error: Error) => void,
  ) {}

  /** Ends with a run that began after this call. */
  run(): Promise<void> {
    if (!this.running) return this.begin();
    return (this.next ??= this.running.done
      .catch(() => undefined)
      .then(() => {
        this.next = undefined;
        return this.running?.done ?? this.begin();
      }));
  }

  /** For a visitor, who would rather have an old answer than none. Nobody waits for a run that hangs, or after one failed. */
  async briefly(): Promise<void> {
    const now = performance.now();
    if (this.failedAt !== undefined) {
      if (!this.running && now - this.failedAt > RETRY_MS) this.run().catch(() => undefined);
      return;
    }
    const patience = PATIENCE_MS - (now - (this.running?.since ?? now));
    if (patience > 0)
      await Promise.race([this.run().catch(() => undefined), sleep(patience, null, { ref: false })]);
  }

  private begin(): Promise<void> {
    const done = this.attempt().finally(() => (this.running = undefined));
    this.running = { done, since: performance.now() };
    return done;
  }

  private async attempt(): Promise<void> {
    try {
      await this.work();
      this.failedAt = undefined;
    } catch (error) {
      if (this.failedAt === undefined) this.onFailure(error as Error);
      this.failedAt = performance.now();
      throw error;
    }
  }
}
