import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import type { Maintenance as MaintenanceRow } from '../../generated/prisma/client.ts';
import { inOrder } from '../../status/layout.ts';
import { currentStatuses } from '../../status/shown.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { uuidId } from '../ids.ts';
import { Event } from '../ledger/event.ts';
import { loadMany } from '../loaders.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';
import { Component } from '../status/component.ts';
import { Maintenance, MaintenanceConnection, maintenanceGuard, MaintenanceUpdate } from './maintenance.ts';

const loadCurrent = loadMany(
  ({ db }, ids: string[]) =>
    db.maintenance.findMany({
      where: { projectId: { in: ids }, status: { in: currentStatuses }, retractedAt: null },
      orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
    }),
  (maintenance) => maintenance.projectId,
);

const loadUpdates = loadMany(
  ({ db }, ids: string[]) =>
    db.maintenanceUpdate.findMany({ where: { maintenanceId: { in: ids } }, orderBy: { revision: 'desc' } }),
  (update) => update.maintenanceId,
);

const loadMaintained = loadMany(
  ({ db }, ids: string[]) =>
    db.maintainedComponent.findMany({
      where: { maintenanceId: { in: ids } },
      include: { component: true },
      orderBy: { component: inOrder },
    }),
  (maintained) => maintained.maintenanceId,
);

export const loadThreadEvents = loadMany(
  ({ db }, ids: string[]) =>
    db.event.findMany({ where: { threadId: { in: ids } }, orderBy: { sequence: 'desc' } }),
  (event) => event.threadId,
);

@Resolver(() => Project)
export class ProjectMaintenanceResolver {
  @FieldResolver(() => Maintenance, optional('One maintenance of its own.'))
  async maintenance(
    @Root() project: Project,
    @Arg('id', () => ID, doc("The maintenance's id.")) id: string,
    @Ctx() context: Context,
  ): Promise<Maintenance | null> {
    const maintenance = await maintenanceGuard.find(context, id, 'VIEWER');
    return maintenance?.projectId === project.id ? maintenance : null;
  }

  @FieldResolver(() => [Maintenance], doc('Its running and upcoming maintenance, soonest first.'))
  currentMaintenance(@Root() project: Project, @Ctx() context: Context): Promise<Maintenance[]> {
    return loadCurrent(context, project.id);
  }

  @FieldResolver(
    () => MaintenanceConnection,
    doc('Its completed, cancelled and retracted maintenance, the last entered first.'),
  )
  pastMaintenance(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Maintenance>> {
    const where = {
      projectId: project.id,
      OR: [{ status: { notIn: currentStatuses } }, { retractedAt: { not: null } }],
    };
    return paginate(page, uuidId, ({ id, ...rest }) =>
      services.db.maintenance.findMany({ where: { ...where, id }, ...rest }),
    );
  }
}

@Resolver(() => Maintenance)
export class MaintenanceResolver {
  @FieldResolver(() => [MaintenanceUpdate], doc('Its timeline, newest first.'))
  updates(@Root() { id }: Maintenance, @Ctx() context: Context): Promise<MaintenanceUpdate[]> {
    return loadUpdates(context, id);
  }

  @FieldResolver(() => [Component], doc('Its components. None means the whole project.'))
  async components(@Root() { id }: Maintenance, @Ctx() context: Context): Promise<Component[]> {
    return (await loadMaintained(context, id)).map(({ component }) => component);
  }

  @FieldResolver(() => [Event], doc('What people were told of it, newest first.'))
  events(@Root() { id }: Maintenance, @Ctx() context: Context): Promise<Event[]> {
    return loadThreadEvents(context, id);
  }

  @FieldResolver(() => Date, optional('When its reminder will be sent, if one is still to come.'))
  reminderAt(@Root() { status, notices, remindAt }: MaintenanceRow): Date | null {
    return status === 'SCHEDULED' && notices.includes('REMINDER') ? remindAt : null;
  }
}
