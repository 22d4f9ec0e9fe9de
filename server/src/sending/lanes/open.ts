import { LRUCache } from 'lru-cache';
import { channelOf } from '../../channels/all.ts';
import type { Transport } from '../../channels/channel.ts';
import { openTransports } from '../../channels/open.ts';
import type { KnownLane } from '../../ledger/lanes.ts';
import type { WorkerPlace } from '../../platform/job-runner.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { DEFAULT_SCHEDULE } from '../retry.ts';
import { accountOf, isSuppliedByVisitors, type LaneAccount } from './account.ts';
import { Pace } from './pace.ts';
import { Slots } from './slots.ts';

const UNUSED_TRANSPORT_MS = 30 * MINUTE_MS;

/** One way to send, and what keeps this worker within its limits. */
export interface Provider {
  /** Null while the channel is switched off or captured, and once its destination is deleted. */
  transport: Transport | null;
  slots: Slots;
  pace?: Pace;
  isSecond: boolean;
}

/** A lane with what its settings are at this moment. */
export interface OpenLane extends KnownLane {
  paused: boolean;
  pausedForMs: number;
  /** The second provider is in use, and it is time to try the first again. */
  returnIsDue: boolean;
  /** The first, and perhaps a second. */
  providers: Provider[];
  /** The one in use. */
  provider: Provider;
  retrySchedule: number[];
}

/** Opens lanes. Those with the same settings share their providers, and so their connections. */
export class LaneOpener {
  private readonly unconnected = [{ transport: null, slots: new Slots({ concurrency: 8 }), isSecond: false }];
  private readonly connected = new LRUCache<string, Provider[]>({
    ttl: UNUSED_TRANSPORT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (providers) => providers.forEach(({ transport }) => transport?.close?.()),
  });

  constructor(
    private readonly services: Services,
    private readonly place: () => Promise<WorkerPlace>,
  ) {}

  async open(id: number): Promise<OpenLane> {
    const lane = await this.services.db.lane.findUniqueOrThrow({ where: { id }, include: { project: true } });
    const account = await accountOf(this.services, lane);
    const { kind, destination = null, captured = false } = account;
    const providers: Provider[] = account.settings ? this.connect(lane.channel, account) : this.unconnected;
    const provider = providers.at(lane.failoverCause === null ? 0 : -1)!;
    await provider.pace?.refresh();
    return {
      id,
      paused: lane.pausedAt !== null,
      pausedForMs: lane.pausedAt ? Date.now() - lane.pausedAt.getTime() : 0,
      returnIsDue: lane.failoverCause !== null && (lane.nextProbeAt?.getTime() ?? 0) <= Date.now(),
      project: lane.project,
      channel: channelOf(lane.channel),
      kind,
      destination,
      providers,
      provider,
      captured,
      retrySchedule: (destination?.retrySchedule as number[] | null) ?? DEFAULT_SCHEDULE,
    };
  }

  close(): void {
    this.connected.clear();
  }

  private connect(channel: string, { settings, kind }: LaneAccount): Provider[] {
    const key = JSON.stringify([channel, settings]);
    let providers = this.connected.get(key);
    if (!providers) {
      const client = isSuppliedByVisitors(kind) ? 'subscribers' : 'team';
      providers = openTransports(this.services, channel, settings, client).map((transport, index) => {
        const { rateLimit } = transport;
        const slots = new Slots(transport);
        const pace = rateLimit && new Pace(this.services.pool, this.place, rateLimit, transport, slots);
        return { transport, slots, pace, isSecond: index > 0 };
      });
      this.connected.set(key, providers);
    }
    return providers;
  }
}
