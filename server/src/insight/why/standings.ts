import type { DeliveryState } from '../../generated/prisma/client.ts';

export type Standing = DeliveryState | 'UNPLANNED';

/** How an address has fared, in words, the worst first. A list and a domain are both judged by their worst. */
export const standings: Record<Standing, string> = {
  FAILED: 'failed',
  PENDING: 'waiting',
  DEFERRED: 'waiting for a digest',
  SKIPPED: 'skipped or told by another message',
  UNPLANNED: 'not chosen',
  CAPTURED: 'captured',
  SENT: 'sent',
};
