import { z } from 'zod';
import { openAlertsOf } from '../audience/destinations/pagers.ts';
import { type Fate, fatesWithout, type ScopePart } from '../audience/routes/scope.ts';
import { destinationKind } from '../channels/registry.ts';
import type { Prisma } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';
import { key as keyFormat } from '../platform/names.ts';
import { currentStatuses, stillOpen } from '../status/shown.ts';

/** Something that depends on what is to be deleted. */
export interface Dependent {
  name: string;
  /** What the deletion does to it. */
  consequence: string;
  /** The deletion is refused until this is changed. */
  blocks: boolean;
}

type Finder = (db: Database, projectId: string, key: string) => Promise<Dependent[]>;

const finders = {
  COMPONENT: ofComponent,
  COMPONENT_GROUP: ofGroup,
  MONITOR: ofMonitor,
  ALERT_SOURCE: ofAlertSource,
  DESTINATION: ofDestination,
  CUSTOM_EVENT_TYPE: ofEventType,
} satisfies Record<string, Finder>;

export type Deletable = keyof typeof finders;

/** `key` is the id of what has no key. Nothing depends on what does not exist. */
export async function dependentsOf(
  db: Database,
  projectId: string,
  kind: Deletable,
  key: string,
): Promise<Dependent[]> {
  const format = kind === 'ALERT_SOURCE' || kind === 'DESTINATION' ? z.guid() : keyFormat;
  return format.safeParse(key).success ? finders[kind](db, projectId, key) : [];
}

async function ofComponent(db: Database, projectId: string, key: string): Promise<Dependent[]> {
  const component = await db.component.findFirst({
    where: { projectId, key, archivedAt: null },
    include: { monitors: true, componentNotifications: true },
  });
  if (!component) return [];
  const affecting = { components: { some: { componentId: component.id } } };
  const maintenance = await db.maintenance.findMany({
    where: { projectId, status: { in: currentStatuses }, retractedAt: null, ...affecting },
  });
  const series = await db.maintenanceSeries.findMany({
    where: { projectId, endedAt: null, scope: { has: component.id } },
  });
  const { monitors, componentNotifications } = component;
  return [
    ...(await routesAbout(db, projectId, 'components', key)),
    ...monitors.map(({ name }) => dependent(`Monitor "${name}"`, 'Its incidents will name no component.')),
    ...(await openIncidents(
      db,
      { projectId, ...affecting },
      'Its messages will no longer list this component.',
    )),
    ...maintenance.map(({ title }) =>
      dependent(`Maintenance "${title}"`, 'It goes on naming this component.'),
    ),
    ...series.map(({ title }) =>
      dependent(
        `Repeating maintenance "${title}"`,
        'Its later windows leave this component out, and stop if it has no other.',
      ),
    ),
    ...(await followers(
      db,
      projectId,
      component.id,
      'They keep their other choices, and get nothing in its place.',
    )),
    ...componentNotifications.flatMap(({ extraAddress }) =>
      extraAddress
        ? dependent(`Extra address ${extraAddress}`, "It gets no more of this component's mail.")
        : [],
    ),
  ];
}

async function ofGroup(db: Database, projectId: string, key: string): Promise<Dependent[]> {
  const group = await db.componentGroup.findFirst({
    where: { projectId, key },
    include: { components: { where: { archivedAt: null } } },
  });
  if (!group) return [];
  return [
    ...(await routesAbout(db, projectId, 'components', key)),
    ...group.components.map(({ name }) => dependent(`Component "${name}"`, 'It stays, in no group.')),
    ...(await followers(db, projectId, group.id, "They stop hearing of the group's components.")),
  ];
}

const BY_HAND = 'It must be resolved by hand.';

async function ofMonitor(db: Database, projectId: string, key: string): Promise<Dependent[]> {
  const monitor = await db.monitor.findFirst({ where: { projectId, key } });
  if (!monitor) return [];
  return [
    ...(await routesAbout(db, projectId, 'monitors', key)),
    ...(await openIncidents(db, { projectId, alarm: { monitorId: monitor.id } }, BY_HAND)),
  ];
}

async function ofAlertSource(db: Database, projectId: string, id: string): Promise<Dependent[]> {
  const source = await db.alertSource.findFirst({ where: { projectId, id } });
  if (!source) return [];
  // Routes name a kind of source, which any caller may give its incidents too, so the name stays in them.
  const kind = source.kind.toLowerCase();
  const isLast = (await db.alertSource.count({ where: { projectId, kind: source.kind } })) === 1;
  const routes = isLast ? await db.route.findMany({ where: { projectId }, orderBy: { id: 'asc' } }) : [];
  return [
    ...routes
      .filter(({ sources }) => sources.some((name) => name.toLowerCase() === kind))
      .map(({ name }) =>
        dependent(`Route "${name}"`, `It names the source ${kind}, and this is the last one.`),
      ),
    ...(await openIncidents(db, { projectId, alarm: { sourceId: id } }, BY_HAND)),
  ];
}

async function ofDestination(db: Database, projectId: string, id: string): Promise<Dependent[]> {
  const destination = await db.destination.findFirst({
    where: { projectId, id, deleted: false },
    include: { routes: { include: { _count: true }, orderBy: { id: 'asc' } } },
  });
  if (!destination) return [];
  const alerts = destinationKind(destination.channel).keepsAlerts ? await openAlertsOf(db, destination) : [];
  return [
    ...destination.routes.map(({ name, _count }) =>
      dependent(
        `Route "${name}"`,
        _count.destinations > 1 ? 'It keeps its other destinations.' : 'It will have no destination left.',
      ),
    ),
    ...(await openIncidents(db, { id: { in: alerts } }, 'Its alert is still resolved when the incident is.')),
  ];
}

async function ofEventType(db: Database, projectId: string, type: string): Promise<Dependent[]> {
  const naming = { where: { projectId, eventTypes: { has: type } } };
  const blocking = (noun: string, rows: { name: string }[]): Dependent[] =>
    rows.map(({ name }) => dependent(`${noun} "${name}"`, 'Take the type out of it first.', true));
  const templates = await db.messageTemplate.count({ where: { projectId, eventType: type } });
  return [
    ...blocking('Route', await db.route.findMany(naming)),
    ...blocking('Destination', await db.destination.findMany(naming)),
    ...(templates > 0 ? [dependent(counted(templates, 'template'), 'Deleted with the type.')] : []),
  ];
}

const fates: Record<Fate['fate'], string> = {
  narrows: 'It keeps the rest of its scope.',
  goes: 'It covers nothing else, so it is deleted too.',
  keeps: 'It goes on naming this, and is marked under Routes until you change it.',
};

async function routesAbout(
  db: Database,
  projectId: string,
  part: ScopePart,
  key: string,
): Promise<Dependent[]> {
  const found = await fatesWithout(db, projectId, part, key);
  return found.map(({ route, fate }) => dependent(`Route "${route.name}"`, fates[fate]));
}

const MOST_INCIDENTS = 10;

async function openIncidents(
  db: Database,
  which: Prisma.IncidentWhereInput,
  consequence: string,
): Promise<Dependent[]> {
  const where = { ...which, ...stillOpen };
  const named = await db.incident.findMany({ where, orderBy: { number: 'desc' }, take: MOST_INCIDENTS });
  const rest = (await db.incident.count({ where })) - named.length;
  return [
    ...named.map(({ number, title }) => dependent(`Open incident #${number}, "${title}"`, consequence)),
    ...(rest > 0 ? [dependent(counted(rest, 'more open incident'), 'The same holds for each.')] : []),
  ];
}

async function followers(
  db: Database,
  projectId: string,
  id: string,
  consequence: string,
): Promise<Dependent[]> {
  const count = await db.subscriber.count({ where: { projectId, state: 'ACTIVE', follows: { has: id } } });
  return count > 0 ? [dependent(`${counted(count, 'subscriber')} following it`, consequence)] : [];
}

function dependent(name: string, consequence: string, blocks = false): Dependent {
  return { name, consequence, blocks };
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
