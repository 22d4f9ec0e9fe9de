// Whether the world has moved on since a proposal was made, so that its words may no longer be true.
import type { Proposal } from '../generated/prisma/client.ts';
import type { Transaction } from '../platform/database.ts';
import { digestOf } from '../platform/digest.ts';
import { componentsSet, type Step, stepsOf, type Subject } from './steps.ts';

/** How the things that a proposal changes stand at one moment. */
export type Standing = {
  rehearsal: boolean;
  retracted?: boolean;
  /** Of an incident. */
  resolved?: boolean;
  internal?: boolean;
  /** How many public updates it has had. Notes for the team overtake nothing. */
  updates?: number;
  /** A digest of all else that the public reads of it. */
  wording?: string;
  /** For a proposal that opens an incident. */
  publicIncidents?: number;
  /** A digest of the statuses of the components that it sets. */
  statuses?: string;
};

export async function standingOf(db: Transaction, subject: Subject, steps: Step[]): Promise<Standing> {
  const { projectId, incidentId, maintenanceId } = subject;
  const { rehearsal } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  const standing: Standing = {
    rehearsal,
    ...(incidentId && (await incidentStanding(db, incidentId))),
    ...(maintenanceId && (await maintenanceStanding(db, maintenanceId))),
  };
  if (steps.some(({ mutation }) => mutation === 'incidentOpen'))
    standing.publicIncidents = await db.incident.count({ where: { projectId, internal: false } });
  const keys = componentsSet(steps);
  if (keys.length > 0) {
    const select = { key: true, status: true, ownStatus: true };
    const where = { projectId, key: { in: keys } };
    standing.statuses = digestOf(await db.component.findMany({ where, select, orderBy: { key: 'asc' } }));
  }
  return standing;
}

async function incidentStanding(db: Transaction, id: string): Promise<Partial<Standing>> {
  const { title, status, severity, postmortem, onlyFor, internal, ...incident } =
    await db.incident.findUniqueOrThrow({ where: { id } });
  const { _count, _max } = await db.incidentUpdate.aggregate({
    where: { incidentId: id, internal: false },
    _count: { id: true, retractedAt: true },
    _max: { editedAt: true },
  });
  const affected = await db.affectedComponent.findMany({
    where: { incidentId: id },
    orderBy: { componentId: 'asc' },
  });
  const impacts = await db.statusSpan.findMany({
    where: { causeId: id },
    select: { componentId: true, status: true, since: true, until: true },
    orderBy: [{ componentId: 'asc' }, { since: 'asc' }],
  });
  return {
    retracted: incident.retractedAt !== null,
    resolved: incident.resolvedAt !== null,
    internal,
    updates: _count.id,
    wording: digestOf([
      title,
      status,
      severity,
      postmortem,
      onlyFor,
      affected,
      impacts,
      incident.startedAt,
      incident.resolvedAt,
      _count.retractedAt,
      _max.editedAt,
    ]),
  };
}

async function maintenanceStanding(db: Transaction, id: string): Promise<Partial<Standing>> {
  const { title, status, impact, startsAt, endsAt, scope, onlyFor, retractedAt } =
    await db.maintenance.findUniqueOrThrow({ where: { id } });
  const { _count, _max } = await db.maintenanceUpdate.aggregate({
    where: { maintenanceId: id },
    _count: true,
    _max: { editedAt: true },
  });
  return {
    retracted: retractedAt !== null,
    updates: _count,
    wording: digestOf([title, status, impact, startsAt, endsAt, scope, onlyFor, _max.editedAt]),
  };
}

/** The weightiest way in which the proposal has been overtaken, in words for a responder. Null if it has not. */
export function whyOvertaken(proposal: Proposal, now: Standing): string | null {
  const then = proposal.basis as Standing;
  const it = proposal.incidentId ? 'The incident' : 'The maintenance';
  const changed = (fact: keyof Standing): boolean => then[fact] !== now[fact];
  const reopens = stepsOf(proposal).some(
    ({ mutation, input: { status } }) => mutation === 'incidentUpdate' && status && status !== 'RESOLVED',
  );

  if (now.retracted) return `${it} has been retracted.`;
  // Also if it was resolved beforehand, since the agent may have read it just before that.
  if (now.resolved && reopens) return 'The incident is resolved, and approving this would reopen it.';
  if (then.rehearsal && !now.rehearsal)
    return 'It was proposed in a rehearsal, and would now be sent for real.';
  if (changed('resolved')) return `The incident has been ${now.resolved ? 'resolved' : 'reopened'} since.`;
  if (changed('internal')) return 'The incident has been made public since.';
  if (changed('updates')) return `${it} has had another update since.`;
  if (changed('wording')) return `${it} has been changed since.`;
  if (changed('publicIncidents')) return 'Another public incident has been opened since.';
  if (changed('statuses')) return 'The status of a component that it sets has changed since.';
  return null;
}
