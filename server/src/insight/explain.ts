import { type SkipReason, skipReasons } from '../audience/audience.ts';
import type { Delivery } from '../generated/prisma/client.ts';
import type { Grounds } from '../ledger/grounds.ts';

/** Why a delivery exists, in words. A subscriber's row has no grounds, to keep it narrow. */
export function whyPlanned({ grounds }: Delivery): string {
  return (grounds as Grounds | null)?.why ?? 'They subscribe, and their filters let it through.';
}

/** Why a delivery was skipped, has failed or waits for a retry, in words. */
export function whyNotSent({ state, cause }: Delivery): string | null {
  return state === 'SKIPPED' ? skipReasons[cause as SkipReason] : cause;
}
