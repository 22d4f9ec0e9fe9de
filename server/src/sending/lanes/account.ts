import { sendingSettings } from '../../audience/destinations/settings.ts';
import type { Account } from '../../audience/subscribers/kind.ts';
import { findSubscriberKind } from '../../audience/subscribers/kinds.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { LaneKind, LaneName } from '../../ledger/lanes.ts';
import type { Services } from '../../platform/services.ts';

/** What a lane sends with, and to what. A deleted destination has no settings. */
export interface LaneAccount extends Account {
  kind: LaneKind;
  destination?: Destination | null;
}

export async function accountOf(services: Services, lane: LaneName): Promise<LaneAccount> {
  const subscriberKind = findSubscriberKind(lane.channel);
  if (subscriberKind)
    return { kind: subscriberKind.lanes, ...(await subscriberKind.account(services, lane)) };
  const destination = await services.db.destination.findUnique({ where: { id: lane.key } });
  return {
    kind: 'destination',
    destination,
    settings: destination && (await sendingSettings(services, destination)),
  };
}

export function isSuppliedByVisitors(kind: LaneKind): boolean {
  return kind === 'pushService' || kind === 'strangers';
}

/** Whether many recipients are reached through one service, which can fail them all alike. */
export function isShared(kind: LaneKind): boolean {
  return kind === 'provider' || kind === 'pushService';
}
