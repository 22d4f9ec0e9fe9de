import type { Restrictions } from '../../events/restrictions.ts';
import type { Event } from '../../generated/prisma/client.ts';
import { endFor } from '../owed.ts';
import { leftOutReasons } from '../subscribers/matching.ts';

/** The rules that can leave a component's extra address out, in the order in which they are asked. */
export const noCopyReasons = {
  KNEW_ALREADY: leftOutReasons.KNEW_ALREADY,
  SWITCHED_OFF: 'Mail was switched off for this type of event.',
  NOT_TOLD_BEFORE: 'It had no copy of the incident, so it got none of its end.',
  OTHER_COMPONENTS: 'It is the extra address of other components.',
  MUTED: 'Its component had mail muted.',
  OTHER_CUSTOMERS: leftOutReasons.OTHER_CUSTOMERS,
};

/** An admin entered the address for these components, so it sees them, whoever else does and even if the page is private. */
export function restrictionsForCopy(
  restrictions: Restrictions | null,
  ownIds: string[],
): Restrictions | null {
  if (!restrictions) return null;
  const components = restrictions.components.map((one) =>
    ownIds.includes(one.id) ? { ...one, onlyFor: [] } : one,
  );
  return { ...restrictions, components };
}

/** How an extra address stands to an event. */
interface CopyFacts {
  knowsAlready: boolean;
  hasHeard: boolean;
  /** The event is about its component. */
  isAffected: boolean;
  /** The event is not addressed to other customers alone. */
  maySee: boolean;
  /** The media that its component has muted. */
  muted: string[];
}

/** The one definition of whether an extra address or a contact is told: the rule that leaves it out, or null. */
export function whyNoCopy(event: Event, facts: CopyFacts): keyof typeof noCopyReasons | null {
  if (facts.knowsAlready) return 'KNEW_ALREADY';
  if (event.switchedOff.includes('mail')) return 'SWITCHED_OFF';
  const end = endFor(event, facts);
  if (end === 'NOT_TOLD_BEFORE') return end;
  if (!end && !facts.isAffected) return 'OTHER_COMPONENTS';
  if (!end && facts.muted.includes('mail')) return 'MUTED';
  return facts.maySee ? null : 'OTHER_CUSTOMERS';
}
