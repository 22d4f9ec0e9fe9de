import { LRUCache } from 'lru-cache';
import type { Channel, Transport } from '../../channels/channel.ts';
import type { Destination, Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { channelOf } from '../channels.ts';
import { DEFAULT_SCHEDULE } from '../retry.ts';
import { type Account, accountOf, type Behind, isSuppliedByVisitors } from './account.ts';
import { Slots } from './slots.ts';

const UNUSED_TRANSPORT_MS = 30 * MINUTE_MS;

/** A lane with what its settings are at this moment. */
export interface OpenLane {
  id: number;
  paused: boolean;
  project: Project;
  channel: Channel;
  behind: Behind;
  destination: Destination | null;
  /** Null while the channel is switched off or captured, and once its destination is deleted. */
  transport: Transport | null;
  captured: boolean;
  slots: Slots;
  retrySchedule: number[];
}

type Connection = Pick<OpenLane, 'transport' | 'slots'>;

/** Opens lanes. Those with the same settings share a transport, and so its connections. */
export class LaneOpener {
  private readonly unconnected: Connection = { transport: null, slots: new Slots({ concurrency: 8 }) };
  private readonly connections = new LRUCache<string, Connection>({
    ttl: UNUSED_TRANSPORT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: ({ transport }) => transport?.close?.(),
  });

  constructor(private readonly services: Services) {}

  async open(id: number): Promise<OpenLane> {
    const lane = await this.services.db.lane.findUniqueOrThrow({ where: { id }, include: { project: true } });
    const account = await accountOf(this.services, lane);
    const { behind, destination = null, captured = false } = account;
    return {
      id,
      paused: lane.pausedAt !== null,
      project: lane.project,
      channel: channelOf(lane.channel),
      behind,
      destination,
      captured,
      retrySchedule: (destination?.retrySchedule as number[] | null) ?? DEFAULT_SCHEDULE,
      ...(account.settings ? this.connect(lane.channel, account) : this.unconnected),
    };
  }

  close(): void {
    this.connections.clear();
  }

  private connect(channel: string, { settings, behind }: Account): Connection {
    const key = JSON.stringify([channel, settings]);
    let connection = this.connections.get(key);
    if (!connection) {
      const client = isSuppliedByVisitors(behind) ? 'subscribers' : 'team';
      const transport = openTransport(this.services, channel, settings, client);
      connection = { transport, slots: new Slots(transport) };
      this.connections.set(key, connection);
    }
    return connection;
  }
}

export function openTransport(
  { http, clock, settings: { smtpConnections, publicUrl, mail } }: Services,
  channel: string,
  settings: unknown,
  client: keyof Services['http'] = 'team',
): Transport {
  return channelOf(channel).open(settings, {
    http: http[client],
    clock,
    smtpConnections,
    publicUrl,
    fromOperator: settings === mail,
  });
}
