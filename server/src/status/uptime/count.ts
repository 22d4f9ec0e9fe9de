import type { ComponentStatus } from '../../generated/prisma/client.ts';
import { worst } from '../component-status.ts';

/** In milliseconds since 1970. `until` is not part of it. */
export interface Interval {
  since: number;
  until: number;
}

/** What is known of one component: from when until when, and each time that it was not operational. */
export interface History extends Interval {
  spans: (Interval & { status: ComponentStatus })[];
}

export interface Uptime {
  /** A percentage. Null if the component did not exist in the period. */
  uptime: number | null;
  downSeconds: number;
  /** The worst that it had. */
  status: ComponentStatus | null;
}

const downStatuses: ComponentStatus[] = ['PARTIAL_OUTAGE', 'MAJOR_OUTAGE'];

/** The one definition of uptime. `history.spans` are in order of their start, and may overlap. */
export function uptimeIn(history: History, period: Interval): Uptime {
  const known = overlap(history, period);
  if (known.until <= known.since) return { uptime: null, downSeconds: 0, status: null };

  const statuses = new Set<ComponentStatus>();
  let down = 0;
  let countedUntil = known.since;
  for (const span of history.spans) {
    const { since, until } = overlap(span, known);
    if (until <= since) continue;
    statuses.add(span.status);
    if (!downStatuses.includes(span.status) || until <= countedUntil) continue;
    down += until - Math.max(since, countedUntil);
    countedUntil = until;
  }

  // Rounded down to four decimals, so that a missed target never looks met, nor an outage like 100%.
  const millionthsDown = Math.ceil((down * 1e6) / (known.until - known.since));
  return {
    uptime: (1e6 - millionthsDown) / 1e4,
    downSeconds: Math.ceil(down / 1000),
    status: worst([...statuses]),
  };
}

function overlap(one: Interval, other: Interval): Interval {
  return { since: Math.max(one.since, other.since), until: Math.min(one.until, other.until) };
}
