import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow, Report as ReportRow } from '../../generated/prisma/client.ts';
import { words as en } from '../../messages/languages/en/messages.ts';
import type { Figures } from '../../status/reports/figures.ts';
import { sendingTime } from '../../status/reports/periods.ts';
import { figuresOfDays } from '../../status/reports/publish.ts';
import { isOutdated } from '../../status/reports/reissue.ts';
import { nextPeriodOf } from '../../status/reports/schedule.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { uuidId } from '../ids.ts';
import { Event } from '../ledger/event.ts';
import { loadOne } from '../loaders.ts';
import { loadThreadEvents } from '../maintenance/read-resolver.ts';
import { type Page, PageArgs, paginate } from '../paging.ts';
import { Project } from '../projects/project.ts';
import {
  CoveredTime,
  Report,
  ReportConnection,
  ReportFigures,
  reportGuard,
  ReportSchedule,
} from './report.ts';

const loadSchedule = loadOne(
  ({ db }, ids: string[]) => db.reportSchedule.findMany({ where: { projectId: { in: ids } } }),
  (schedule) => schedule.projectId,
);

const loadReport = loadOne(
  ({ db }, ids: string[]) => db.report.findMany({ where: { id: { in: ids } } }),
  (report) => report.id,
);

const loadReissue = loadOne(
  ({ db }, ids: string[]) => db.report.findMany({ where: { replacesId: { in: ids } } }),
  (report) => report.replacesId!,
);

@Resolver(() => Project)
export class ProjectReportsResolver {
  @FieldResolver(() => ReportSchedule, optional('Null if it publishes reports only on demand.'))
  async reportSchedule(@Root() project: Project, @Ctx() context: Context): Promise<ReportSchedule | null> {
    const schedule = await loadSchedule(context, project.id);
    return schedule && { ...schedule, nextAt: sendingTime(nextPeriodOf(schedule, project)) };
  }

  @FieldResolver(() => ReportConnection, doc('Its published reports, newest first.'))
  reports(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ): Promise<Page<Report>> {
    return paginate(page, uuidId, ({ id, ...rest }) =>
      services.db.report.findMany({ where: { projectId: project.id, id }, ...rest }),
    );
  }

  @FieldResolver(() => Report, optional('One of its reports.'))
  async report(
    @Root() project: Project,
    @Arg('id', () => ID, doc("The report's id.")) id: string,
    @Ctx() context: Context,
  ): Promise<Report | null> {
    const report = await reportGuard.find(context, id, 'VIEWER');
    return report?.projectId === project.id ? report : null;
  }

  @FieldResolver(() => ReportFigures, doc('What a report of these days would say. It tells nobody.'))
  reportPreview(
    @Root() project: ProjectRow,
    @Arg('firstDay', () => String, doc("As `2027-03-01`, in the project's time zone.")) firstDay: string,
    @Arg('lastDay', () => String, doc('The last day that counts.')) lastDay: string,
    @Ctx() { services: { db, clock } }: Context,
  ): Promise<ReportFigures> {
    return figuresOfDays(db, project, clock.now(), { firstDay, lastDay });
  }
}

@Resolver(() => Report)
export class ReportResolver {
  @FieldResolver(() => Event, optional('The event that told of it.'))
  async event(@Root() { id }: Report, @Ctx() context: Context): Promise<Event | null> {
    return (await loadThreadEvents(context, id))[0] ?? null;
  }

  @FieldResolver(() => Report, optional('The report that this one was reissued from.'))
  replaces(@Root() { replacesId }: ReportRow, @Ctx() context: Context): Promise<Report | null> {
    return loadReport(context, replacesId);
  }

  @FieldResolver(() => Report, optional('The report that was reissued from this one.'))
  replacedBy(@Root() { id }: Report, @Ctx() context: Context): Promise<Report | null> {
    return loadReissue(context, id);
  }

  @FieldResolver(() => Boolean, doc('Whether its period counts differently today, because of corrections.'))
  outdated(@Root() report: ReportRow, @Ctx() { services }: Context): Promise<boolean> {
    return isOutdated(services.db, report);
  }
}

@Resolver(() => CoveredTime)
export class CoveredTimeResolver {
  @FieldResolver(() => Date, doc('Its start.'))
  from(@Root() { from }: { from: string }): Date {
    return new Date(from);
  }

  @FieldResolver(() => Date, doc('Its end, which is not part of it.'))
  to(@Root() { to }: { to: string }): Date {
    return new Date(to);
  }
}

@Resolver(() => ReportFigures)
export class ReportFiguresResolver {
  @FieldResolver(() => Date, doc('The start of the period.'))
  from(@Root() { from }: Figures): Date {
    return new Date(from);
  }

  @FieldResolver(() => Date, doc('Its end, which is not part of it.'))
  to(@Root() { to }: Figures): Date {
    return new Date(to);
  }

  @FieldResolver(() => String, doc('The way of counting, in the words of the report.'))
  counting(): string {
    return en.countingRule;
  }
}
