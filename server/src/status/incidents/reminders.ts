import { mayRespond } from '../../access/actor.ts';
import { activeMembers } from '../../access/team.ts';
import type { Incident, Prisma } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import { type Change, changeProject } from '../change.ts';
import { holdIfDueBeforeRestore } from '../overdue.ts';
import { shown } from '../shown.ts';
import { latestPublicUpdate } from './promises.ts';
import { tellTeam } from './publishing.ts';
import { nextReminder, type Silence } from './reminder-times.ts';

const open = { ...shown, resolvedAt: null, project: { deletedAt: null } } satisfies Prisma.IncidentWhereInput;

const select = {
  id: true,
  projectId: true,
  assigneeId: true,
  silent: true,
  toldElsewhere: true,
  remindedAt: true,
  project: { select: { reminderMinutes: true } },
  updates: { ...latestPublicUpdate, select: { postedAt: true, createdAt: true, nextUpdateBy: true } },
} satisfies Prisma.IncidentSelect;

type Watched = Prisma.IncidentGetPayload<{ select: typeof select }>;

/** Reminds the team of each open public incident whose next update is due. */
export async function remindOfUpdates(services: Services): Promise<void> {
  const { db, clock } = services;
  for (const incident of await db.incident.findMany({ where: open, select })) {
    if (overdue(incident, clock.now()))
      await changeProject(services, incident.projectId, (change) => remind(change, incident.id));
  }
}

async function remind(change: Change, id: string): Promise<void> {
  const { tx, now } = change;
  const incident = await tx.incident.findFirst({ where: { ...open, id }, select });
  const due = incident && overdue(incident, now);
  if (!due) return;

  await tx.incident.update({ where: { id }, data: { remindedAt: now } });
  const reminder = {
    memberIds: await whoOwesIt(change, incident),
    silentForMs: now.getTime() - due.since.getTime(),
    promisedInMs: due.promise && due.promise.getTime() - now.getTime(),
  };
  await tellTeam(change, id, 'incident.update_due', { reminder });
  await holdIfDueBeforeRestore(change, id, due.at);
}

/** Null unless a reminder is due by now. */
function overdue(incident: Watched, now: Date): (Silence & { at: Date }) | null {
  const [latest] = incident.updates;
  // What was imported is history, until somebody posts an update here.
  if (!latest || (incident.toldElsewhere && !latest.postedAt)) return null;
  const silence = { since: latest.postedAt ?? latest.createdAt, promise: latest.nextUpdateBy };
  const minutes = incident.silent ? 0 : incident.project.reminderMinutes;
  const at = nextReminder(silence, minutes, incident.remindedAt);
  return at && at <= now ? { ...silence, at } : null;
}

/** The assignee, or else everyone who can post an update. */
async function whoOwesIt(
  { tx, project }: Change,
  { assigneeId }: Pick<Incident, 'assigneeId'>,
): Promise<string[]> {
  const responders = (await activeMembers(tx, project.id)).filter(mayRespond);
  const ids = responders.map(({ id }) => id);
  return assigneeId && ids.includes(assigneeId) ? [assigneeId] : ids;
}
