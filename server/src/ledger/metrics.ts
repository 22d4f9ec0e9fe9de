import { Gauge, Registry } from 'prom-client';
import type { Project } from '../generated/prisma/client.ts';
import { liveWorkers } from '../platform/workers.ts';
import type { Services } from '../platform/services.ts';
import { laneStatuses } from './lane-status.ts';

type Labels = 'project' | 'channel';

/** Read from the database, so that any one process reports for all workers. */
export async function metricsOf(services: Services, projects: Project[]): Promise<Registry> {
  const registry = new Registry();
  const ids = projects.map(({ id }) => id);
  const slugs = new Map(projects.map(({ id, slug }) => [id, slug]));
  const gauge = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Gauge<Label> =>
    new Gauge({ name: `belfry_${name}`, help, labelNames, registers: [registry] });

  gauge('workers', 'Worker processes that are running.').set((await liveWorkers(services)).length);

  const backlog = gauge<Labels>(
    'backlog',
    'Deliveries that are waiting or being sent.',
    'project',
    'channel',
  );
  const oldest = gauge<Labels>(
    'oldest_due_seconds',
    'How long the oldest due delivery has waited.',
    'project',
    'channel',
  );
  const paused = gauge<Labels>('lanes_paused', 'Lanes that are paused.', 'project', 'channel');
  const lanes = await laneStatuses(services.db, ids);
  const age = ({ dueSince }: (typeof lanes)[number]): number =>
    dueSince ? (Date.now() - dueSince.getTime()) / 1000 : 0;
  // A channel may have several lanes. The one that has waited longest is set last.
  for (const lane of lanes.toSorted((a, b) => age(a) - age(b))) {
    const labels = { project: slugs.get(lane.projectId), channel: lane.channel };
    backlog.inc(labels, lane.pending);
    paused.inc(labels, lane.pausedAt ? 1 : 0);
    oldest.set(labels, Math.max(age(lane), 0));
  }

  // Not a counter, since a resend takes a delivery out of "failed", and Prometheus would read that as a restart.
  const finished = gauge(
    'deliveries',
    'Deliveries that have ended, by how.',
    'project',
    'channel',
    'outcome',
  );
  for (const { projectId, channel, outcome, count } of await outcomes(services, ids)) {
    finished.set({ project: slugs.get(projectId), channel, outcome }, count);
  }

  const toNotify = gauge(
    'time_to_notify_seconds',
    "From a project's latest event that reached anyone to its first, and its last, recipient so far.",
    'project',
    'recipient',
  );
  for (const { projectId, first, last } of await latestTimes(services, ids)) {
    toNotify.set({ project: slugs.get(projectId), recipient: 'first' }, first);
    toNotify.set({ project: slugs.get(projectId), recipient: 'last' }, last);
  }
  return registry;
}

function outcomes(
  { db }: Services,
  projectIds: string[],
): Promise<{ projectId: string; channel: string; outcome: string; count: number }[]> {
  return db.$queryRaw`
    SELECT "projectId", channel, lower(state::text) AS outcome, sum(count)::float8 AS count
    FROM "Lane" lane JOIN "DeliveryCount" ON "laneId" = lane.id
    WHERE "projectId" = ANY (${projectIds}::uuid[]) AND state NOT IN ('PENDING', 'DEFERRED') GROUP BY 1, 2, 3`;
}

function latestTimes(
  { db }: Services,
  projectIds: string[],
): Promise<{ projectId: string; first: number; last: number }[]> {
  return db.$queryRaw`
    SELECT project.id AS "projectId", latest.* FROM unnest(${projectIds}::uuid[]) project (id), LATERAL (
      SELECT extract(epoch FROM sent.first - e."createdAt")::float8 AS first,
        extract(epoch FROM sent.last - e."createdAt")::float8 AS last
      FROM "Event" e, LATERAL (
        SELECT min("firstAt") AS first, max("lastAt") AS last FROM "DeliveryCount" WHERE "eventId" = e.id AND state = 'SENT'
      ) sent
      WHERE e."projectId" = project.id AND e.reach <> 'PERSON' AND sent.first IS NOT NULL ORDER BY e.id DESC LIMIT 1
    ) latest`;
}
