import { kindOf } from '../events/catalogue.ts';
import type { DeliveryReason } from '../generated/prisma/enums.ts';

/** A lane sends all that is due of one priority before the next. */
export const priorities = {
  /** The team's messages, and those that one person asked for. */
  urgent: 0,
  /** What subscribers hear of an outage. */
  outage: 1,
  /** Maintenance, postmortems, reports and digests. */
  other: 2,
};

export function priorityOf(event: { type: string }, reason: DeliveryReason): number {
  if (reason !== 'SUBSCRIBER') return priorities.urgent;
  return kindOf(event).isOutageNews ? priorities.outage : priorities.other;
}
