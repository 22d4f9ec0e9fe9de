import { amendmentReasons } from '../audience/amendments.ts';
import { type SkipReason, skipReasons } from '../audience/audience.ts';
import { kindOf } from '../events/catalogue.ts';
import { restrictionsOf, seesEvent } from '../events/restrictions.ts';
import type { Delivery, Event } from '../generated/prisma/client.ts';
import { groundsOf } from '../ledger/grounds.ts';

/** Why a delivery exists, in words. A subscriber's row has no grounds, to keep it narrow. */
export function whyPlanned(delivery: Delivery, event: Event): string {
  if (delivery.reason === 'SUBSCRIBER' && kindOf(event).amends) return amendmentReasons.TOLD;
  const inGroup = seesEvent(restrictionsOf(event), []) ? '' : ' are in a customer group that sees it,';
  return (
    groundsOf(delivery.reason, delivery)?.why ?? `They subscribe,${inGroup} and their filters let it through.`
  );
}

/** Why a delivery was skipped, has failed or waits for a retry, in words. */
export function whyNotSent({ state, cause }: Delivery): string | null {
  return state === 'SKIPPED' ? skipReasons[cause as SkipReason] : cause;
}
