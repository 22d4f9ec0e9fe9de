import { addStandings } from '../audience/customers/standing.ts';
import {
  claim,
  type ClaimedDelivery,
  type Queue,
  type QueueEnd,
  releaseClaims,
  renewLeases,
} from '../ledger/claim.ts';
import { LEASE_MS } from '../ledger/claim-sql.ts';
import type { Services } from '../platform/services.ts';

/** A send is not started on a lease with less than this left. */
const MARGIN_MS = 5000;

/** The deliveries that this worker has claimed and not yet recorded. */
export class Leases {
  private readonly held = new Map<ClaimedDelivery, { holder: object; askedAt: number }>();
  private renewal?: Promise<void>;

  constructor(
    private readonly services: Services,
    private readonly knowsAllOptOuts: (queue: Queue) => Promise<boolean>,
  ) {}

  async take(holder: object, queue: Queue, limit: number, from?: QueueEnd): Promise<ClaimedDelivery[]> {
    if (!(await this.knowsAllOptOuts(queue))) return [];
    const askedAt = performance.now();
    const deliveries = await claim(this.services, queue, limit, from);
    await addStandings(this.services.ledgerDb, deliveries).catch(async (error: unknown) => {
      await this.release(deliveries);
      throw error;
    });
    const lease = { holder, askedAt };
    for (const delivery of deliveries) this.held.set(delivery, lease);
    return deliveries;
  }

  /** Asked just before each send: a worker that was frozen may wake to find its deliveries taken. */
  holds(delivery: ClaimedDelivery): boolean {
    return performance.now() - (this.held.get(delivery)?.askedAt ?? -Infinity) < LEASE_MS - MARGIN_MS;
  }

  renew(): Promise<void> {
    return (this.renewal = renewLeases(this.services.pool, [...this.held.keys()]));
  }

  async release(deliveries: ClaimedDelivery[]): Promise<void> {
    if (deliveries.length === 0) return;
    for (const delivery of deliveries) this.forget(delivery);
    // Rows that a renewal has locked would be passed over, and stay leased to nobody.
    await this.renewal?.catch(() => undefined);
    // If the database is away, the leases run out instead.
    await releaseClaims(this.services.pool, deliveries).catch(() => undefined);
  }

  forget(delivery: ClaimedDelivery): void {
    this.held.delete(delivery);
  }

  /** Their leases then run out. Otherwise, what an error made the holder drop would be renewed for ever. */
  forgetAllOf(holder: object): void {
    for (const [delivery, lease] of this.held) if (lease.holder === holder) this.forget(delivery);
  }
}
