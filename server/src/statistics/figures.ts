import { z } from 'zod';
import type { DailyMeasure } from '../generated/prisma/client.ts';
import { parseInput } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import { type DailyTotal, dailyTotals } from './daily-counts.ts';
import { ranges } from './ranges.ts';
import { timesToNotify, type TimeToNotify } from './time-to-notify.ts';

export interface Outcomes {
  sent: number;
  failed: number;
  deliveryRate: number | null;
}

/** What happened in one day, or in several. A rate is null where there was nothing to divide by. */
export interface Figures extends Outcomes, Omit<TimeToNotify, 'day'> {
  day: string;
  captured: number;
  channels: (Outcomes & { channel: string })[];
  subscribers: number;
  gained: number;
  lost: number;
  unsubscribed: number;
  unsubscribeRate: number | null;
  tracked: number;
  openRate: number | null;
  clickRate: number | null;
}

const range = z.literal(ranges, `Use one of ${ranges.join(', ')}.`);

/** The last days in UTC, today included. It reads running totals only, never the ledger or the subscribers. */
export async function statisticsOf(
  { db, clock }: Services,
  projectId: string,
  length: number,
): Promise<{ total: Figures; days: Figures[] }> {
  const now = clock.now().getTime();
  const days = Array.from({ length: parseInput(range, length, ['days']) }, (_, index) =>
    new Date(now - (length - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const [{ totals, subscribers }, times] = await Promise.all([
    dailyTotals(db, projectId, days[0]!),
    timesToNotify(db, projectId, days[0]!),
  ]);

  function between(first: string, last: string): Figures {
    const within = totals.filter(({ day }) => day >= first && day <= last);
    const later = totals.filter(({ day }) => day > last);
    const time = times.find(({ day }) => day === (first === last ? first : null));
    return {
      ...counted(within, subscribers - sum(later, 'GAINED') + sum(later, 'LOST')),
      ...(time ?? { incidents: 0, secondsToFirst: null, secondsToLast: null }),
      day: first,
    };
  }
  return { total: between(days[0]!, days.at(-1)!), days: days.map((day) => between(day, day)) };
}

function counted(totals: DailyTotal[], subscribers: number): Omit<Figures, keyof TimeToNotify> {
  const [lost, unsubscribed, tracked] = [
    sum(totals, 'LOST'),
    sum(totals, 'UNSUBSCRIBED'),
    sum(totals, 'TRACKED'),
  ];
  const tried = totals.filter(({ measure }) => measure === 'SENT' || measure === 'FAILED');
  return {
    ...outcomes(tried),
    captured: sum(totals, 'CAPTURED'),
    channels: [...new Set(tried.map(({ channel }) => channel))].toSorted().map((channel) => ({
      channel,
      ...outcomes(tried.filter((total) => total.channel === channel)),
    })),
    subscribers,
    gained: sum(totals, 'GAINED'),
    lost,
    unsubscribed,
    unsubscribeRate: share(unsubscribed, subscribers + lost),
    tracked,
    openRate: share(sum(totals, 'OPENED'), tracked),
    clickRate: share(sum(totals, 'CLICKED'), tracked),
  };
}

function outcomes(totals: DailyTotal[]): Outcomes {
  const [sent, failed] = [sum(totals, 'SENT'), sum(totals, 'FAILED')];
  return { sent, failed, deliveryRate: share(sent, sent + failed) };
}

function sum(totals: DailyTotal[], wanted: DailyMeasure): number {
  return totals.reduce((all, { measure, count }) => (measure === wanted ? all + count : all), 0);
}

/** A mail can be opened a moment before it is recorded as sent, hence the cap. */
function share(part: number, whole: number): number | null {
  return whole > 0 ? Math.min(part / whole, 1) : null;
}
