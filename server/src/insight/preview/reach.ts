import { type SkipReason, skipReasons } from '../../audience/audience.ts';
import { wayOut, whyMailClosed, whySuppressed } from '../../audience/obstacles.ts';
import { isByEmail } from '../../audience/subscribers/email/kind.ts';
import { channelOf } from '../../channels/all.ts';
import type { DeliveryReason, DeliveryState, Event } from '../../generated/prisma/client.ts';
import type { LaneName } from '../../ledger/lanes.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import { accountOf } from '../../sending/lanes/account.ts';
import type { LabelledVersion } from './versions.ts';

/** Recipients who get a delivery, and are alike in all that decides its fate and its words. */
export interface Readers {
  reason: DeliveryReason;
  lane: LaneName;
  count: number;
  deferred?: boolean;
  suppressed?: boolean;
  version?: LabelledVersion;
  language?: string | null;
  timeZone?: string | null;
  /** An outsider's customer groups, as far as they bear on the event. */
  groupIds?: string[];
  /** The components of which they are the extra address. */
  ownComponents?: string[];
}

export interface Reach {
  audience: DeliveryReason;
  channel: string;
  label: string;
  deferred: boolean;
  state: Extract<DeliveryState, 'SENT' | 'CAPTURED' | 'SKIPPED'>;
  cause: string | null;
  count: number;
  readers: Readers[];
}

/** Totals by audience, channel and what sending will do, as far as that is certain beforehand. */
export async function reachOf(services: Services, event: Event, all: Readers[]): Promise<Reach[]> {
  const fated = [];
  for (const inLane of groupBy(all, ({ lane }) => `${lane.channel} ${lane.key}`).values()) {
    const account = await accountOf(services, inLane[0]!.lane);
    const way = wayOut(event, account, Boolean(account.settings));
    for (const readers of inLane) {
      const fate = obstacleFor(event, readers) ?? way;
      const goes = fate === 'SENT' || fate === 'CAPTURED';
      const { reason: audience, lane, deferred = false } = readers;
      const row = {
        audience,
        channel: lane.channel,
        label: channelOf(lane.channel).label,
        deferred,
        state: goes ? fate : 'SKIPPED',
        cause: goes ? null : skipReasons[fate],
      } as const;
      fated.push({ row, readers });
    }
  }
  return [...groupBy(fated, ({ row }) => JSON.stringify(row)).values()]
    .map((alike) => {
      const readers = alike.map((one) => one.readers);
      return { ...alike[0]!.row, readers, count: total(readers) };
    })
    .sort((one, other) => other.count - one.count);
}

export function total(rows: { count: number }[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}

function obstacleFor(event: Event, { reason, lane, suppressed = false }: Readers): SkipReason | null {
  const isClosed = isByEmail(lane) && whyMailClosed(event, reason);
  return whySuppressed(reason, suppressed) ?? (isClosed ? 'CHANNEL_OFF' : null);
}
