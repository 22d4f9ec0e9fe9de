import type { Services } from './services.ts';

/**
 * Shares one read between everyone who asks within `freshMs`, so that a crowd of visitors costs the database
 * no more than one. A miss or a failure is not kept, so strangers cannot fill it with made-up keys.
 */
export class BriefCache<Value> {
  private readonly reads = new Map<string, { value: Promise<Value | null>; began: number; done: boolean }>();

  constructor(
    private readonly services: Services,
    private readonly freshMs = 1000,
  ) {}

  get(key: string, load: () => Promise<Value | null>): Promise<Value | null> {
    const now = this.services.clock.now().getTime();
    const kept = this.reads.get(key);
    if (kept && (!kept.done || Math.abs(now - kept.began) < this.freshMs)) return kept.value;

    const read = { value: load(), began: now, done: false };
    this.reads.set(key, read);
    const forget = (): void => void (this.reads.get(key) === read && this.reads.delete(key));
    read.value.then((value) => (value === null ? forget() : (read.done = true)), forget);
    return read.value;
  }
}
