import type { ComponentStatus } from '../../generated/prisma/client.ts';
import { worst } from '../component-status.ts';
import { type Interval, lengthOf, merged, within } from './intervals.ts';

export interface Span extends Interval {
  status: ComponentStatus;
  /** The id of an incident, of a maintenance, or of the component for its own status. */
  causeId: string;
}

/** What is known of a component, a group or a project. */
export interface History {
  /** When it existed, in order. */
  known: Interval[];
  /** Each time in `known` that it was not operational. They may overlap. */
  spans: Span[];
}

export interface Uptime {
  /** A percentage. Null if it did not exist in the period. */
  uptime: number | null;
  downSeconds: number;
  /** The worst that it had. */
  status: ComponentStatus | null;
  /** From the first to the last moment of the period at which it existed. */
  covered: Interval | null;
}

const downStatuses: ComponentStatus[] = ['PARTIAL_OUTAGE', 'MAJOR_OUTAGE'];

/** The one definition of uptime. */
export function uptimeIn(history: History, period: Interval): Uptime {
  const known = within(history.known, period);
  if (known.length === 0) return { uptime: null, downSeconds: 0, status: null, covered: null };

  const spans = within(history.spans, period);
  const down = lengthOf(merged(spans.filter(({ status }) => downStatuses.includes(status))));
  // Rounded down to four decimals, so that a missed target never looks met, nor an outage like 100%.
  const millionthsDown = Math.ceil((down * 1e6) / lengthOf(known));
  return {
    uptime: (1e6 - millionthsDown) / 1e4,
    downSeconds: Math.ceil(down / 1000),
    status: worst(spans.map(({ status }) => status)),
    covered: { since: known[0]!.since, until: known.at(-1)!.until },
  };
}

/** Several components as one, which exists while any of them does, and is down while any of them is. */
export function together(histories: History[]): History {
  return {
    known: merged(histories.flatMap(({ known }) => known)),
    spans: histories.flatMap(({ spans }) => spans),
  };
}
