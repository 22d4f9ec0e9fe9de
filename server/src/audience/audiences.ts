import type { DeliveryReason } from '../generated/prisma/enums.ts';
import type { Audience } from './audience.ts';
import { routed } from './routes/audience.ts';
import { subscribed } from './subscribers/audience.ts';

/** In the order of planning. An address that is in several audiences hears from the first. */
export const audiences: Record<DeliveryReason, Audience> = {
  ROUTE: routed,
  SUBSCRIBER: subscribed,
};
