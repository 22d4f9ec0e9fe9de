import type { Delivery } from '../generated/prisma/client.ts';
import { type Grounds, type SkipReason, skipReasons } from './audience.ts';

/** Why a delivery exists, in words. */
export function whyPlanned({ reason, grounds }: Delivery): string {
  const { routes, owed } = (grounds ?? {}) as Grounds;
  if (owed) return 'It heard of this before, so it is owed the end.';
  if (routes) return `Matched by ${routes.map(({ name }) => `"${name}"`).join(' and ')}.`;
  return reason === 'SUBSCRIBER' ? 'They subscribe, and their filters let it through.' : 'A route names it.';
}

/** Why a delivery was skipped, has failed or waits for a retry, in words. */
export function whyNotSent({ state, cause }: Delivery): string | null {
  return state === 'SKIPPED' ? skipReasons[cause as SkipReason] : cause;
}
