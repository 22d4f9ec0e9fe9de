import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { AlertGroup as GroupRow } from '../../generated/prisma/client.ts';
import {
  createAlertSource,
  deleteAlertSource,
  rotateAlertSource,
  updateAlertSource,
} from '../../monitoring/alerts/sources.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany, loadOne } from '../loaders.ts';
import { type Page, paginate } from '../paging.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { Incident } from '../status/incident.ts';
import { Alarm, loadAlarm } from './alarm.ts';
import {
  AlertGroup,
  AlertGroupConnection,
  AlertGroupsArgs,
  AlertSource,
  AlertSourceCreateInput,
  alertSourceGuard,
  AlertSourceInput,
  AlertSourcePayload,
  AlertSourceUpdateInput,
} from './source.ts';

/** A group's alerts can run to megabytes, and no field shows them. */
const omit = { alerts: true } as const;

const loadSources = loadMany(
  ({ db }, ids: string[]) =>
    db.alertSource.findMany({ where: { projectId: { in: ids } }, orderBy: { id: 'asc' } }),
  (source) => source.projectId,
);

const loadSource = loadOne(
  ({ db }, ids: string[]) => db.alertSource.findMany({ where: { id: { in: ids } } }),
  (source) => source.id,
);

const loadByIncident = loadOne(
  ({ db }, ids: string[]) =>
    db.alarm.findMany({ where: { incidentId: { in: ids } }, select: { incidentId: true, group: { omit } } }),
  (alarm) => alarm.incidentId!,
);

@Resolver(() => Project)
export class AlertSourceResolver {
  @FieldResolver(() => [AlertSource], doc('Its alert sources, oldest first.'))
  alertSources(@Root() project: Project, @Ctx() context: Context): Promise<AlertSource[]> {
    return loadSources(context, project.id);
  }

  @FieldResolver(
    () => AlertGroupConnection,
    doc('The alert groups that it has been sent, the last to appear first.'),
  )
  alertGroups(
    @Root() project: Project,
    @Args(() => AlertGroupsArgs) args: AlertGroupsArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<AlertGroup>> {
    const where = { source: { projectId: project.id }, ...(args.firing && { firingCount: { gt: 0 } }) };
    return paginate(args, uuidId, ({ id, ...rest }) =>
      services.db.alertGroup.findMany({ where: { ...where, id }, omit, ...rest }),
    );
  }

  @PayloadMutation(() => AlertSourcePayload, 'Adds an alert source, and gives its URL. Needs the admin role.')
  async alertSourceCreate(
    @Input(() => AlertSourceCreateInput) input: AlertSourceCreateInput,
    @Ctx() context: Context,
  ): Promise<AlertSourcePayload> {
    return createAlertSource(
      context.services,
      await projectGuard.require(context, input.project, 'ADMIN'),
      input,
    );
  }

  @PayloadMutation(() => AlertSourcePayload, 'Changes an alert source. Needs the admin role.')
  async alertSourceUpdate(
    @Input(() => AlertSourceUpdateInput) input: AlertSourceUpdateInput,
    @Ctx() context: Context,
  ): Promise<AlertSourcePayload> {
    const source = await alertSourceGuard.require(context, input.alertSource, 'ADMIN');
    return { alertSource: await updateAlertSource(context.services, source, input) };
  }

  @PayloadMutation(
    () => AlertSourcePayload,
    'Gives an alert source a new URL. The old one stops working at once. Needs the admin role.',
  )
  async alertSourceRotate(
    @Input(() => AlertSourceInput) input: AlertSourceInput,
    @Ctx() context: Context,
  ): Promise<AlertSourcePayload> {
    return rotateAlertSource(
      context.services,
      await alertSourceGuard.require(context, input.alertSource, 'ADMIN'),
    );
  }

  @PayloadMutation(() => Payload, 'Deletes an alert source. Its incidents stay. Needs the admin role.')
  async alertSourceDelete(
    @Input(() => AlertSourceInput) input: AlertSourceInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await deleteAlertSource(
      context.services,
      await alertSourceGuard.require(context, input.alertSource, 'ADMIN'),
    );
  }
}

@Resolver(() => AlertGroup)
export class AlertGroupResolver {
  @FieldResolver(() => AlertSource, doc('Where it came in.'))
  source(@Root() { sourceId }: GroupRow, @Ctx() context: Context): Promise<AlertSource | null> {
    return loadSource(context, sourceId);
  }

  @FieldResolver(() => Alarm, doc('Its latest incident, and whether it is being held.'))
  alarm(@Root() { id }: AlertGroup, @Ctx() context: Context): Promise<Alarm | null> {
    return loadAlarm(context, id);
  }
}

@Resolver(() => Incident)
export class IncidentAlertResolver {
  @FieldResolver(() => AlertGroup, optional('The alert group that opened it, until that opens another.'))
  async alertGroup(@Root() { id }: Incident, @Ctx() context: Context): Promise<AlertGroup | null> {
    return (await loadByIncident(context, id))?.group ?? null;
  }
}
