import type { Reader, EventVersion } from '../../audience/audience.ts';
import { versionOf as versionForMember } from '../../audience/inbox/version.ts';
import { versionOf as versionForRoute } from '../../audience/routes/audience.ts';
import { viewOf } from '../../events/views.ts';
import type { DeliveryReason, Event } from '../../generated/prisma/client.ts';
import { type Grounds, groundsOf } from '../../ledger/grounds.ts';
import type { Change } from '../../status/change.ts';

/** What a reader is told in place of the event as it stands. */
export interface LabelledVersion extends EventVersion {
  /** How it differs, in a few words. */
  variant: string | null;
}

type FindVersion = (reason: DeliveryReason, grounds: Grounds) => Promise<LabelledVersion | undefined>;

/** A member's mail is put together from stored events, so this is done before the dry run is rolled back. */
export function versionFinder(change: Change, event: Event): FindVersion {
  const known = new Map<string, LabelledVersion>();
  return async (reason, grounds) => {
    const { ownVersion, variant } = versionFor(change, event, reason, grounds);
    if (!ownVersion) return undefined;
    const key = `${reason} ${ownVersion.key}`;
    if (!known.has(key))
      known.set(key, { ...(await ownVersion.of({ type: event.type, view: viewOf(event) })), variant });
    return known.get(key);
  };
}

function versionFor(
  { tx: db, settings, project }: Change,
  event: Event,
  reason: DeliveryReason,
  grounds: Grounds,
): Pick<Reader, 'ownVersion'> & Pick<LabelledVersion, 'variant'> {
  if (reason === 'MEMBER') {
    const { items } = groundsOf(reason, { grounds });
    const ownVersion = versionForMember({ db, settings }, event, project, items);
    return { ownVersion, variant: items[0]!.kind === 'WATCHED' ? 'watching' : null };
  }
  const ownVersion = reason === 'ROUTE' ? versionForRoute(event, groundsOf(reason, { grounds })) : undefined;
  return { ownVersion, variant: ownVersion?.key ?? null };
}
