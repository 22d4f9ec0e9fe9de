import type { Reader, Telling } from '../../audience/audience.ts';
import type { MemberGrounds } from '../../audience/inbox/grounds.ts';
import { retellingOf as retellingForMember } from '../../audience/inbox/retelling.ts';
import { retellingOf as retellingForRoute } from '../../audience/routes/audience.ts';
import type { RouteGrounds } from '../../audience/routes/facts.ts';
import { viewOf } from '../../events/views.ts';
import type { DeliveryReason, Event } from '../../generated/prisma/client.ts';
import type { Grounds } from '../../ledger/grounds.ts';
import type { Change } from '../../status/change.ts';

/** What a reader is told in place of the event as it stands. */
export interface Retold extends Telling {
  /** How it differs, in a few words. */
  variant: string | null;
}

type Retell = (reason: DeliveryReason, grounds: Grounds) => Promise<Retold | undefined>;

/** A member's mail is put together from stored events, so this is done before the dry run is rolled back. */
export function reteller(change: Change, event: Event): Retell {
  const known = new Map<string, Retold>();
  return async (reason, grounds) => {
    const { retelling, variant } = retellingFor(change, event, reason, grounds);
    if (!retelling) return undefined;
    const key = `${reason} ${retelling.key}`;
    if (!known.has(key))
      known.set(key, { ...(await retelling.of({ type: event.type, view: viewOf(event) })), variant });
    return known.get(key);
  };
}

function retellingFor(
  { tx: db, settings, project }: Change,
  event: Event,
  reason: DeliveryReason,
  grounds: Grounds,
): Pick<Reader, 'retelling'> & Pick<Retold, 'variant'> {
  if (reason === 'MEMBER') {
    const { items } = grounds as MemberGrounds;
    const retelling = retellingForMember({ db, settings }, event, project, items);
    return { retelling, variant: items[0]!.kind === 'WATCHED' ? 'watching' : null };
  }
  const retelling = reason === 'ROUTE' ? retellingForRoute(event, grounds as RouteGrounds) : undefined;
  return { retelling, variant: retelling?.key ?? null };
}
