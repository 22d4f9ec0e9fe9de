import type pg from 'pg';
import type { Transport } from '../../channels/channel.ts';
import type { WorkerPlace } from '../../platform/job-runner.ts';
import { Throughput } from '../throughput.ts';
import {
  afterRefusing,
  afterTooFast,
  afterTooMany,
  type Learnt,
  limitsOf,
  nothingLearnt,
  shareOf,
  trialGapMs,
} from './limits.ts';
import { readPace, reserve, type StoredPace, storeLesson, takeTrial, unknownPace } from './pace-store.ts';
import type { Slots } from './slots.ts';

/** A batch is this much of a second's allowance, so that sends are spread out. */
const BATCH_SECONDS = 0.1;
/** Some relays refuse now and then at any speed. Below this rate, it takes several refusals close together to slow down further. */
const SLOW = { perSecond: 10, refusals: 4, among: 20 };

/** Keeps this worker within one account's limits: the rate in its settings, and those learnt from its refusals. */
export class Pace {
  /** As last read. A send keeps the one that it started under, since only that says what its answer teaches. */
  known: StoredPace = unknownPace;
  /** How many connections this worker may have. */
  share = Infinity;
  private readonly accepted = new Throughput(1000);
  /** For each of this worker's latest answers since it last slowed down, whether it refused our rate. */
  private latest: boolean[] = [];

  constructor(
    private readonly pool: pg.Pool,
    private readonly place: () => Promise<WorkerPlace>,
    private readonly limit: NonNullable<Transport['rateLimit']>,
    private readonly transport: Transport,
    private readonly slots: Slots,
  ) {}

  /** Whether sends must be reserved. */
  get isLimited(): boolean {
    return this.perSecond < Infinity || this.share < Infinity || this.known.waitMs > 0;
  }

  get isRefusing(): boolean {
    return this.known.refusingForMs !== null;
  }

  /** Whether a refusal could be for our speed at all. */
  get isBusy(): boolean {
    return this.isRefusing || limitsOf(this.known).perSecond < Infinity || this.accepted.perWindow > 0;
  }

  get batchSize(): number {
    return Math.max(Math.floor(this.perSecond * BATCH_SECONDS), 1);
  }

  /** Returns the milliseconds until the account may be used. */
  async refresh(): Promise<number> {
    await this.adopt(await readPace(this.pool, this.limit.account));
    return this.known.waitMs;
  }

  /** Reserves sends, across all workers. Returns the milliseconds until they may start. */
  async reserve(count: number): Promise<number> {
    const ms = (1000 * count) / this.perSecond;
    const reserved = await reserve(this.pool, this.limit.account, count, ms);
    await this.adopt(reserved);
    return reserved.waitMs - ms;
  }

  takeTrial(): Promise<boolean> {
    return takeTrial(this.pool, this.limit.account, this.known);
  }

  /** The provider dealt with a message, even if by refusing it for good. Returns the change under way, if that is news. */
  dealtWithOne(before: StoredPace): Promise<void> | undefined {
    this.accepted.count();
    this.remember(false);
    return before.refusingForMs === null ? undefined : this.learn(before, afterRefusing(before));
  }

  async slowDown(before: StoredPace, about: 'rate' | 'connections', namedWaitMs?: number): Promise<void> {
    if (namedWaitMs) return this.learn(before, before, namedWaitMs);
    if (before.refusingForMs !== null || (about === 'rate' && this.isStray(before))) return;
    this.latest = [];
    // Another worker may have opened one more connection since this send began.
    const [{ count }] = await Promise.all([this.place(), this.refresh()]);
    const learnt =
      about === 'rate'
        ? afterTooFast(before, this.accepted.perWindow * count)
        : afterTooMany(this.known, this.transport.concurrency * count);
    await this.learn(before, learnt, learnt.refusingForMs === null ? 0 : trialGapMs(learnt));
  }

  /** What looked like a limit was an outage. */
  async forget(): Promise<void> {
    if (this.isRefusing || this.share < Infinity) await this.learn(this.known, nothingLearnt);
  }

  private isStray(before: StoredPace): boolean {
    if (limitsOf(before).perSecond >= SLOW.perSecond) return false;
    this.remember(true);
    return this.latest.filter(Boolean).length < SLOW.refusals;
  }

  private remember(wasRefused: boolean): void {
    if (this.latest.push(wasRefused) > SLOW.among) this.latest.shift();
  }

  private get perSecond(): number {
    return Math.min(this.limit.perSecond ?? Infinity, limitsOf(this.known).perSecond);
  }

  private async learn(before: StoredPace, learnt: Learnt, holdMs = 0): Promise<void> {
    if (before.lesson !== this.known.lesson) return;
    await storeLesson(this.pool, this.limit.account, before, learnt, holdMs);
    await this.refresh();
  }

  private async adopt(stored: StoredPace): Promise<void> {
    const { connections } = limitsOf(stored);
    const share = connections < Infinity ? shareOf(connections, await this.place()) : Infinity;
    // Answers to queries that ran side by side may come in either order.
    if (stored.lesson < this.known.lesson) return;
    this.known = stored;
    this.share = share;
    this.transport.limitConnections?.(share);
    this.slots.limitTo(Math.max(share, 1));
  }
}
