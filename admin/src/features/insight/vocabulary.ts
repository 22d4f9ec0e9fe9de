import type { DeliveryReason, Outcome } from '../../generated/graphql.ts';
import { counted, type Vocabulary } from '../../ui/vocabulary.ts';
import type { Forecast } from './usePreview.ts';

export const audiences: Record<DeliveryReason, { label: string; one: string; many?: string }> = {
  SUBSCRIBER: { label: 'Subscribers', one: 'subscriber' },
  MEMBER: { label: 'Members', one: 'member' },
  ROUTE: { label: 'Destinations', one: 'destination' },
  COPY: { label: 'Extra addresses', one: 'extra address', many: 'extra addresses' },
  CONTACT: { label: 'Customer contacts', one: 'customer contact' },
  PERSONAL: { label: 'One address', one: 'address', many: 'addresses' },
};

export function people({ audience, count }: { audience: DeliveryReason; count: number }): string {
  return counted(count, audiences[audience].one, audiences[audience].many);
}

/** "1,200 subscribers · SMS" */
export function reachOf(row: Forecast['reach'][number]): string {
  const isList = row.audience === 'ROUTE' && row.channel === 'email';
  return `${isList ? counted(row.count, 'list address', 'list addresses') : people(row)} · ${row.label}`;
}

/** For the button that publishes: "tells 1,200 subscribers". */
export function headcount(forecasts: Forecast[]): string {
  const told = forecasts.flatMap(({ reach }) => reach).filter(({ state }) => state !== 'SKIPPED');
  const subscribers = told.filter(({ audience }) => audience === 'SUBSCRIBER');
  const count = subscribers.reduce((sum, row) => sum + row.count, 0);
  if (count > 0) return `tells ${counted(count, 'subscriber')}`;
  return told.length > 0 ? 'tells no subscriber' : 'tells nobody';
}

export const outcomes: Vocabulary<Outcome> = {
  SENT: { label: 'Sent', tone: 'good' },
  CARRIED: { label: 'Sent in another message', tone: 'good' },
  CAPTURED: { label: 'Captured', tone: 'note' },
  WAITING: { label: 'Waiting', tone: 'caution' },
  PLANNING: { label: 'Being planned', tone: 'caution' },
  FAILING: { label: 'Failing', tone: 'serious' },
  FAILED: { label: 'Failed', tone: 'bad' },
  SKIPPED: { label: 'Skipped', tone: 'quiet' },
  HELD: { label: 'Held', tone: 'note' },
  LEFT_OUT: { label: 'Left out', tone: 'quiet' },
  UNKNOWN: { label: 'No longer known', tone: 'quiet' },
};
