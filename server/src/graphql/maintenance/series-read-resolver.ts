import { Arg, Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import type { MaintenanceSeries as SeriesRow } from '../../generated/prisma/client.ts';
import { windowsAfterChange } from '../../insight/preview/series-windows.ts';
import { inOrder } from '../../status/layout.ts';
import { firstWindows } from '../../status/series/manage.ts';
import { comingWindows } from '../../status/series/windows.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { loadOne } from '../loaders.ts';
import { Payload, withUserErrors } from '../payload.ts';
import { Project } from '../projects/project.ts';
import { Component } from '../status/component.ts';
import { Maintenance } from './maintenance.ts';
import { MaintenanceSeries, seriesGuard, SeriesWindow } from './series.ts';
import { RecurrenceInput } from './series-inputs.ts';

const PREVIEWED = 6;
const MOST_WINDOWS = 100;

const loadWindow = loadOne(
  ({ db }, ids: string[]) =>
    db.seriesWindow.findMany({ where: { maintenanceId: { in: ids } }, include: { series: true } }),
  (window) => window.maintenanceId!,
);

@ObjectType(doc('The first windows of a recurrence, or the mistakes in it.'))
class RecurrencePreview extends Payload {
  @Field(() => [SeriesWindow], doc(`The next ${PREVIEWED}, soonest first.`))
  windows!: SeriesWindow[];
}

@Resolver(() => Project)
export class ProjectSeriesResolver {
  @FieldResolver(() => MaintenanceSeries, optional('One series of maintenance of its own, even if ended.'))
  async maintenanceSeries(
    @Root() project: Project,
    @Arg('id', () => ID, doc("The series' id.")) id: string,
    @Ctx() context: Context,
  ): Promise<MaintenanceSeries | null> {
    const series = await seriesGuard.find(context, id, 'VIEWER');
    return series?.projectId === project.id ? series : null;
  }

  @FieldResolver(
    () => [MaintenanceSeries],
    doc('Its series of maintenance that were not ended, oldest first.'),
  )
  repeatingMaintenance(@Root() { id }: Project, @Ctx() { services }: Context): Promise<MaintenanceSeries[]> {
    return services.db.maintenanceSeries.findMany({
      where: { projectId: id, endedAt: null },
      orderBy: { id: 'asc' },
    });
  }

  @FieldResolver(() => RecurrencePreview, {
    ...doc('The dates that a new series would have, or a changed one.'),
    // A change takes turns with real ones, so a request has room for only one.
    complexity: ({ args }) => (args.series ? 50_000 : 1000),
  })
  recurrencePreview(
    @Root() { timeZone }: Project,
    @Arg('recurrence', () => RecurrenceInput, doc('When its windows would be.')) recurrence: RecurrenceInput,
    @Arg('announceDaysAhead', () => Int, optional('7 unless given.')) announceDaysAhead: number | null,
    @Arg(
      'series',
      () => ID,
      optional('The series to be changed, whose skips and moves then count. Needs the responder role.'),
    )
    id: string | null,
    @Ctx() context: Context,
  ): Promise<RecurrencePreview> {
    const { services, actor } = context;
    const timing = { recurrence, announceDaysAhead };
    return withUserErrors({ windows: [] }, async () => {
      const series = id && (await seriesGuard.require(context, id, 'RESPONDER'));
      const windows = series
        ? await windowsAfterChange(services, actor, series, timing, PREVIEWED)
        : firstWindows(timing, timeZone, services.clock.now(), PREVIEWED);
      return { windows };
    });
  }
}

@Resolver(() => MaintenanceSeries)
export class SeriesResolver {
  @FieldResolver(() => [SeriesWindow], doc('Its windows that are not over, soonest first.'))
  async windows(
    @Root() series: SeriesRow,
    @Arg('first', () => Int, { ...doc(`How many, up to ${MOST_WINDOWS}.`), defaultValue: 12 }) first: number,
    @Ctx() { services }: Context,
  ): Promise<SeriesWindow[]> {
    const count = Math.max(0, Math.min(first, MOST_WINDOWS));
    return (await comingWindows(services.db, series, services.clock.now(), count)).slice(0, count);
  }

  @FieldResolver(() => Date, optional('When its next window starts that is neither skipped nor retracted.'))
  async nextStartsAt(@Root() series: SeriesRow, @Ctx() { services }: Context): Promise<Date | null> {
    const now = services.clock.now();
    const next = (await comingWindows(services.db, series, now)).find(
      ({ state, startsAt }) => startsAt > now && (state === 'PLANNED' || state === 'ANNOUNCED'),
    );
    return next?.startsAt ?? null;
  }

  @FieldResolver(() => [Component], doc('Its components, archived ones too. None means the whole project.'))
  components(@Root() { scope }: SeriesRow, @Ctx() { services }: Context): Promise<Component[]> {
    return services.db.component.findMany({ where: { id: { in: scope } }, orderBy: inOrder });
  }
}

@Resolver(() => Maintenance)
export class MaintenanceInSeriesResolver {
  @FieldResolver(() => MaintenanceSeries, optional('The series that it is a window of.'))
  async series(@Root() { id }: Maintenance, @Ctx() context: Context): Promise<MaintenanceSeries | null> {
    return (await loadWindow(context, id))?.series ?? null;
  }
}
