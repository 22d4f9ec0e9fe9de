// Whoever was told of a notice that they may no longer see would wait for its end in vain. A parting is their end.
import { randomUUID } from 'node:crypto';
import { kindOf } from '../../events/catalogue.ts';
import { ended } from '../../events/ended.ts';
import { publish } from '../../events/publish.ts';
import {
  groupsNeeded,
  type Restrictions,
  restrictionsNow,
  restrictionsOf,
} from '../../events/restrictions.ts';
import { asComponents } from '../../events/scope.ts';
import { viewOf } from '../../events/views.ts';
import { type Event, Prisma } from '../../generated/prisma/client.ts';
import type { Change } from '../change.ts';
import { currentStatuses } from '../shown.ts';
import { baseViews } from '../views.ts';

/** Call it when a notice's groups or components have changed. The ledger says who gets the event, if there is one. */
export async function partFromLostReaders(change: Change, threadId: string): Promise<Event | undefined> {
  const { tx, author, now } = change;
  const where = {
    threadId,
    retracted: false,
    publicView: { not: Prisma.DbNull },
    reach: { not: 'TEAM' },
  } as const;
  const last = await tx.event.findFirst({
    where: { ...where, mends: { isEmpty: true } },
    orderBy: { sequence: 'desc' },
  });
  const restrictions = last && (await restrictionsNow(tx, last));
  if (!last || !restrictions) return undefined;

  const select = { id: true, type: true, restrictions: true };
  const events = await tx.event.findMany({ where, select, orderBy: { sequence: 'asc' } });
  const sinceParting = events.slice(
    Math.max(
      0,
      events.findLastIndex((event) => kindOf(event).isParting),
    ),
  );
  if (!sinceParting.some((event) => isNarrower(restrictions, restrictionsOf(event)))) return undefined;

  const { teamView, publicView } = await baseViews(change);
  const maintenance = await tx.maintenance.findUnique({ where: { id: threadId } });
  const ending = { id: randomUUID(), at: now.toISOString(), url: publicView.project.url };
  const notice = ended(viewOf(last, 'publicView'), { ...ending, revision: maintenance?.revision });
  return publish(tx, {
    type: maintenance ? 'maintenance.no_longer_applies' : 'incident.no_longer_applies',
    threadId,
    severity: last.severity ?? undefined,
    components: asComponents(restrictions.notice.scope),
    teamView: { ...teamView, ...notice },
    publicView: { ...publicView, ...notice },
    mends: events.filter((event) => !kindOf(event).amends).map(({ id }) => id),
    madeBy: author,
    createdAt: now,
  });
}

/** The same for all that is still to end on a component whose groups have changed. */
export async function partOverComponent(change: Change, componentId: string): Promise<Event[]> {
  const { tx, project } = change;
  const standing = { projectId: project.id, scope: { has: componentId }, retractedAt: null };
  const incidents = await tx.incident.findMany({ where: { ...standing, resolvedAt: null } });
  // A calendar changes an entry only for a higher revision.
  const windows = await tx.maintenance.updateManyAndReturn({
    where: { ...standing, status: { in: currentStatuses } },
    data: { revision: { increment: 1 } },
  });
  const partings = [];
  for (const { id } of [...incidents, ...windows]) partings.push(await partFromLostReaders(change, id));
  return partings.filter((parting) => parting !== undefined);
}

/** Whether someone may have seen it before and not now. */
function isNarrower(now: Restrictions, before: Restrictions | null): boolean {
  const neededBefore = groupsNeeded(before);
  return groupsNeeded(now).some((ids) => !neededBefore.some((old) => old.every((id) => ids.includes(id))));
}
