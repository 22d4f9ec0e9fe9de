import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import type { MonitorCheck as CheckRow, Monitor as MonitorRow } from '../../generated/prisma/client.ts';
import { hasOverride, noiseSince, recommendOverride } from '../../monitoring/alarms/overrides.ts';
import { Alarm, loadAlarm } from '../alerts/alarm.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { bigintId } from '../ids.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';
import { Component } from '../status/component.ts';
import { loadComponents } from '../status/project-status-resolver.ts';
import { Monitor, MonitorCheck, MonitorCheckConnection } from './monitor.ts';

const loadMonitors = loadMany(
  ({ db }, ids: string[]) =>
    db.monitor.findMany({ where: { projectId: { in: ids } }, orderBy: [{ name: 'asc' }, { key: 'asc' }] }),
  (monitor) => monitor.projectId,
);

const loadLatestCheck = loadOne(
  ({ db }, ids: string[]) => db.$queryRaw<CheckRow[]>`
    SELECT latest.* FROM unnest(${ids}::uuid[]) AS monitor (id), LATERAL (
      SELECT * FROM "MonitorCheck" WHERE "monitorId" = monitor.id ORDER BY id DESC LIMIT 1) AS latest`,
  (check) => check.monitorId,
);

/** By the project's id and the monitor's key. */
const loadResolved = loadMany(
  ({ db, clock }, keys: string[]) =>
    db.incident.findMany({
      where: {
        projectId: { in: [...new Set(keys.map((key) => key.split(' ')[0]!))] },
        monitor: { not: null },
        resolvedAt: { gte: noiseSince(clock.now()) },
      },
      select: { projectId: true, monitor: true, acknowledgedAt: true, editedAt: true },
    }),
  ({ projectId, monitor }) => `${projectId} ${monitor}`,
);

@Resolver(() => Project)
export class ProjectMonitorsResolver {
  @FieldResolver(() => [Monitor], doc('Its monitors, by name.'))
  monitors(@Root() project: Project, @Ctx() context: Context): Promise<Monitor[]> {
    return loadMonitors(context, project.id);
  }

  @FieldResolver(() => Monitor, optional('One of its monitors.'))
  async monitor(
    @Root() project: Project,
    @Arg('key', () => String, doc("The monitor's key.")) key: string,
    @Ctx() context: Context,
  ): Promise<Monitor | undefined> {
    return (await loadMonitors(context, project.id)).find((monitor) => monitor.key === key);
  }
}

@Resolver(() => Monitor)
export class MonitorResolver {
  @FieldResolver(() => Component, optional('The component that it watches.'))
  async component(
    @Root() { projectId, componentId }: MonitorRow,
    @Ctx() context: Context,
  ): Promise<Component | undefined> {
    return (await loadComponents(context, projectId)).find(({ id }) => id === componentId);
  }

  @FieldResolver(() => Alarm, doc('Its latest incident, and whether a failure is being held.'))
  alarm(@Root() { id }: Monitor, @Ctx() context: Context): Promise<Alarm | null> {
    return loadAlarm(context, id);
  }

  @FieldResolver(
    () => Date,
    optional('While an override lasts, its end. Until then its incidents open in the digest tier.'),
  )
  digestUntil(@Root() monitor: MonitorRow, @Ctx() { services }: Context): Date | null {
    return hasOverride(monitor, services.clock.now()) ? monitor.digestUntil : null;
  }

  @FieldResolver(() => String, optional('Why an override is recommended, if it is.'))
  async overrideRecommendation(@Root() monitor: MonitorRow, @Ctx() context: Context): Promise<string | null> {
    const resolved = await loadResolved(context, `${monitor.projectId} ${monitor.key}`);
    return recommendOverride(monitor, resolved, context.services.clock.now());
  }

  @FieldResolver(() => MonitorCheck, optional('The last check that it was given.'))
  latestCheck(@Root() { id }: Monitor, @Ctx() context: Context): Promise<MonitorCheck | null> {
    return loadLatestCheck(context, id);
  }

  @FieldResolver(() => MonitorCheckConnection, doc('Its recent results, the last given first.'))
  checks(
    @Root() { id: monitorId }: Monitor,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<MonitorCheck>> {
    return paginate(page, bigintId, ({ id, ...rest }) =>
      services.db.monitorCheck.findMany({ where: { monitorId, id }, ...rest }),
    );
  }
}

@Resolver(() => MonitorCheck)
export class MonitorCheckResolver {
  @FieldResolver(() => ID, doc('Its id.'))
  id(@Root() check: CheckRow): string {
    return String(check.id);
  }
}
