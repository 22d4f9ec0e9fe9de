import { LRUCache } from 'lru-cache';
import { mailSetup } from '../../audience/mail-setup.ts';
import type { Channel, Transport } from '../../channels/channel.ts';
import type { Destination, Lane, Project } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { channelOf } from '../channels.ts';
import { mailbox } from '../mailbox.ts';
import { DEFAULT_SCHEDULE } from '../retry.ts';
import { Slots } from './slots.ts';

const UNUSED_TRANSPORT_MS = 30 * 60_000;

/** A lane with what its settings are at this moment. */
export interface OpenLane {
  id: number;
  paused: boolean;
  project: Project;
  channel: Channel;
  destination: Destination | null;
  /** `one` destination, or `many` recipients behind one provider. */
  sharedBy: 'one' | 'many';
  /** Null while the channel is switched off, or once its destination is deleted. */
  transport: Transport | null;
  /** The transport is the Mailbox. */
  captures: boolean;
  slots: Slots;
  retrySchedule: number[];
}

type Connection = Pick<OpenLane, 'transport' | 'captures' | 'slots'>;

/** Opens lanes. Those with the same settings share a transport, and so its connections. */
export class LaneOpener {
  private readonly connections = new LRUCache<string, Connection>({
    ttl: UNUSED_TRANSPORT_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: ({ transport }) => transport?.close?.(),
  });

  constructor(private readonly services: Services) {}

  async open(laneId: number): Promise<OpenLane> {
    const { db } = this.services;
    const lane = await db.lane.findUniqueOrThrow({ where: { id: laneId }, include: { project: true } });
    const isDestination = lane.channel !== 'email';
    const destination = isDestination ? await db.destination.findUnique({ where: { id: lane.key } }) : null;
    return {
      id: laneId,
      paused: lane.pausedAt !== null,
      project: lane.project,
      channel: channelOf(lane.channel),
      destination,
      sharedBy: isDestination ? 'one' : 'many',
      retrySchedule: DEFAULT_SCHEDULE,
      ...(await this.connect(lane, destination)),
    };
  }

  close(): void {
    this.connections.clear();
  }

  private async connect(lane: Lane, destination: Destination | null): Promise<Connection> {
    const { services } = this;
    const mail = lane.channel === 'email' ? await mailSetup(services, lane.projectId) : null;
    if (mail?.mode === 'CAPTURED') {
      return this.shared(`mailbox ${lane.id}`, () => mailbox(services, lane), true);
    }
    const settings = destination ? services.vault.unseal(destination.settings) : mail?.settings;
    if (!settings) return { transport: null, captures: false, slots: new Slots({ concurrency: 100 }) };
    return this.shared(JSON.stringify([lane.channel, settings]), () =>
      openTransport(services, lane.channel, settings),
    );
  }

  private shared(key: string, open: () => Transport, captures = false): Connection {
    let connection = this.connections.get(key);
    if (!connection) {
      const transport = open();
      connection = { transport, captures, slots: new Slots(transport) };
      this.connections.set(key, connection);
    }
    return connection;
  }
}

export function openTransport(services: Services, channel: string, settings: unknown): Transport {
  const { http, clock } = services;
  return channelOf(channel).open(settings, {
    http: http.team,
    clock,
    smtpConnections: services.settings.smtpConnections,
  });
}
