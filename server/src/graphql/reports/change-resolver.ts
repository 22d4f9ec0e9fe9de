import { Ctx, Field, ID, InputType, ObjectType, Resolver } from 'type-graphql';
import { ReportCadence } from '../../generated/prisma/enums.ts';
import { changeProject } from '../../status/change.ts';
import { publishOnDemand } from '../../status/reports/publish.ts';
import { reissueReport } from '../../status/reports/reissue.ts';
import { setReportSchedule } from '../../status/reports/schedule.ts';
import type { Context } from '../context.ts';
import { doc, idempotency, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, ProjectPayload } from '../projects/project.ts';
import { Report, reportGuard } from './report.ts';

@InputType(doc('The days to report on.'))
class ReportPublishInput extends InProject {
  @Field(() => String, doc("As `2027-03-01`, in the project's time zone."))
  firstDay!: string;

  @Field(() => String, doc('The last day that counts. Today counts up to now.'))
  lastDay!: string;

  @Field(() => Boolean, optional('True keeps it from subscribers.'))
  internal?: boolean | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('A report to count and publish again.'))
class ReportReissueInput {
  @Field(() => ID, doc("The report's id."))
  report!: string;

  @Field(() => Boolean, optional('True keeps it from subscribers. As the first was, unless given.'))
  internal?: boolean | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('When to publish reports.'))
class ReportScheduleSetInput extends InProject {
  @Field(() => ReportCadence, optional('Without one, reports are made only on demand.'))
  cadence?: ReportCadence | null;

  @Field(() => Boolean, optional('True keeps them from subscribers. It stays as it is unless given.'))
  internal?: boolean | null;
}

@ObjectType(doc('The result of publishing a report.'))
class ReportPayload extends Payload {
  @Field(() => Report, optional('The report.'))
  report?: Report;
}

@Resolver()
export class ReportChangeResolver {
  @PayloadMutation(() => ReportPayload, 'Publishes an SLA report now. Needs the admin role.')
  async reportPublish(
    @Input(() => ReportPublishInput) input: ReportPublishInput,
    @Ctx() context: Context,
  ): Promise<ReportPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    return {
      report: await changeProject(
        context.services,
        id,
        (change) => publishOnDemand(change, input),
        context.actor,
      ),
    };
  }

  @PayloadMutation(
    () => ReportPayload,
    "Publishes a report's period again, as it counts today. The first stays as it was. Needs the admin role.",
  )
  async reportReissue(
    @Input(() => ReportReissueInput) input: ReportReissueInput,
    @Ctx() context: Context,
  ): Promise<ReportPayload> {
    const report = await reportGuard.require(context, input.report, 'ADMIN');
    return {
      report: await changeProject(
        context.services,
        report.projectId,
        (change) => reissueReport(change, report, input),
        context.actor,
      ),
    };
  }

  @PayloadMutation(() => ProjectPayload, 'Sets how often SLA reports are published. Needs the admin role.')
  async reportScheduleSet(
    @Input(() => ReportScheduleSetInput) input: ReportScheduleSetInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await changeProject(context.services, project.id, (change) => setReportSchedule(change, input));
    return { project };
  }
}
