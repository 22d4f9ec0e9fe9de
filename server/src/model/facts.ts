// All that is ever sent to a model. docs/model.md lists the same, so change both together.
import type { Incident, IncidentUpdate, Prisma, Project } from '../generated/prisma/client.ts';
import { formatTime } from '../messages/time.ts';
import type { Finding } from '../monitoring/alarms/finding.ts';
import { cut } from '../platform/cut.ts';
import type { Transaction } from '../platform/database.ts';
import { recentDeployments } from '../status/deployments.ts';
import { inOrder } from '../status/layout.ts';
import { lowerCase } from '../status/views.ts';

const limits = { name: 200, entry: 800, detail: 1000, alerts: 3000, components: 20, comments: 20 };

export interface Subject {
  project: Project;
  incident: Incident;
}

/** Only what every reader of the incident can see, whichever customer groups they are in. */
export function publicFacts(db: Transaction, subject: Subject, entries: number): Promise<object> {
  return story(db, subject, entries, {
    updates: { internal: false },
    components: { onlyFor: { isEmpty: true } },
  });
}

export async function teamFacts(db: Transaction, subject: Subject, entries: number): Promise<object> {
  const { project, incident } = subject;
  const alarm = await db.alarm.findUnique({ where: { incidentId: incident.id } });
  const alerts = (alarm?.finding as Finding | null)?.details ?? (incident.summaryByAlarm && incident.summary);
  const deployments = await recentDeployments(db, project.id, await lastOpening(db, incident));
  const detail = (text: string | null): string | undefined => (text ? cut(text, limits.detail) : undefined);
  return {
    ...(await story(db, subject, entries, {})),
    environment: detail(incident.environment),
    summary: detail(incident.summaryByAlarm ? null : incident.summary),
    impact: detail(incident.impact),
    rootCause: detail(incident.rootCause),
    recommendedAction: detail(incident.recommendedAction),
    alerts: alerts ? cut(alerts, limits.alerts) : undefined,
    deploymentsInTheHourBefore: deployments.map(({ name, at }) => ({
      name: cut(name, limits.name),
      at: timeIn(project, new Date(at)),
    })),
  };
}

/** When an open incident last came back, or else when it started. */
async function lastOpening(db: Transaction, { id, startedAt, resolvedAt }: Incident): Promise<Date> {
  if (resolvedAt) return startedAt;
  const updates = await db.incidentUpdate.findMany({
    where: { incidentId: id, retractedAt: null },
    select: { status: true, createdAt: true },
    orderBy: { number: 'asc' },
  });
  const resolution = updates.findLastIndex(({ status }) => status === 'RESOLVED');
  return (resolution >= 0 && updates[resolution + 1]?.createdAt) || startedAt;
}

export async function teamComments(db: Transaction, { project, incident }: Subject): Promise<object[]> {
  const comments = await db.comment.findMany({
    where: { incidentId: incident.id },
    orderBy: { id: 'asc' },
    take: -limits.comments,
  });
  return comments.map(({ body, createdAt }) => ({
    at: timeIn(project, createdAt),
    text: cut(body, limits.entry),
  }));
}

/** Of a long timeline it has the first entry and the latest ones. */
async function story(
  db: Transaction,
  { project, incident }: Subject,
  entries: number,
  only: { updates?: Prisma.IncidentUpdateWhereInput; components?: Prisma.ComponentWhereInput },
): Promise<object> {
  const where = { incidentId: incident.id, retractedAt: null, ...only.updates };
  const some = (take: number, after = 0): Promise<IncidentUpdate[]> =>
    db.incidentUpdate.findMany({
      where: { ...where, number: { gt: after } },
      orderBy: { number: 'asc' },
      take,
    });
  const first = await some(1);
  const updates = [...first, ...(await some(1 - entries, first[0]?.number))];
  const affected = await db.affectedComponent.findMany({
    where: { incidentId: incident.id, component: { archivedAt: null, ...only.components } },
    include: { component: true },
    orderBy: { component: inOrder },
    take: limits.components,
  });
  return {
    service: cut(project.name, limits.name),
    title: cut(incident.title, limits.name),
    status: lowerCase(incident.status),
    severity: lowerCase(incident.severity),
    startedAt: timeIn(project, incident.startedAt),
    resolvedAt: incident.resolvedAt ? timeIn(project, incident.resolvedAt) : undefined,
    components: affected.map(({ component, status }) => ({
      name: cut(component.name, limits.name),
      status: incident.resolvedAt ? undefined : lowerCase(status),
    })),
    timeline: updates.map(({ createdAt, status, body }) => ({
      at: timeIn(project, createdAt),
      status: lowerCase(status),
      text: cut(body, limits.entry),
    })),
  };
}

function timeIn({ timeZone }: Project, time: Date): string {
  return formatTime(time.toISOString(), timeZone, 'en-GB');
}
