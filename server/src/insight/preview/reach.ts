import { type SkipReason, skipReasons } from '../../audience/audience.ts';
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
    const { settings, captured } = await accountOf(services, inLane[0]!.lane);
    const isCaptured = event.rehearsal || captured === true;
    for (const readers of inLane) {
      const skip = skipOf(event, readers, isCaptured || Boolean(settings));
      const { reason: audience, lane, deferred = false } = readers;
      const row = {
        audience,
        channel: lane.channel,
        label: channelOf(lane.channel).label,
        deferred,
        state: skip ? 'SKIPPED' : isCaptured ? 'CAPTURED' : 'SENT',
        cause: skip && skipReasons[skip],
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

function skipOf(event: Event, { suppressed, lane }: Readers, hasWayOut: boolean): SkipReason | null {
  if (suppressed) return 'SUPPRESSED';
  const isClosed = lane.channel === 'email' && event.mailAudience === 'NONE';
  return isClosed || !hasWayOut ? 'CHANNEL_OFF' : null;
}
