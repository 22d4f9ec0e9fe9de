import type { AlertSource, Monitor } from '../../generated/prisma/client.ts';
import type { Change } from '../../status/change.ts';

/** The same change, with a monitor or an alert source as the author of what it writes. */
export function onBehalfOf(change: Change, owner: Monitor | AlertSource): Change {
  const actorKind = 'measure' in owner ? 'MONITOR' : 'ALERT_SOURCE';
  return { ...change, author: { actorKind, actorId: owner.id, actorName: owner.name } };
}
